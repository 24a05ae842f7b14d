"""The match that both works through its agenda and answers the effect language's questions."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Final, Self

from rules.core.agenda import Task, work_through
from rules.core.chance import roll, shuffle
from rules.core.effects import (
    free_moves,
    positions,
    questions,
    redealing,
    selection,
    views,
    wording,
)
from rules.core.effects.definitions import Definitions
from rules.core.effects.questions import EffectQuestion
from rules.core.effects.running import Run
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, Event, State, Zone
from rules.core.effects.triggers import OfferResponses
from rules.core.effects.verbs import Verb
from rules.core.free_moves import Register
from rules.core.match import Match
from rules.core.saving import sealed
from rules.core.table import BETWEEN_PEOPLE
from rules.core.views import LogLine, Move, Outcome
from rules.core.wording import Text, mention

FORMAT: Final = 1
HAND_LIMIT: Final = 6
MAX_RESPONSES: Final = 100  # cards that keep setting each other off are stopped here


class EffectMatch(Match):
    ZONES: ClassVar[dict[str, Zone]]
    DECK: ClassVar[str]
    DISCARD: ClassVar[str]
    PHASES: ClassVar[dict[str, Text]]
    VERBS: ClassVar[dict[str, Verb]]
    STATES: ClassVar[dict[str, Callable[[State, int], object]]]  # words that a card can become
    FLAGS: ClassVar[dict[str, int]]  # their names in a position
    USUAL_FLAGS: ClassVar[dict[str, int]]  # of a card that is put in each zone
    COUNTERS: ClassVar[dict[str, Text]]
    SIGNED: ClassVar[tuple[str, ...]] = ()  # the counters that can go below zero
    STATS: ClassVar[tuple[str, ...]]  # the values that can change
    FIGHTERS: ClassVar[tuple[str, ...]]  # the kinds of card that have them
    BEARERS: ClassVar[str] = ""  # the zone whose cards can have others attached
    FREE_MOVES: ClassVar[Register]
    LASTS: ClassVar[str]  # how long a change does, where its text does not say

    def __init__(self, catalogue: Definitions, state: State, turn: int, *, logged: bool) -> None:
        self.catalogue = catalogue
        self.state = state
        self.definitions: list[Any] = [catalogue[code] for code in state.codes]
        self.awaited = frozenset(
            name for definition in self.definitions for name in definition.listeners
        )
        self.agenda: list[Task] = []
        self.moves: Sequence[Move] = ()
        self.seats = len(state.counters)
        self.between_people = bool(state.settings.get(BETWEEN_PEOPLE.key))
        self.turn = turn
        self.to_act = None
        self.outcome = None
        self.log = [] if logged else None

    # What each game decides

    @abstractmethod
    def check_end(self) -> None:
        """Put out whoever has lost. It runs after every task."""

    @abstractmethod
    def destroy(self, card: int) -> None: ...

    @abstractmethod
    def cancellable(self, what: str, run: Run) -> bool: ...

    @abstractmethod
    def cancel(self, what: str, run: Run) -> None: ...

    @abstractmethod
    def listens(self, source: int, event: Event) -> bool:
        """Whether a card in play can respond to this now."""

    @abstractmethod
    def counters_shown(self, seat: int) -> list[str]: ...

    @abstractmethod
    def marks(self, card: int) -> dict[str, Text]:
        """What the table writes on a card that the viewer can see."""

    def put_out(self, seat: int, reason: Text) -> None:
        reason = reason.format(player=seat + 1)
        self.say(reason, None)
        if len(left := [other for other in self.seats_from(0) if other != seat]) <= 1:
            self.finish(left, reason)

    def reaches(self, source: int, card: int) -> bool:
        """Whether a face-up card's passive effects can touch another card."""
        return True

    def can_leave_play(self, card: int) -> bool:
        return self.is_in_play(card)

    def can_be_held(self, card: int) -> bool:
        return self.definitions[card].kind in self.ZONES[HAND].kinds

    def has_a_say(self, seat: int) -> bool:
        return True

    def respond(self, source: int, runs: list[Run]) -> None:
        self.say(wording.RESPONDS, self.state.owner[source], source, "effect")
        self.push(*runs)

    def kind_of_pile(self, card: int) -> object:
        """Hidden cards can be mistaken for one another only where this is the same."""
        return self.state.owner[card]

    def shown_in(self, card: int) -> str:
        return self.state.place[card]

    # The agenda

    def push(self, *tasks: Task) -> None:
        """Do these next, in this order."""
        self.agenda += tasks[::-1]

    def ask(self, run: Run) -> None:
        self.push(questions.about(self, run))

    def ask_to_discard(self, seats: Sequence[int], count: int, code: str) -> None:
        self.push(*(questions.DiscardCards(seat, count, code) for seat in seats))

    @property
    def question(self) -> EffectQuestion:
        """What a match that is not over rests at."""
        return self.agenda[-1]  # type: ignore[return-value]

    def legal_moves(self) -> Sequence[Move]:
        return self.moves

    def play(self, move: Move) -> None:
        question = self.question
        del self.agenda[-1]
        question.answer(self, move)
        self.advance()

    def advance(self) -> None:
        self.moves = work_through(self)
        self.to_act = self.question.seat if self.moves else None

    def due_tasks(self) -> Iterator[Task]:
        self.check_end()
        while self.outcome is None:
            task = self.agenda.pop()
            if self.state.exposed and isinstance(task, EffectQuestion) and task.between_actions:
                self.reshuffle_ids()
            yield task
            self.check_end()

    def is_out(self, seat: int) -> bool:
        return seat in self.state.out

    def resume(self) -> None:
        """Rest where the agenda already does."""
        if self.outcome is None:
            self.to_act, self.moves = self.question.seat, self.question.offer(self)

    def announce(self, *events: Event, heard: tuple[int, ...] = ()) -> None:
        """Let the cards that wait for these respond, before whatever is on the agenda now."""
        if awaited := tuple(h for h in events if h.name in self.awaited):
            self.agenda.append(OfferResponses(awaited, heard))

    def may_respond(self) -> bool:
        self.state.responses += 1
        return self.state.responses <= MAX_RESPONSES

    def finish(self, winners: Sequence[int], reason: Text) -> None:
        self.outcome = Outcome(tuple(winners), reason)

    def seats_from(self, seat: int) -> list[int]:
        """The seats still playing, in turn order."""
        order = (*range(seat, self.seats), *range(seat))
        return [other for other in order if other not in self.state.out]

    # Cards

    def move(self, card: int, zone: str, seat: int | None = None, flags: int = 0) -> None:
        self.state.move(self.ZONES, card, zone, seat, flags)

    def is_in_play(self, card: int) -> bool:
        return self.ZONES[self.state.place[card]].in_play or card == self.state.attacker

    def has_values(self, card: int) -> bool:
        return self.definitions[card].kind in self.FIGHTERS

    def value(self, card: int, stat: str) -> int:
        return max(0, selection.total(self, card, stat))

    def top_card(self, seat: int) -> int | None:
        deck = self.state.pile(self.DECK, seat)
        return deck[-1] if deck else None

    def take_from_deck(self, seat: int, count: int, zone: str) -> list[int]:
        taken: list[int] = []
        while len(taken) < min(count, len(self.definitions)):
            if (card := self.top_card(seat)) is None:
                break
            self.move(card, zone, seat)
            taken.append(card)
        return taken

    def draw(self, seat: int, count: int = 1) -> int:
        drawn = self.take_from_deck(seat, count, HAND)
        if self.log is not None and drawn:
            secret = wording.DRAWS_THESE.format(cards=views.names(self, drawn))
            self.log.append(LogLine(wording.draws(len(drawn)), seat, secret))
        return len(drawn)

    def discard(self, card: int) -> None:
        seat = self.state.owner[card]
        self.move(card, self.DISCARD)
        self.say(wording.DISCARDS, seat, card)

    def hand_limit(self, seat: int) -> int:
        return next(selection.hand_limits(self, seat), HAND_LIMIT)

    def gain(self, seat: int, counter: str, amount: int) -> None:
        counters = self.state.counters[seat]
        total = counters.get(counter, 0) + amount
        counters[counter] = total if counter in self.SIGNED else max(0, total)
        if self.log is not None and amount:
            said, what = wording.GAINS if amount > 0 else wording.LOSES, self.counter_label(counter)
            self.say(said, seat, what=what, by=abs(amount), total=counters[counter])

    def counter_label(self, counter: str) -> Text:
        return self.COUNTERS[counter]

    def shuffle(self, pile: list[Any]) -> None:
        self.state.seed = shuffle(self.state.seed, pile)

    def at_random(self, options: Sequence[Any]) -> Any:
        index, self.state.seed = roll(self.state.seed, len(options))
        return options[index]

    def rename(self, cards: Sequence[int], codes: Sequence[str]) -> None:
        for card, code in zip(cards, codes, strict=True):
            self.state.codes[card] = code
            self.definitions[card] = self.catalogue[code]

    def reshuffle_ids(self) -> None:
        self.state.exposed = False
        if self.between_people:
            redealing.reshuffle_ids(self)

    # Telling

    def name(self, card: int) -> Text | str:
        """A card in a sentence that everyone may read."""
        if self.state.flags[card] & FACE_DOWN or self.ZONES[self.state.place[card]].sight != "all":
            return wording.HIDDEN_CARD
        return mention(self.state.codes[card])

    def say(
        self, text: Text, seat: int | None, card: int = NOBODY, kind: Any = "play", **values: object
    ) -> None:
        """Log a line. A hidden `{card}` is named only to `seat`, and only if that seat knows it."""
        if self.log is None:
            return
        name = self.name(card) if card != NOBODY else ""
        secret = None
        if name is wording.HIDDEN_CARD and seat is not None and views.knows(self, seat, card):
            secret = text.format(card=mention(self.state.codes[card]), **values)
        self.log.append(LogLine(text.format(card=name, **values), seat, secret, kind))

    def warn_if_manual(self, card: int) -> None:
        if self.definitions[card].manual:
            self.say(wording.MANUAL, self.state.owner[card], card, "manual")

    # The rest of Match

    view = views.view
    position = positions.position_of
    free_move = free_moves.carry_out

    def concede(self, seat: int) -> None:
        if self.outcome is None and seat not in self.state.out:
            self.put_out(seat, wording.CONCEDED)
            self.advance()

    def knocked_out(self) -> Sequence[int]:
        return self.state.out

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {
            "state": self.state.copy(),
            "definitions": self.definitions[:],
            "agenda": self.agenda[:],
            "log": None,
        }
        return twin

    def redeal(self, seat: int, rng: Random, remembering: bool = False) -> Self:
        twin = self.copy()
        redealing.redeal(twin, seat, rng, remembering)
        return twin

    def imagine(self, seat: int, rng: Random) -> Self:
        return self.redeal(seat, rng, remembering=True)

    def save(self) -> dict[str, Any]:
        saved = {"format": FORMAT, "board": self.state, "agenda": self.agenda}
        return sealed(saved | {"turn": self.turn, "outcome": self.outcome})
