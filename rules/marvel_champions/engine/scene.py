"""Where a card's words are understood: on this board, in this use, by this player."""

from typing import Any, TypeVar

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.records import Occurrence, Use
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Place, Players, Value

AnyOccurrence = TypeVar("AnyOccurrence", bound=Occurrence)

ACT_AS_IDENTITY = (terms.EVENT, terms.RESOURCE, terms.UPGRADE)


class Scene:
    """`seat` is "you". `actor` carries out the instruction, as in "each player draws"."""

    __slots__ = ("actor", "board", "card", "seat", "use")

    def __init__(self, board: Board, use: Use, actor: int = NOBODY) -> None:
        self.board, self.use, self.seat = board, use, use.seat
        self.actor = use.seat if actor == NOBODY else actor
        self.card = board.pieces[use.card]

    @classmethod
    def of(cls, board: Board, piece: Piece, seat: int, trigger: int = NOBODY) -> "Scene":
        """For asking about text that is not being carried out."""
        return cls(board, Use(seat=seat, card=piece.id, trigger=trigger))

    def acted_by(self, seat: int) -> "Scene":
        return Scene(self.board, self.use, seat)

    def cards(self, phrase: Cards) -> list[Piece]:
        """What a phrase has come to mean or, before that is settled, all that it could."""
        if phrase.binding and (settled := self.use.bound.get(phrase.binding)) is not None:
            return self.board.pieces_at(settled)
        return handlers.finds_cards[type(phrase)](self, phrase)

    def candidates(self, phrase: Cards) -> list[Piece]:
        return handlers.finds_cards[type(phrase)](self, phrase)

    def fits(self, phrase: Cards | None, card: int) -> bool:
        """Whether a card answers to a phrase, wherever it is. If so, "it" now means that card."""
        if phrase is None or card == NOBODY:
            return phrase is None
        piece, test = self.board.pieces[card], handlers.describes.get(type(phrase))
        found = test(self, phrase, piece) if test else piece in self.candidates(phrase)
        if found and phrase.binding:
            self.bind(phrase.binding, card)
        return found

    def players(self, phrase: Players | None) -> list[int]:
        """As `cards`. With no phrase, whoever carries out the instruction."""
        if phrase is None:
            return [self.actor]
        if phrase.binding and (settled := self.use.bound.get(phrase.binding)) is not None:
            return list(settled)
        return handlers.finds_players[type(phrase)](self, phrase)

    def fits_player(self, phrase: Players | None, seat: int) -> bool:
        if phrase is None:
            return True
        found = seat in handlers.finds_players[type(phrase)](self, phrase)
        if found and phrase.binding:
            self.bind(phrase.binding, seat)
        return found

    def piles(self, place: Place) -> list[str]:
        return handlers.finds_piles[type(place)](self, place)

    def number(self, value: Value) -> int:
        return handlers.counts[type(value)](self, value)

    def holds(self, condition: Condition | None) -> bool:
        return condition is None or handlers.tests[type(condition)](self, condition)

    def matches(self, event: Event, occurrence: Occurrence) -> bool:
        kinds, test = handlers.EVENTS[type(event)]
        return isinstance(occurrence, kinds) and test(self, event, occurrence)

    def bind(self, binding: str, *meant: int) -> None:
        self.use.bound = {**self.use.bound, binding: meant}

    def note(self, name: str, value: int | str) -> None:
        self.use.noted = {**self.use.noted, name: value}

    @property
    def trigger(self) -> Occurrence | None:
        return self.board.occurrences.get(self.use.trigger)

    def this(self, kind: type[AnyOccurrence]) -> AnyOccurrence | None:
        """ "This attack", "that damage": the trigger, or else the innermost one under way."""
        return self.trigger if isinstance(self.trigger, kind) else self.board.innermost(kind)

    def this_way(self, kind: type[AnyOccurrence]) -> list[AnyOccurrence]:
        """What this use has brought about so far, with all that happened as part of that."""
        found, unvisited = [], list(self.use.caused)
        for number in unvisited:
            if each := self.board.occurrences.get(number):
                unvisited += (part for part in each.parts if part not in unvisited)
                if isinstance(each, kind) and each.happened:
                    found.append(each)
        return found

    @property
    def doer(self) -> Piece:
        """The card that counts as doing what this text does."""
        board, card = self.board, self.card
        if card.owner == NOBODY or board.kind(card) not in ACT_AS_IDENTITY:
            return card
        if card.zone == "attached" and board.kind(host := board.pieces[card.host]) == terms.ALLY:
            return host
        return board.identity(self.seat)

    def cause(self, occurrence: AnyOccurrence) -> AnyOccurrence:
        """Plan an occurrence as the work of this text, and keep it for "this way"."""
        occurrence.card, occurrence.use = self.use.card, self.use.id
        if occurrence.seat == NOBODY:
            occurrence.seat = self.actor
        if occurrence.source == NOBODY:
            occurrence.source = self.doer.id
        self.board.cause(occurrence)
        self.use.caused += (occurrence.id,)
        return occurrence

    def fall_short(self) -> None:
        """The instruction is not carried out in full: no "then" follows, and no cost is paid."""
        self.use.missed += 1

    def doing(self, effect: Effect) -> Task:
        return Do(self.actor, self.use.id, effect)

    def do(self, *effects: Effect) -> None:
        for effect in effects:
            self.board.planned.append(self.doing(effect))

    def say(self, text: Text, /, **values: Any) -> None:
        self.board.say(text, self.actor, **values)


def scene_for(board: Board, task: Any) -> Scene:
    """For any task that has a `use` and a `seat`."""
    return Scene(board, board.uses[task.use], task.seat)


class Do(SeatTask, frozen=True):
    """Carry out an effect. The choosing of its targets is in `nouns.choosing`."""

    use: int
    effect: Effect

    def run(self, board: Board) -> None:
        handlers.runs[Do](scene_for(board, self), self.effect)
