"""A Hero Rush game behind the interface that tables, bots and scenarios share."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

from rules.core.match import Match
from rules.core.positions import Position
from rules.core.views import REFEREE, Move, Outcome, View
from rules.core.wording import Text
from rules.hero_rush.engine import (
    checks,
    describing,
    flow,
    free_moves,
    journal,
    prompts,
    redealing,
    refusals,
    saving,
    setup,
    spelling,
    views,
)
from rules.hero_rush.engine.state import State


class HeroRushMatch(State, Match):
    """A bot may read the `State` directly, keeping to the cards that its seat `sees`."""

    __slots__ = ()

    seats = 2

    def legal_moves(self) -> Sequence[Move]:
        return self.moves

    play = flow.advance

    def view(self, seat: int) -> View:
        seen = views.view(self, seat)
        if self.to_act is not None and seat in (self.to_act, REFEREE):
            seen.prompt = prompts.prompt(self, seat)
        return seen

    def why_not(self, seat: int, move: Move) -> Text:
        return refusals.why_not(self, seat, move)

    def free_move(self, seat: int, verb: str, arguments: dict[str, Any]) -> None:
        free_moves.carry_out(self, seat, verb, arguments)

    def concede(self, seat: int) -> None:
        if self.outcome is None:
            journal.say(self, seat, journal.CONCEDES)
            checks.finish(self, Outcome((1 - seat,), checks.CONCEDED))
            flow.advance(self)

    def copy(self) -> Self:
        return setup.duplicate(self)

    def redeal(self, seat: int, rng: Random) -> Self:
        return redealing.redeal(self, seat, rng)

    def imagine(self, seat: int, rng: Random) -> Self:
        return redealing.redeal(self, seat, rng, remembering=True)

    def save(self) -> dict[str, Any]:
        return saving.save(self)

    def position(self) -> Position:
        return describing.describe(self)

    def spell(self, move: Move) -> Move:
        return spelling.spell(self, move)

    def spell_in_full(self, move: Move) -> Move:
        return spelling.spell_in_full(self, move)

    def known_as(self, seat: int, card: int) -> int:
        return self.handle(seat, card)
