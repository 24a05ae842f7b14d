"""A position to try things on, written as the top half of a scenario."""

import yaml

from rules.core.scenarios import Run, read_scenarios
from rules.hero_rush import GAME
from tests.pools import practice_pool

PLAIN = {f"lv{n}": {"stats": {"level": n, "power": n * 1000, "range": 1}} for n in range(1, 7)}


class Table:
    def __init__(self, position, texts=None, steps=(), **more):
        """`texts` gives the text of made-up Lv 1 cards; `lv1` to `lv6` have none."""
        cards = PLAIN | {
            code: {**PLAIN["lv1"], "text": text} for code, text in (texts or {}).items()
        }
        scenario = {"game": GAME.slug, "cards": cards, "position": yaml.safe_load(position), **more}
        written = yaml.dump(scenario, Dumper=WithoutAliases).encode()
        self.run = Run(read_scenarios(written)[0], GAME, practice_pool(GAME.slug))
        self.match, self.pool = self.run.match, self.run.pool
        self.take(*steps)

    def __getitem__(self, code):
        """The id of the first card with this code."""
        return self.match.keys.index(code)

    def take(self, *steps):
        for step in steps:
            self.run.take(step)

    def expect(self, wanted):
        self.run.check(yaml.safe_load(wanted))

    def free(self, verb, seat=0, **arguments):
        ids = {key: self[value] for key, value in arguments.items() if value in self.match.keys}
        self.match.free_move(seat, verb, arguments | ids)

    def log(self, seat):
        return " ".join(line.seen_by(seat).en for line in self.match.log)


class WithoutAliases(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True
