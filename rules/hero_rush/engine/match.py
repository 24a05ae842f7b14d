"""A Hero Rush game behind the interface that tables, bots and scenarios share."""

from collections.abc import Sequence
from random import Random
from typing import Self

from rules.core.match import Match
from rules.core.views import REFEREE, Move, Outcome, View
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

    play = flow.advance
    why_not = refusals.why_not
    free_move = free_moves.carry_out
    copy = setup.duplicate
    redeal = redealing.redeal
    save = saving.save
    position = describing.describe
    spell = spelling.spell
    spell_in_full = spelling.spell_in_full
    known_as = State.handle

    def legal_moves(self) -> Sequence[Move]:
        return self.moves

    def view(self, seat: int) -> View:
        seen = views.view(self, seat)
        if self.to_act is not None and seat in (self.to_act, REFEREE):
            seen.prompt = prompts.prompt(self, seat)
        return seen

    def concede(self, seat: int) -> None:
        if self.outcome is None:
            journal.say(self, seat, journal.CONCEDES)
            checks.finish(self, Outcome((1 - seat,), checks.CONCEDED))
            flow.advance(self)

    def imagine(self, seat: int, rng: Random) -> Self:
        return redealing.redeal(self, seat, rng, remembering=True)
