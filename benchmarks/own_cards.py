"""`longbox import_cards` on 5,000 new rows, made from the practice cards with other numbers."""

import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.harness import Figure
from longbox.spreadsheets import write_csv
from rules.games import all_games
from tests.pools import practice_pool
from tests.servers import Site

ROWS = 5000


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "home"))
        site.run("search", "realms", "cost=1")  # creates the database
        for slug in all_games():
            path = Path(folder, f"{slug}.csv")
            path.write_text(sheet(slug), encoding="utf-8")
            began = time.perf_counter()
            site.run("import_cards", slug, path)
            yield Figure(f"{ROWS:,} rows into {slug}", time.perf_counter() - began, "s", at_most=10)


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
