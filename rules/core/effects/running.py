"""Carrying out an ability one step at a time, stopping for its choices and for responses."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from rules.core.effects import display, phrases, selection, tree
from rules.core.effects.agenda import DONE, Happening, Question, Task, seat_named, seat_word
from rules.core.effects.board import FACE_DOWN, HAND, NOBODY, Mod
from rules.core.effects.design import Script
from rules.core.effects.selection import Speaker, amount_of
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch

HARMFUL = frozenset({"damage", "destroy", "return", "tap", "switch", "flip-up", "peek", "replace"})


class Run(Task, frozen=True):
    """An ability, from `step` on. It names its card's code, since the card itself may leave."""

    code: str
    script: int
    speaker: Speaker
    cause: Happening | None = None
    step: int = 0
    did: bool = True  # whether the last step was carried out, for "if you do"
    met: bool = True  # whether the last condition held, for "otherwise"
    fresh: bool = False  # its player has just used it, and nothing has been revealed

    @classmethod
    def of(cls, match: "EffectMatch", card: int, script: Script, **fields: Any) -> Self:
        speaker = Speaker(card, match.board.owner[card])
        if cause := fields.get("cause"):
            it = () if cause.card == NOBODY else (cause.card,)
            speaker = Speaker(
                card, speaker.seat, it, cause.seat, match.board.bearer.get(card, NOBODY)
            )
        return cls(match.board.codes[card], script.index, speaker, **fields)

    def steps(self, match: "EffectMatch") -> tuple[tuple[tree.Step, int], ...]:
        return match.design(self.code).scripts[self.script].steps

    def current(self, match: "EffectMatch") -> Any:
        return self.steps(match)[self.step][0]

    def go_on(self, match: "EffectMatch", skip: bool = False, **changes: Any) -> None:
        """Put the rest on the agenda. Call it first, so that responses to a step come before it."""
        steps = self.steps(match)
        following = self.step + 1 + (steps[self.step][1] if skip else 0)
        if following < len(steps):
            match.push(replace(self, step=following, fresh=False, **changes))

    def run(self, match: "EffectMatch") -> None:
        seat = self.speaker.seat
        if seat in match.board.out:
            return
        match step := self.current(match):
            case tree.Act() | tree.Change():
                self._choose_cards(match, step.cards)
            case tree.Draw() | tree.Discard() | tree.Mill() | tree.Gain():
                seats = selection.players(match, step.who, self.speaker)
                if len(seats) > 1 and step.who in ("opponent", "anyone"):
                    match.push(ChoosePlayer(seat, self))
                else:
                    self.apply_to_players(match, seats)
            case tree.If():
                self._test(match, step.condition)
            case tree.May():
                match.push(Decide(seat, self))
            case tree.Cancel():
                possible = match.cancellable(step.what, self)
                self.go_on(match, did=possible)
                if possible:
                    match.cancel(step.what, self)

    def candidates(self, match: "EffectMatch", step: tree.Act | tree.Change) -> list[int]:
        found = selection.find(match, step.cards, self.speaker)
        if isinstance(step, tree.Change):
            return [card for card in found if match.is_in_play(card) and match.has_values(card)]
        allows = match.VERBS[step.verb].allows
        return [card for card in found if allows(match, card)]

    def can_start(self, match: "EffectMatch") -> bool:
        """Whether the first step has something to work on."""
        step = self.current(match)
        if isinstance(step, tree.Act | tree.Change) and step.cards.zone != "deck":
            found = self.candidates(match, step)
            if step.cards.zone == HAND:
                found = [card for card in found if card != self.speaker.source]
            return step.cards.up_to or bool(found)
        return not isinstance(step, tree.Cancel) or match.cancellable(step.what, self)

    def is_due(self, match: "EffectMatch") -> bool:
        """A response whose every step hangs on a condition waits until that holds too."""
        steps = self.steps(match)
        first, inner = steps[0]
        if not isinstance(first, tree.If) or inner + 1 < len(steps):
            return True
        return selection.is_met(match, first.condition, self.speaker)

    def _test(self, match: "EffectMatch", condition: tree.Condition) -> None:
        speaker = self.speaker
        if condition.test in ("did", "otherwise"):
            met = self.did if condition.test == "did" else not self.met
        else:
            met = selection.is_met(match, condition, speaker)
        if condition.test == "is":
            speaker = speaker._replace(it=tuple(selection.find(match, condition.cards, speaker)))
        elif condition.who != "you" or condition.cards.side == "enemy":
            who = "opponent" if condition.who == "you" else condition.who
            if len(seats := selection.players(match, who, speaker)) == 1:
                speaker = speaker._replace(player=seats[0])
        self.go_on(match, skip=not met, met=met, did=met, speaker=speaker)

    def _choose_cards(self, match: "EffectMatch", cards: tree.Cards) -> None:
        found = self.candidates(match, self.current(match))
        if cards.pick == "choose" and found and (cards.up_to or len(found) > cards.count):
            match.push(ChooseCards(self.speaker.seat, self))
            return
        if cards.pick == "random":
            match.shuffle(found)
        elif cards.pick in ("strongest", "weakest"):
            found.sort(key=lambda card: strength(match, card), reverse=cards.pick == "strongest")
        self.apply_to_cards(match, found if cards.pick == "all" else found[: cards.count])

    def apply_to_cards(self, match: "EffectMatch", cards: Sequence[int]) -> None:
        step, speaker, board = self.current(match), self.speaker, match.board
        owner = board.owner[cards[0]] if cards else NOBODY
        after = speaker._replace(it=tuple(cards), player=owner)
        enough = step.cards.count if step.cards.pick != "all" and not step.cards.up_to else 1
        self.go_on(match, did=len(cards) >= enough, speaker=after)
        if isinstance(step, tree.Act):
            verb, amount = match.VERBS[step.verb], amount_of(match, step.amount, speaker)
            for card in cards:
                if verb.allows(match, card):
                    verb.perform(match, card, speaker.seat, amount)
            if step.cards.zone == "deck":
                match.shuffle(board.pile(match.DECK, speaker.seat))
            return
        times = amount_of(match, step.times, speaker)
        for card in cards:
            for stat, number in step.stats:
                by = number - selection.total(match, card, stat) if step.becomes else number * times
                board.mods.append(Mod(card, stat, by, step.lasts or match.LASTS, speaker.seat))
                if match.log is not None and by:
                    # Being set to a value would tell what a face-down card had before.
                    shown = f"= {number}" if step.becomes else f"{by:+}"
                    what = phrases.STATS[stat]
                    match.tell(phrases.CHANGED, None, card, "effect", stat=what, by=shown)

    def apply_to_players(self, match: "EffectMatch", seats: Sequence[int]) -> None:
        step, board = self.current(match), match.board
        count = amount_of(match, step.amount, self.speaker)
        did = bool(seats)
        if isinstance(step, tree.Discard):
            needed = 1 if count == tree.ENDLESS else count
            did = did and all(len(board.zones[HAND][seat]) >= needed for seat in seats)
        named = len(seats) == 1 and step.who != "you"
        speaker = self.speaker._replace(player=seats[0]) if named else self.speaker
        self.go_on(match, did=did, speaker=speaker)
        if isinstance(step, tree.Discard) and not step.random:
            match.push(*(DiscardCards(seat, count, self.code) for seat in seats))
            return
        for seat in seats:
            if isinstance(step, tree.Draw):
                match.draw(seat, count)
            elif isinstance(step, tree.Gain):
                match.gain(seat, f"mana:{step.label}" if step.label else step.counter, count)
            elif isinstance(step, tree.Discard):
                hand = board.zones[HAND][seat]
                for _ in range(min(count, len(hand))):
                    match.discard(match.at_random(hand))
            else:
                for card in match.take_from_deck(seat, count, match.DISCARD):
                    match.tell(phrases.MILLS, seat, card, "effect")


