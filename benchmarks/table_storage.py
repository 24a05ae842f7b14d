"""What stored games cost: the database's growth for each step, and a worker's memory."""

import resource
from collections.abc import Iterator
from io import StringIO
from random import Random

from django.core.management import call_command
from django.db import connection
from msgspec.structs import replace

from benchmarks.harness import Figure, load_django, sized
from rules.core.decks import Deck
from rules.games import all_games
from tests.pools import ROOT, SHARED, practice_decks, read_deck

STEPS = sized(2_000)  # of whole games of each, on a site that has stored none
VILLAINS = ("rhino", "klaw", "ultron", "crossbones", "absorbing_man", "taskmaster", "zola")
TABLES = sized(600)  # many more than are remembered


def run() -> Iterator[Figure]:
    load_django()
    from benchmarks.growth import play_out
    from longbox.accounts.owner import the_owner
    from longbox.runtime.setup import prepare
    from playtest import tables
    from playtest.seating import Place

    prepare()
    for slug in ("hero-rush", "marvel-champions"):
        call_command("sync", slug, "--from", SHARED / "data" / slug, stdout=StringIO())
    owner, chance = the_owner(), Random(1)
    for slug, game in all_games().items():
        decks, before, steps, games = _decks(slug), _database_bytes(), 0, 0
        while steps < STEPS:
            games += 1
            seats = chance.sample(decks, game.table.seat_counts[0])
            settings = {"scenario": chance.choice(VILLAINS)} if game.table.cooperative else {}
            places = [Place("owner", deck) for deck in seats]
            steps += play_out(tables.open_table(owner, game, places, settings, seed=games), chance)
        grown = _database_bytes() - before
        yield Figure(f"A stored step, {game.name.en}", grown / steps, "bytes", at_most=400)
        yield Figure(f"A game of {steps / games:.0f} steps", grown / games / 1000, "kB")
    before = _peak_megabytes()
    _show_tables(chance)
    yield Figure(f"Memory taken by showing {TABLES:,} tables", _peak_megabytes() - before, "MB")


def _decks(slug: str) -> list[Deck]:
    real = {
        "hero-rush": (SHARED / "cases/hero-rush/decks").glob("*.json"),
        "marvel-champions": (ROOT / "fixtures/marvel-champions/decks").glob("*.json"),
    }
    return [read_deck(path) for path in sorted(real.get(slug, ()))] or practice_decks(slug)


def _show_tables(chance: Random) -> None:
    """Each has a choice of cards of its own, so that none is found in a cache."""
    from longbox.accounts.models import User
    from playtest import drawing, tables, viewers
    from playtest.seating import Place

    owner = User.objects.create_user("many tables")
    decks = {slug: _decks(slug) for slug in all_games()}
    for _ in range(TABLES):
        slug, game = chance.choice(list(all_games().items()))
        deck = chance.choice(decks[slug])
        name, cards = max(deck.sections.items(), key=lambda section: len(section[1]))
        fewer = dict(chance.sample(list(cards.items()), len(cards) - 3))
        place = Place("owner", replace(deck, sections=deck.sections | {name: fewer}))
        table = tables.open_table(owner, game, [place] * game.table.seat_counts[0])
        drawing.draw(viewers.look(table, owner.pk), "en", "")


def _database_bytes() -> int:
    """Every page in use: rows, indexes and the room left between them."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(cursor.fetchone()[0])


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
