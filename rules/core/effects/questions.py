"""What an ability asks its player: which cards, which player, whether, and what to discard."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from msgspec.structs import replace

from rules.core.agenda import Question
from rules.core.effects import selection, tree, views, wording
from rules.core.effects.running import Run, strength
from rules.core.effects.state import HAND, NOBODY
from rules.core.effects.tags import summary_of
from rules.core.views import Choice, Move, Prompt, seat_named, seat_word
from rules.core.wording import Text, mention

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch

HARMFUL = frozenset({"damage", "destroy", "return", "tap", "switch", "flip-up", "peek", "replace"})
DONE: Move = ("done",)
YES: Move = ("yes",)
NO: Move = ("no",)


class EffectQuestion(Question, frozen=True):
    half_chosen: ClassVar[bool] = False  # part of an action that has changed nothing yet
    between_actions: ClassVar[bool] = False  # nothing on the agenda refers to a hidden card

    def forced(self, match: "EffectMatch", moves: Sequence[Move]) -> Move | None:
        if match.has_a_say(self.seat):
            return super().forced(match, moves)
        return self.unasked(match, moves)

    def unasked(self, match: "EffectMatch", moves: Sequence[Move]) -> Move:
        """The answer for a seat that the rules give no say just now."""
        return moves[0]

    def reveals(self, match: Any) -> Sequence[int]:
        """Hidden cards that the seat may look through while it decides."""
        return ()


def about(match: "EffectMatch", run: Run) -> EffectQuestion:
    """The question that an ability's present step leaves open."""
    step, seat = run.current(match), run.scope.seat
    if isinstance(step, tree.May):
        return (ChooseOption if isinstance(step, tree.Either) else Decide)(seat, run)
    return (ChooseCards if isinstance(step, tree.Act | tree.Change) else ChoosePlayer)(seat, run)


def is_harmful(step: tree.Act | tree.Change) -> bool:
    """Whether a player would rather do this to an enemy's card."""
    if isinstance(step, tree.Change):
        return step.becomes or sum(by for _, by in step.stats) < 0
    return step.verb in HARMFUL and step.cards.zone == "play"


class ChooseCards(EffectQuestion, frozen=True):
    effect: Run
    picked: tuple[int, ...] = ()

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        step = self.effect.current(match)
        found = [card for card in self.effect.candidates(match, step) if card not in self.picked]
        if step.cards.zone == "deck":
            found.sort()  # the order of the offers must not be the order of the deck
        moves: list[Move] = [("pick", card) for card in found]
        return [*moves, DONE] if step.cards.up_to or not moves else moves

    def answer(self, match: "EffectMatch", move: Any) -> None:
        picked = (*self.picked, *move[1:])
        if move == DONE or len(picked) >= self.effect.current(match).cards.count:
            self.effect.apply_to_cards(match, picked)
        else:
            match.push(replace(self, picked=picked))

    def unasked(self, match: "EffectMatch", moves: Sequence[Any]) -> Move:
        """The strongest card, on the side that its player would want."""
        wanted = not is_harmful(self.effect.current(match))
        owner = match.state.owner

        def appeal(move: Any) -> tuple[bool, int]:
            return (owner[move[1]] in (self.seat, NOBODY)) == wanted, strength(match, move[1])

        return max((move for move in moves if move != DONE), key=appeal, default=DONE)

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        step = self.effect.current(match)
        ask = match.VERBS[step.verb].ask if isinstance(step, tree.Act) else wording.ASK_CHANGE
        cards = [move[1] for move in moves if move != DONE]
        choices = [Choice(("pick", card), wording.CHOOSE, card) for card in cards]
        if DONE in moves:
            choices.append(Choice(DONE, wording.NO_MORE, ends=True))
        piled = step.cards.zone in ("deck", "discard")
        return Prompt(
            wording.asking(self.effect.code, ask, step.cards.count - len(self.picked)),
            choices,
            self.effect.code,
            shown=[views.face(match, card) for card in cards if piled],
            picked=list(self.picked),
            cancellable=self.effect.fresh and step.cards.zone != "deck",
        )

    def rests(self, match: "EffectMatch") -> bool:
        return self.effect.is_telling(match)

    def reveals(self, match: "EffectMatch") -> Sequence[int]:
        searching = self.effect.current(match).cards.zone == "deck"
        return match.state.pile(match.DECK, self.seat) if searching else ()

    def without_secrets(self) -> Self:
        return replace(self, picked=())