def strength(match: "EffectMatch", card: int) -> int:
    return 0 if match.board.flags[card] & FACE_DOWN else match.value(card, match.STATS[0])


def is_harmful(step: tree.Act | tree.Change) -> bool:
    """Whether a player would rather do this to an enemy's card."""
    if isinstance(step, tree.Change):
        return step.becomes or sum(by for _, by in step.stats) < 0
    return step.verb in HARMFUL and step.cards.zone == "play"


class Announce(Task, frozen=True):
    """Gives the cards in play, oldest first, one chance each to respond."""

    happenings: tuple[Happening, ...]
    heard: tuple[int, ...] = ()

    def run(self, match: "EffectMatch") -> None:
        for source in match.board.in_play:
            if not match.designs[source].listeners or source in self.heard:
                continue
            runs = [
                run
                for happening in self.happenings
                if happening.name in match.designs[source].listeners
                and match.listens(source, happening)
                for run in responses(match, source, happening)
            ]
            if runs and match.may_respond():
                match.push(Announce(self.happenings, (*self.heard, source)))
                match.respond(source, runs)
                return


def responses(match: "EffectMatch", source: int, happening: Happening) -> list[Run]:
    runs = []
    for script in match.designs[source].listeners.get(happening.name, ()):
        run = Run.of(match, source, script, cause=happening)
        if selection.concerns(match, script.event, happening, run.speaker) and run.is_due(match):
            runs.append(run)
    return runs


