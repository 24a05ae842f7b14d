"""What a game's existing cards show about the shape that a new one must have."""

from collections import defaultdict
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from cards.loading import OWN
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal

VARIABLE = "X"


class Conventions:
    def __init__(self, game: Game, pool: Pool) -> None:
        sides = [(side, card.practice) for card in pool for side in card.sides]
        self.variable = {k for side, _ in sides for k, v in side.stats.items() if v == VARIABLE}
        published = (side for card in pool if not card.data.get(OWN) for side in card.sides)
        stats = (stat for side in published for stat in side.stats.items())
        self.signed = {key for key, value in stats if isinstance(value, int) and value < 0}
        self._fact_types = defaultdict(set)
        # The numbers on a card's frame that every practice card of its kind has.
        self.required: dict[str, set[str]] = {}
        framed = {stat.key for stat in game.stats if stat.corner or stat.key == game.frame_stat}
        for side, is_practice in sides:
            for key, value in side.data.items():
                self._fact_types[key].add(type(value))
            if is_practice:
                self.required[side.kind] = self.required.get(side.kind, framed) & side.stats.keys()

    def facts(self, cell: str) -> dict[str, Any]:
        try:
            facts = msgspec.json.decode(cell, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            raise Refusal(_("Write this as a JSON object, as the export does.")) from error
        for key, value in facts.items():
            if type(value) not in self._fact_types.get(key, [type(value)]):
                raise Refusal(_("“%s” has a kind of value that no other card has.") % key[:40])
        return facts
