"""`longbox import_cards` on 5,000 new rows: practice cards with other numbers, and new wordings."""

import re
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.harness import Figure, seconds_for, sized
from longbox.spreadsheets.writing import write_csv
from rules.games import all_games
from tests.pools import practice_pool
from tests.servers import Site

ROWS = sized(5000, 50)

CONDITIONS = ("", "If you control a Trap, ", "If you have 5 or less life, ", "You may ")
EFFECTS = ("destroy {}", "heal {}", "switch {}", "deal 2 damage to {}", "give {} +1/+2 this turn")
HERO_WORDS = (
    ("target", "each", "up to 2", "a random"),
    ("", "enemy", "friendly", "Ember"),
    ("", "attacking", "legendary"),
    ("Hero", "Hero with attack 3 or less", "Hero with 2 or more defense"),
)
FOLLOW_UPS = ("", " and draw a card", ", then gain 2 life", " and your opponent mills 2 cards")


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "home"))
        site.run("search", "realms", "cost=1")  # creates the database
        for slug in all_games():
            yield timed(site, slug, sheet(slug), f"{ROWS:,} rows into {slug}")
        yield timed(site, "realms", distinct_sheet(), f"{ROWS:,} rows, each worded differently")


def timed(site: Site, slug: str, content: str, name: str) -> Figure:
    path = site.home / "sheet.csv"
    path.write_text(content, encoding="utf-8")
    return Figure(name, seconds_for(lambda: site.run("import_cards", slug, path)), "s", at_most=10)


def distinct_sheet() -> str:
    """Spells whose sentences all differ in more than their numbers, so that no parse is reused."""
    heroes = [" ".join(words) for words in product(*HERO_WORDS)]
    texts = [
        f"{condition}{effect.format(hero)}{more}."
        for condition, effect, hero, more in product(CONDITIONS, EFFECTS, heroes, FOLLOW_UPS)
    ]
    rows = (
        [f"NEW-{number}", "spell", f"Charm {number}", text, 1, "tide"]
        for number, text in enumerate(Random(5).sample(texts, ROWS))
    )
    return write_csv([["code", "type", "name", "text", "cost", "faction"], *rows])


def sheet(slug: str) -> str:
    rng, game = Random(5), all_games()[slug]
    models = [card for card in practice_pool(slug) if not card.faces]
    stats = [stat.key for stat in game.stats if not stat.many]
    rows = [["code", "type", "name", "text", *stats]]
    for number in range(ROWS):
        card = rng.choice(models)
        printed = card.text_in(game.text_language)
        text = re.sub("[2-9]", lambda _: str(rng.randint(2, 9)), printed.text)
        values = (card.stats.get(key, "") for key in stats)
        rows.append([f"MY-{number}", card.kind, f"{printed.name} {number}", text, *values])
    return write_csv(rows)