def last_words(match: "EffectMatch", sources: Sequence[int], death: Happening) -> list[Run]:
    """The responses of cards that are leaving play, and so will not hear the announcement."""
    face_up = (source for source in sources if not match.board.flags[source] & FACE_DOWN)
    runs = [run for source in face_up for run in responses(match, source, death)]
    return runs if runs and match.may_respond() else []


class ChooseCards(Question, frozen=True):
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
        owner = match.board.owner

        def appeal(move: Any) -> tuple[bool, int]:
            return (owner[move[1]] in (self.seat, NOBODY)) == wanted, strength(match, move[1])

        return max((move for move in moves if move != DONE), key=appeal, default=DONE)

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        step = self.effect.current(match)
        ask = match.VERBS[step.verb].ask if isinstance(step, tree.Act) else phrases.ASK_CHANGE
        cards = [move[1] for move in moves if move != DONE]
        choices = [Choice(("pick", card), phrases.CHOOSE, card) for card in cards]
        if DONE in moves:
            choices.append(Choice(DONE, phrases.NO_MORE, ends=True))
        piled = step.cards.zone in ("deck", "discard")
        return Prompt(
            phrases.asking(self.effect.code, ask, step.cards.count - len(self.picked)),
            choices,
            self.effect.code,
            shown=[display.face(match, card) for card in cards if piled],
            picked=list(self.picked),
            cancellable=self.effect.fresh and step.cards.zone != "deck",
        )

    def reveals(self, match: "EffectMatch") -> Sequence[int]:
        searching = self.effect.current(match).cards.zone == "deck"
        return match.board.pile(match.DECK, self.seat) if searching else ()

    def without_secrets(self) -> Self:
        return replace(self, picked=())


class ChoosePlayer(Question, frozen=True):
    effect: Run

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        seats = selection.players(match, self.effect.current(match).who, self.effect.speaker)
        return [("player", seat_word(seat)) for seat in seats]

    def answer(self, match: "EffectMatch", move: Any) -> None:
        self.effect.apply_to_players(match, [seat_named(move[1])])

    def unasked(self, match: "EffectMatch", moves: Sequence[Move]) -> Move:
        step = self.effect.current(match)
        helps = isinstance(step, tree.Draw | tree.Gain) and step.amount.number > 0
        return moves[-1 if helps else 0]

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, phrases.player(seat_named(move[1]), self.seat)) for move in moves]
        text = phrases.asking(self.effect.code, phrases.ASK_PLAYER)
        return Prompt(text, choices, self.effect.code, cancellable=self.effect.fresh)


class Decide(Question, frozen=True):
    """Whether to do what the text says a player may."""

    effect: Run

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        inner = replace(self.effect, step=self.effect.step + 1)
        step = inner.current(match)
        pointless = isinstance(step, tree.Discard) and not match.board.zones[HAND][self.seat]
        return [("no",)] if pointless or not inner.can_start(match) else [("yes",), ("no",)]

    def answer(self, match: "EffectMatch", move: Any) -> None:
        self.effect.go_on(match, skip=move == ("no",), did=move == ("yes",))

    def prompt(self, match: "EffectMatch", moves: Sequence[Any]) -> Prompt:
        choices = [Choice(("yes",), phrases.YES), Choice(("no",), phrases.NO, ends=True)]
        text = phrases.asking(self.effect.code, phrases.ASK_MAY)
        return Prompt(
            text, [choice for choice in choices if choice.move in moves], self.effect.code
        )


class DiscardCards(Question, frozen=True):
    """`count` cards for the text of `code` or, without one, down to the hand limit."""

    count: int = 0
    code: str | None = None

    def _left(self, match: "EffectMatch") -> int:
        held = len(match.board.zones[HAND][self.seat])
        return min(self.count, held) if self.code else held - match.hand_limit(self.seat)

    def offer(self, match: "EffectMatch") -> Sequence[Move]:
        hand = match.board.zones[HAND][self.seat]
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
        text: Text = phrases.ASK_DISCARD_FOR if self.code else phrases.ASK_DISCARD_DOWN
        text = text.format(
            card=mention(self.code or ""),
            count=self._left(match),
            limit=match.hand_limit(self.seat),
        )
        return Prompt(text, [Choice(move, phrases.DISCARD, move[1]) for move in moves], self.code)
