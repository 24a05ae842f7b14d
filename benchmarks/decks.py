"""The builder, reading a list, and the deck pages on a site with 100,000 decks."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import count, cycle
from random import Random

import httpx

from benchmarks.harness import Figure, median_ms, serving, sized
from rules.core.wording import LANGUAGES
from tests.pools import real_pool

DECKS = "/api/v1/decks/"
STARTERS = {"hero-rush": "ready-starter-sd01", "marvel-champions": "ready-starter-hawkeye"}
CROWD = sized(100_000, 5_000)  # decks, of which half are public
OWN = 2_000  # of those, the measuring user's


def run() -> Iterator[Figure]:
    with (
        serving(*STARTERS) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client,
    ):
        client.get(site.owner_link)
        client.get("/")
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        decks = {
            slug: client.post(DECKS, json={"copy": ref}).json() for slug, ref in STARTERS.items()
        }
        for slug, deck in decks.items():
            builder = f"{deck['url']}edit/"
            yield Figure(f"Builder, page, {slug}", _get(client, builder), "ms")
            yield Figure(f"Builder, click, {slug}", _click(client, deck), "ms", at_most=15)
            search = _get(client, f"{deck['url']}results/?q=damage or power")
            yield Figure(f"Builder, search, {slug}", search, "ms", at_most=15)
            for label, typo in (("a 50-line list", False), ("the same with 10 typos", True)):
                yield Figure(
                    f"Reading {label}, {slug}", _read(client, slug, typo), "ms", at_most=20
                )

        site.run("shell", "-c", "from benchmarks.decks import fill_site; fill_site()")
        deck = decks["hero-rush"]
        client.patch(f"{DECKS}{deck['id']}/", json={"visibility": "public"})
        yield Figure(
            f"{CROWD:,} decks: click in a public deck", _click(client, deck), "ms", at_most=15
        )
        public = "/hero-rush/decks/public/"
        for label, path in {
            f"a user's list of {OWN:,}": "/hero-rush/decks/",
            "a deck": deck["url"],
            "its history": f"{deck['url']}history/",
            "public decks": public,
            "their last page": f"{public}?page=9999",
            "legal ones": f"{public}?legal=true",
            "those with a card": f"{public}?card=BP01-001",
            "those of two colours": f"{public}?identity=red,blue",
            "those of a name": f"{public}?q=777",
            "a card's page": "/hero-rush/cards/BP01-001/",
            "the API's public decks": f"{DECKS}public/",
        }.items():
            yield Figure(f"{CROWD:,} decks: {label}", _get(client, path, 15), "ms")


def _get(client: httpx.Client, path: str, times: int = 50) -> float:
    return median_ms(lambda: client.get(path).raise_for_status(), times)


def _click(client: httpx.Client, deck: dict) -> float:
    """Adding and removing copies as the page does, with the redrawn deck in the answer."""
    ids = count(Random().getrandbits(40))
    steps = cycle([(card, by) for card in deck["sections"]["main"] for by in (1, -1)])

    def click() -> None:
        card, by = next(steps)
        edit = {"id": str(next(ids)), "changes": [{"section": "main", "card": card, "by": by}]}
        client.patch(f"{DECKS}{deck['id']}/?panel", json=edit).raise_for_status()

    return median_ms(click)


def _read(client: httpx.Client, slug: str, typos: bool) -> float:
    """Lists that never repeat, by number and by name in both languages."""
    chance, cards = Random(1), real_pool(slug).cards

    def line(place: int) -> str:
        card = chance.choice(cards)
        name = card.text_in(LANGUAGES[place % 2]).name
        if typos and place % 5 == 0:
            return f"2 {name}q"
        return chance.choice(
            (f"2 {name}", f"{name} x3", f"{card.code} ×2", f"1 {card.code} {name}")
        )

    lists = iter(["\n".join(map(line, range(50))) for _ in range(100)])
    post = partial(client.post, f"/api/v1/{slug}/validate/")
    return median_ms(lambda: post(json={"text": next(lists)}).raise_for_status(), 100)


def fill_site() -> None:
    """Runs inside the site's own `shell`: random two-colour decks, stored in bulk."""
    from django.db import connection, transaction
    from django.utils import timezone

    from cards.catalogue import pool_of
    from decks.browsing import sharing
    from decks.browsing.library import JudgedDeck
    from decks.models import Facet, SavedDeck
    from longbox.accounts.models import User
    from longbox.accounts.owner import the_owner
    from rules.hero_rush import GAME

    chance, now, owner = Random(1), timezone.now(), the_owner()
    users = User.objects.bulk_create(User(username=f"player{n}") for n in range(5_000))
    lists = []
    for _ in range(sized(2_000, 20)):
        colors = chance.sample(["red", "yellow", "blue", "green"], 2)
        codes = [c.code for c in pool_of(GAME) if c.stats.get("color") in colors and not c.practice]
        main = dict(zip(chance.sample(codes, 17), [2, *[3] * 16], strict=True))
        sections = {"main": main, "rush": {"SD01-019": chance.choice((9, 9, 9, 8))}}
        judged = JudgedDeck.of(SavedDeck(game=GAME.slug, sections=sections))
        lists.append((sections, judged.legal, sharing.terms_of(judged)))
    for start in range(0, CROWD, 5_000):
        decks, facets = [], []
        for number in range(start, start + 5_000):
            sections, legal, terms = chance.choice(lists)
            deck = SavedDeck(
                owner=owner if number < OWN else chance.choice(users),
                game=GAME.slug,
                name=f"Deck {number}",
                sections=sections,
                legal=legal,
                visibility="public" if number % 2 else "private",
                updated=now - timedelta(minutes=number),
            )
            decks.append(deck)
            if deck.is_public:
                facets += [Facet(deck=deck, term=term, updated=deck.updated) for term in terms]
        with transaction.atomic():
            SavedDeck.objects.bulk_create(decks)
            Facet.objects.bulk_create(facets)
    connection.close()
