"""How a game's matches begin, resume and are helped along by hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.free_moves import FreeMove
from rules.core.match import Match
from rules.core.positions import Position
from rules.core.saving import check_seal, refusing_damage
from rules.core.views import REFEREE, Move
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Text

# A game that lists this among its settings gets it turned on whenever a friend has a seat. It then
# gives up the short cuts that would tell an opponent something, such as not asking a player who
# holds no answer.
BETWEEN_PEOPLE: Final = Setting(
    "between_people", Text("Between people", "多人对局"), "flag", False, on_form=False
)


class NewMatch(NamedTuple):
    """What a match is dealt from. See `TableRules.start`."""

    pool: Pool
    decks: Sequence[Deck | None]
    settings: dict[str, Any]
    seed: int
    first: int | None
    logged: bool


class TableRules(ABC):
    """A game exposes one as `table.TABLE`."""

    settings: tuple[Setting, ...] = ()
    free_moves: tuple[FreeMove, ...] = ()
    counter_names: dict[str, Text] = {}  # for CardView.counters, where a stat does not name them
    # So that a scenario can be told from a slip: the shape of each `Match.spell`, with CARD, ZONE,
    # SEAT, N or WORD for what varies and `|` between alternatives; and each key of CardView.marks.
    step_forms: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()  # keys of pieces that are no catalogue card, such as a dummy
    seat_counts: range = range(2, 3)
    shared_deck: bool = False  # all seats play from the first seat's deck
    cooperative: bool = False
    save_format: int  # the one that `Match.save` writes

    def start(
        self,
        pool: Pool,
        decks: Sequence[Deck | None],
        settings: dict[str, Any],
        seed: int,
        *,
        first: int | None = None,
        logged: bool = True,
    ) -> Match:
        """Deal a match with one seat for each item of `decks`; None is a goldfish's empty seat.

        Unfinished decks play. `settings` has been through `settle`. Without `first`, the seed
        decides who begins.
        """
        return self.begin(NewMatch(pool, decks, settings, seed, first, logged))

    @abstractmethod
    def begin(self, new: NewMatch) -> Match:
        """The work of `start`: the match at its first prompt."""

    def load(self, pool: Pool, saved: dict[str, Any]) -> Match:
        """Resume what `Match.save` wrote, with an empty log. `pool` holds `cards_used`."""
        is_whole = check_seal(saved, self.save_format)
        with refusing_damage():
            match = self.restore(pool, saved)
            if not is_whole:  # what would trip a page is met here
                match.view(REFEREE)
        return match

    @abstractmethod
    def restore(self, pool: Pool, saved: dict[str, Any]) -> Match:
        """The work of `load`, for this format or an older one. It may fail in any way."""

    @abstractmethod
    def arrange(self, pool: Pool, position: Position) -> Match:
        """A match in the given position, or a Refusal that says what is wrong with it."""

    @abstractmethod
    def cards_used(self, match: Match) -> Iterable[str]:
        """The keys of every catalogue card that the match has or may bring in."""

    def scenarios(self, pool: Pool) -> Sequence[Term]:
        """What a cooperative game is played against."""
        return ()

    def whole_scenarios(self, pool: Pool) -> dict[str, bool]:
        """Whether each of them needs nothing by hand."""
        return {}

    def scenario_of(self, match: Match) -> tuple[str, bool]:
        """Which of them a match is against, if any, and whether in expert mode."""
        return "", False

    def goldfish_move(self, match: Match) -> Move:
        """The answer of a seat that does as little as the rules allow: by custom, the last."""
        return match.legal_moves()[-1]

    def seat_count(self, deck: Deck) -> int:
        """How many seats a table for this deck has unless its owner says otherwise."""
        return self.seat_counts[0]

    def free_moves_for(self, text: str) -> Sequence[str]:
        """The verbs to offer at a prompt about a card whose English text is played by hand."""
        return ()

    def is_private_turn(self, match: Match) -> bool:
        """Whether other seats must still be shown the position as this turn began."""
        return False