class ChoosePlayer(EffectQuestion, frozen=True):
    effect: Run

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        seats = selection.players(match, self.effect.current(match).who, self.effect.scope)
        return [("player", seat_word(seat)) for seat in seats]

    def answer(self, match: "EffectMatch", move: Any) -> None:
        self.effect.apply_to_players(match, [seat_named(move[1])])

    def unasked(self, match: "EffectMatch", moves: Sequence[Move]) -> Move:
        step = self.effect.current(match)
        helps = isinstance(step, tree.Draw | tree.Gain) and step.amount.number > 0
        return moves[-1 if helps else 0]

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, wording.player(seat_named(move[1]), self.seat)) for move in moves]
        text = wording.asking(self.effect.code, wording.ASK_PLAYER)
        return Prompt(text, choices, self.effect.code, cancellable=self.effect.fresh)


class Decide(EffectQuestion, frozen=True):
    """Whether to do what the text says a player may."""

    effect: Run

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        inner = replace(self.effect, step=self.effect.step + 1)
        return [YES, NO] if _has_effect(match, inner) else [NO]

    def rests(self, match: "EffectMatch") -> bool:
        return replace(self.effect, step=self.effect.step + 1).is_telling(match)

    def answer(self, match: "EffectMatch", move: Any) -> None:
        self.effect.go_on(match, skip=move == NO, did=move == YES)

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        choices = [Choice(YES, wording.YES), Choice(NO, wording.NO, ends=True)]
        text = wording.asking(self.effect.code, wording.ASK_MAY)
        return Prompt(
            text, [choice for choice in choices if choice.move in moves], self.effect.code
        )


class ChooseOption(Decide, frozen=True):
    """Between two effects: yes takes the first, and no the second."""

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        options = zip((YES, NO), self.effect.options(match), strict=True)
        return [move for move, option in options if _has_effect(match, option)] or [NO]

    def answer(self, match: "EffectMatch", move: Any) -> None:
        self.effect.go_on(match, skip=move == NO, met=move == YES)

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        steps = [option.current(match) for option in self.effect.options(match)]
        ways = ([*map(summary_of, steps)], [*map(_object_of, steps)], wording.OPTIONS)
        labels = next(way for way in ways if way[0] != way[1])
        choices = [Choice(move, labels[move == NO]) for move in moves]
        text = wording.asking(self.effect.code, wording.ASK_OPTION)
        return Prompt(text, choices, self.effect.code, cancellable=self.effect.fresh)


def _has_effect(match: "EffectMatch", option: Run) -> bool:
    hand = match.state.zones[HAND][option.scope.seat]
    step = option.current(match)
    empty_handed = isinstance(step, tree.Discard) and step.who == "you" and not hand
    return not empty_handed and option.can_start(match)


def _object_of(step: tree.Step) -> Text:
    return wording.ON_A_CARD if isinstance(step, tree.Act | tree.Change) else wording.ON_A_PLAYER


class DiscardCards(EffectQuestion, frozen=True):
    """`count` cards for the text of `code` or, without one, down to the hand limit."""

    count: int = 0
    code: str | None = None

    def _left(self, match: "EffectMatch") -> int:
        held = len(match.state.zones[HAND][self.seat])
        return min(self.count, held) if self.code else held - match.hand_limit(self.seat)

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        hand = match.state.zones[HAND][self.seat]
        if (left := self._left(match)) <= 0:
            return ()
        return [("discard", card) for card in (hand if left < len(hand) else hand[:1])]

    def answer(self, match: "EffectMatch", move: Any) -> None:
        match.discard(move[1])
        match.push(replace(self, count=max(0, self.count - 1)))

    def unasked(self, match: "EffectMatch", moves: Sequence[Move]) -> Move:
        move: Move = match.at_random(moves)
        return move

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        text: Text = wording.ASK_DISCARD_FOR if self.code else wording.ASK_DISCARD_DOWN
        text = text.format(
            card=mention(self.code or ""),
            count=self._left(match),
            limit=match.hand_limit(self.seat),
        )
        return Prompt(text, [Choice(move, wording.DISCARD, move[1]) for move in moves], self.code)
