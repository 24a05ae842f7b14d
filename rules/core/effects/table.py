"""What the table rules of every game in the effect language have in common."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from itertools import chain
from typing import Any, Generic, TypeVar, cast

import msgspec

from rules.core.agenda import agenda_type
from rules.core.cards import Pool
from rules.core.chance import roll, shuffle
from rules.core.effects import positions
from rules.core.effects.definitions import Definition, Definitions
from rules.core.effects.match import FORMAT, EffectMatch
from rules.core.effects.state import State
from rules.core.match import Match
from rules.core.positions import LARGEST, Position, check_cards, number, require
from rules.core.saving import check_piles
from rules.core.table import NewMatch, TableRules
from rules.core.views import Outcome, seat_named, seat_word
from rules.core.wording import Refusal, Text

M = TypeVar("M", bound=EffectMatch)

MAX_CARDS = 2000
ORDINARY_TURN = 3

TOO_LARGE = Text("A table holds at most {limit} cards.", "一张牌桌最多容纳{limit}张卡。")


class EffectTable(TableRules, Generic[M]):
    match_type: type[M]
    definition_type: type[Definition]
    save_format = FORMAT

    @abstractmethod
    def begin_at(self, match: M, position: Position) -> None:
        """Give an arranged match its usual counters, and an agenda for the position's phase."""

    def _match(self, pool: Pool, state: State, turn: int, logged: bool = True) -> M:
        definitions = pool.derived(Definitions, self.definition_type)
        return self.match_type(definitions, state, turn, logged=logged)

    def deal(self, new: NewMatch, spots: list[positions.Spot]) -> M:
        """A match with every pile shuffled. Ids are shuffled apart, so they tell nothing."""
        if len(spots) > MAX_CARDS:
            raise Refusal(TOO_LARGE.format(limit=MAX_CARDS))
        order, seats = list(range(len(spots))), len(new.decks)
        starter, seed = roll(shuffle(shuffle(new.seed, spots), order), seats)
        state = positions.new_state(self.match_type.ZONES, seats, spots, order, new.settings, seed)
        state.active = starter if new.first is None else new.first
        return self._match(new.pool, state, 1, new.logged)

    def restore(self, pool: Pool, saved: dict[str, Any]) -> M:
        state = msgspec.convert(saved["board"], State, str_keys=True)
        check_piles(chain(*state.zones.values()), len(state.codes))
        match = self._match(pool, state, msgspec.convert(saved["turn"], int))
        tasks = agenda_type(__package__, self.match_type.__module__.rpartition(".")[0])
        match.agenda = msgspec.convert(saved["agenda"], tasks)
        match.outcome = msgspec.convert(saved["outcome"], Outcome | None)
        match.resume()
        return match

    def arrange(self, pool: Pool, position: Position) -> M:
        named = re.findall(r"\bp(\d)\.", " ".join((*position.zones, *position.counters)))
        seats = max([2, *map(int, named)])
        require(seats, self.seat_counts)
        require(position.active, range(seats))
        check_cards(position, pool)
        laid = list(positions.placements(self.match_type, position, seats))
        spots = {placed.id: (placed.code, zone, owner) for placed, zone, owner in laid}
        settings = dict(position.settings)
        by_id = [spots[card] for card in range(len(spots))]
        zones = self.match_type.ZONES
        state = positions.new_state(zones, seats, by_id, list(spots), settings, position.seed)
        state.active = position.active
        match = self._match(pool, state, position.turn or ORDINARY_TURN)
        for placed, _, _ in laid:
            positions.restore_state(match, placed)
        if position.phase:
            require(position.phase, match.PHASES)
        self.begin_at(match, position)
        for key, value in position.counters.items():
            seat, _, name = key.partition(".")
            require(seat, [seat_word(each) for each in range(seats)])
            if not name.startswith("mana:"):
                require(name, state.counters[0])
            low = -LARGEST if name in match.SIGNED else 0
            state.counters[seat_named(seat)][name] = number(key, value, low)
        match.advance()
        return match

    def cards_used(self, match: Match) -> Iterable[str]:
        return set(cast(M, match).state.codes)
