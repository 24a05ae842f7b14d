"""Two tabs do seeded things to one deck, collection or campaign, and must agree with a model.

Each has its own connection, so one can be offline while the other works. A model knows only what
the user meant, in the order in which the server heard it.
"""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import loaded
from tests.browser.two_tabs import Tab, call, new_deck, on_another_device
from tests.deck_tools import ONE, TWO

BACK_FORWARD_CACHE = True
STEPS = 24


class DeckModel:
    PRESS = """([card, key]) => {
        const hit = document.querySelector(`.hit[data-key='${card}']`);
        const shown = Number(hit.querySelector(".copies").textContent);
        hit.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        return shown;
    }"""

    def __init__(self, page, site):
        self.api, self.address = new_deck(page, site, sections={"main": {ONE: 3}})
        self.main, self.maybe, self.name = Counter({ONE: 3}), Counter(), ""

    def act(self, tab, random):
        card, key = random.choice((ONE, TWO)), random.choice("++-m2n")
        if key == "n":
            name = f"Deck {random.random()}"
            tab.page.get_by_label("Deck name").fill(name)
            tab.page.get_by_label("Deck name").blur()
            return lambda: setattr(self, "name", name)
        shown = tab.page.evaluate(self.PRESS, [card, key])

        def effect():
            if key == "+" or (key == "-" and shown):
                self.main[card] = max(0, self.main[card] + int(f"{key}1"))
            elif key == "2" and shown != 2:
                self.main[card] = 2
            elif key == "m":
                self.maybe[card] += self.main.pop(card, 0) if shown else 1

        return effect

    def check_stored(self, page):
        deck = call(page, "GET", self.api)
        stored = [deck["sections"].get(section, {}) for section in ("main", "maybe")]
        assert (deck["name"], stored) == (self.name, [+self.main, +self.maybe])

    def check_shown(self, page):
        expect(page.get_by_label("Deck name")).to_have_value(self.name)
        for card in (ONE, TWO):
            expect(page.locator(f".hit[data-key='{card}'] .copies")).to_have_text(
                str(self.main[card])
            )


class CollectionModel:
    API, KEYS = "/api/v1/hero-rush/collection/", (f"{ONE}@UR", f"{TWO}@GR")

    def __init__(self, page, site):
        new_deck(page, site)  # for the account
        self.address, self.counts = f"{site}/hero-rush/collection/LB01/", Counter()

    def act(self, tab, random):
        key, choice = random.choice(self.KEYS), random.choice((1, 1, -1, "type", "product"))
        holding = tab.page.locator(f".holding[data-id='{key}']")
        if choice == "product" and tab.online:
            tab.page.get_by_role("button", name="Add the whole product").click()
            return lambda: self.counts.update(self.KEYS)
        if choice in (1, -1):
            holding.locator(f"[data-by='{choice}']").click()
            return lambda: self.counts.update({key: max(choice, -self.counts[key])})
        total = int(holding.locator("input").input_value()) + random.randint(5, 9)
        holding.locator("input").fill(str(total))
        holding.locator("input").blur()
        return lambda: self.counts.__setitem__(key, total)

    def check_stored(self, page):
        stored = call(page, "GET", self.API)["counts"]
        assert [stored.get(key, 0) for key in self.KEYS] == [self.counts[key] for key in self.KEYS]

    def check_shown(self, page):
        for key in self.KEYS:
            expect(page.locator(f"[data-printing='{key}']")).to_have_value(str(self.counts[key]))


class CampaignModel:
    """Its games are all lost, so each step is the one button that goes on, or Undo."""

    PRESS = """(selector) => {
        const button = document.querySelector(selector);
        const version = button.form.version?.value;
        button.click();
        return version;
    }"""
    ONWARD = "#next form:has([value=begin]) button, #next [name=answer][value=false]"
    UNDO, RENAME = "h1 + form [name=step]", "form:has([value=rename]) button"

    def __init__(self, page, site):
        page.goto(f"{site}/marvel-champions/campaigns/")
        made = call(
            page, "POST", "/api/v1/campaigns/", decks=["ready-practice-lamplighter"], name="A"
        )
        self.api, self.address = f"/api/v1/campaigns/{made['id']}/", site + made["url"]
        self.step, self.version, self.name = 0, 0, "A"

    def act(self, tab, random):
        page, button = tab.page, random.choice((self.ONWARD, self.ONWARD, self.UNDO, self.RENAME))
        if not tab.online or not page.locator(button).first.is_enabled():
            return lambda: None  # a form cannot be sent, and the page goes stale
        name = f"Campaign {random.random()}"
        if button == self.RENAME:
            page.get_by_label("Campaign name").fill(name)
        seen = None
        if tab.loses_answer:
            with page.expect_response(lambda response: response.status == 204):
                seen = page.evaluate(self.PRESS, button)
        with page.expect_event("load"):
            again = page.evaluate(self.PRESS, button)
        is_current = button == self.RENAME or int(seen or again) == self.version
        expect(page.locator(".notice.bad")).to_have_count(0 if is_current else 1)

        def effect():
            self.version += is_current
            if button == self.RENAME:
                self.name = name
            elif is_current:
                self.step += 1 if button == self.ONWARD else -1

        return effect

    def check_stored(self, page):
        stored = call(page, "GET", self.api)
        assert [stored[key] for key in ("step", "version", "name")] == [
            self.step,
            self.version,
            self.name,
        ]

    def check_shown(self, page):
        expect(page.locator("h1")).to_have_text(self.name)
        expect(page.locator("h1 + form [name=version]")).to_have_value(str(self.version))
        expect(page.locator(".campaign-steps li:not(.muted)")).to_have_count(self.step + 1)


@pytest.fixture(scope="module")
def site(homes, tmp_path_factory):
    running = homes.site(tmp_path_factory.mktemp("site"))
    running.run(
        "shell", "-c", "from tests.campaigns.conftest import add_stand_ins; add_stand_ins()"
    )
    with running:
        yield running.url


def settle(tab, model):
    """The server hears all that the tab has been holding."""
    outbox_is_empty = "!Object.keys(localStorage).some((key) => key.startsWith('longbox.edit.'))"
    while not tab.page.evaluate(outbox_is_empty):
        tab.page.evaluate("dispatchEvent(new Event('online'))")  # sooner than the next retry
        tab.page.wait_for_timeout(30)
    while tab.unsent:
        tab.unsent.pop(0)()
    model.check_stored(tab.page)


def act(tab, model, random):
    loaded(tab.page)  # catching up may have reloaded it
    tab.loses_answer = tab.online and random.random() < 0.3
    tab.unsent.append(model.act(tab, random))
    if tab.online:
        settle(tab, model)
        tab.loses_answer = False


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", [DeckModel, CollectionModel, CampaignModel])
def test_two_tabs_agree_with_the_model(page, new_page, site, kind, seed):
    random, model = Random(seed), kind(page, site)
    page.goto(model.address)
    tabs = [Tab(page), Tab(on_another_device(page, new_page, model.address))]
    for _ in range(STEPS):
        (tab, other), event = random.sample(tabs, 2), random.random()
        if event < 0.7:
            act(tab, model, random)
        elif not tab.online:
            tab.reconnect()
            settle(tab, model)
            model.check_shown(tab.page)
        elif event < 0.85:
            tab.go_offline()
        else:
            with tab.away():
                act(other, model, random)
            model.check_shown(tab.page)
    for tab in tabs:
        tab.reconnect()
        settle(tab, model)
    for tab in tabs:
        tab.page.evaluate("dispatchEvent(new Event('focus'))")
        model.check_shown(tab.page)
