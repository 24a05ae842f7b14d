"""Drives the table's page. Any game's browser tests can use it."""

import json

from playwright.sync_api import expect

from tests.pools import ROOT


def practice_deck(game, index=0):
    """The id of one of a game's ready practice decks."""
    files = sorted((ROOT / "fixtures" / game / "decks").glob("practice-*.json"))
    return f"ready-{files[index % len(files)].stem}"


def call(page, method, path, body=None):
    """A request to the API with the page's own session."""
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    headers = {"X-CSRFToken": cookies.get("csrftoken", "")}
    answer = page.request.fetch(path, method=method, data=body, headers=headers)
    assert answer.ok, answer.text()
    return answer.json()


def deal(page, site, game, seats=None, settings=None, **more):
    """A seat is an API seat, or just its kind. `more` may hold `seed`, `first` or `scenario`."""
    seats = [{"kind": s} if isinstance(s, str) else s for s in seats or ["owner", "goldfish"]]
    for index, seat in enumerate(seats):
        if seat["kind"] in ("owner", "bot"):
            seat.setdefault("deck", practice_deck(game, index))
    body = {"game": game, "seats": seats, "settings": settings or {}, "seed": 1, **more}
    return call(page, "POST", f"{site}/api/v1/tables/", body)


def open_table(page, site, *what, **more):
    table = deal(page, site, *what, **more)
    page.goto(site + table["url"])
    return table


def state(page):
    """What the API tells the page's seat."""
    origin = "/".join(page.url.split("/")[:3])
    return call(page, "GET", origin + page.locator("#table").get_attribute("data-api"))


def version(page):
    return int(page.locator(".state").get_attribute("data-version"))


def ready(page):
    """Wait until the table's scripts have loaded, and no move is on its way."""
    page.wait_for_selector('#table[aria-busy="false"]', state="attached")


def changes(page, action):
    """Do something, and wait until the table has been redrawn."""
    ready(page)
    before = version(page)
    action()
    page.wait_for_selector(f'.state:not([data-version="{before}"])', state="attached")


def play(page, move):
    """Make a move as a person would: by its button, its place, or its card's dialog."""
    spelled = json.dumps(list(move), separators=(",", ":"), ensure_ascii=False)
    button = f"[data-move={json.dumps(spelled, ensure_ascii=False)}]"
    card, zone = page.evaluate(
        """button => {
            const found = document.querySelector("template.choices").content.querySelector(button);
            return [found?.dataset.forCard, found?.dataset.forZone];
        }""",
        button,
    )
    dialog = page.locator("#gallery[open]")

    def tap():
        if not dialog.count():
            piece = page.locator(f'button.piece[data-id="{card}"]')
            if (loose := page.locator(f".answers {button}")).count():
                return loose.click()
            if zone:
                page.locator(f'[data-zone="{zone}"] > .target').click(position={"x": 5, "y": 5})
            elif piece.count():
                piece.first.click(position={"x": 6, "y": 20})
            else:
                page.locator("[data-list-choices]").click()
        if dialog.count():
            dialog.locator(button).first.click()
        return None

    changes(page, tap)


def assert_fits_one_screen(page):
    for part in (".mat", ".prompt", ".hand"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    overflow = page.evaluate(
        """() => {
            const mat = document.querySelector(".mat").getBoundingClientRect();
            return [...document.querySelectorAll(".mat .zone")].filter((zone) => {
                // A strip that scrolls sideways must fit; what it holds need not.
                const box = (zone.closest(".teammates") ?? zone).getBoundingClientRect();
                return box.width && (box.left < mat.left - 1 || box.right > mat.right + 1
                    || box.top < mat.top - 1 || box.bottom > mat.bottom + 1);
            }).map((zone) => zone.dataset.zone);
        }"""
    )
    assert overflow == []


def rush_for_points(page):
    """Hero Rush against a goldfish: fill the front with free summons, and attack every turn."""
    while prompt := (view := state(page)["view"])["prompt"]:
        zones = {zone["name"]: zone["cards"] for zone in view["zones"] if zone["seat"] == 0}
        wanted = [["attack", "p2.vanguard"]]
        for slot, reach in (("vanguard", 1), ("flank1", 2), ("flank2", 2)):
            if not zones[slot]:
                wanted.append(["place", f"p1.{slot}"])
                wanted += [
                    ["summon", card["id"]]
                    for card in zones["hand"]
                    if card["stats"]["level"] <= 3 and card["stats"]["range"] >= reach
                ]
        choices = prompt["choices"]
        aimed = [c for w in wanted for c in choices if [c["move"][0], c["move"][-1]] == w]
        play(page, (aimed or [c for c in choices if c["ends"]] or choices)[0]["move"])


def spoilt_labels(page):
    """The words on the table that are broken over two lines, or cut off by what holds them."""
    return page.evaluate(
        """() => {
            const spoilt = [], range = new Range();
            const labels = document.querySelectorAll(
                ":is(.mat, .hand) :is(.zone-label, .pin, .counter, .count, .card-name,"
                + " .card-foot, .nameplate strong), .phase");
            for (const label of labels) {
                const isShown = label.checkVisibility() && label.offsetWidth > 1;
                if (!isShown || label.style.color || label.closest(".turned")) continue;
                const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
                while (texts.nextNode()) {
                    const text = texts.currentNode;
                    if (text.parentNode.closest(".card-foot i")) continue;
                    for (const word of text.data.matchAll(/[A-Za-z]+|\\d+/g)) {
                        range.setStart(text, word.index);
                        range.setEnd(text, word.index + word[0].length);
                        const box = range.getBoundingClientRect();
                        let whole = range.getClientRects().length <= 1;
                        for (let up = label; up.id !== "table"; up = up.parentNode) {
                            const overflow = getComputedStyle(up).overflowX;
                            if (overflow === "auto") break;
                            const { left, right } = up.getBoundingClientRect();
                            if (overflow !== "visible")
                                whole &&= box.left > left - 1.5 && box.right < right + 1.5;
                        }
                        if (!whole) spoilt.push(`${label.className}: ${word[0]}`);
                    }
                }
            }
            return spoilt;
        }"""
    )
