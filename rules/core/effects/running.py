"""Carrying out an ability one step at a time, so that it can stop for choices and responses."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from msgspec import field
from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.effects import selection, tree, wording
from rules.core.effects.definitions import Script
from rules.core.effects.selection import Scope, amount_of
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, Event, Modifier

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


class Run(Task, frozen=True):
    """An ability, from `step` on. It names its card's code, since the card itself may leave."""

    code: str
    script: int
    scope: Scope = field(name="speaker")
    cause: Event | None = None
    step: int = 0
    did: bool = True  # whether the last step was carried out, for "if you do"
    met: bool = True  # whether the last condition held, for "otherwise"
    fresh: bool = False  # its player has just used it, and nothing has been revealed

    @classmethod
    def of(cls, match: "EffectMatch", card: int, script: Script, **fields: Any) -> Self:
        scope = Scope(card, match.state.owner[card])
        if cause := fields.get("cause"):
            it = () if cause.card == NOBODY else (cause.card,)
            # That event belongs to the victim, but "its owner" and "that player" attack.
            player = match.state.active if cause.name == "player-attacked" else cause.seat
            scope = Scope(card, scope.seat, it, player, match.state.bearer.get(card, NOBODY))
        return cls(match.state.codes[card], script.index, scope, **fields)

    def steps(self, match: "EffectMatch") -> tuple[tuple[tree.Step, int], ...]:
        return match.catalogue[self.code].scripts[self.script].steps

    def current(self, match: "EffectMatch") -> Any:
        return self.steps(match)[self.step][0]

    def go_on(self, match: "EffectMatch", skip: bool = False, **changes: Any) -> None:
        """Put the rest on the agenda. Call it first, so that responses to a step come before it."""
        steps = self.steps(match)
        following = self.step + 1 + (steps[self.step][1] if skip else 0)
        if following < len(steps):
            match.push(replace(self, step=following, fresh=False, **changes))

    def run(self, match: "EffectMatch") -> None:
        seat = self.scope.seat
        if seat in match.state.out:
            return
        match step := self.current(match):
            case tree.Act() | tree.Change():
                self._choose_cards(match, step.cards)
            case tree.Draw() | tree.Discard() | tree.Mill() | tree.Gain():
                seats = selection.players(match, step.who, self.scope)
                if len(seats) > 1 and step.who in ("opponent", "anyone"):
                    match.ask(self)
                else:
                    self.apply_to_players(match, seats)
            case tree.If():
                self._test(match, step.condition)
            case tree.May():
                match.ask(self)
            case tree.Cancel():
                possible = match.cancellable(step.what, self)
                self.go_on(match, did=possible)
                if possible:
                    match.cancel(step.what, self)

    def candidates(self, match: "EffectMatch", step: tree.Act | tree.Change) -> list[int]:
        found = selection.find(match, step.cards, self.scope)
        if isinstance(step, tree.Change):
            return [card for card in found if match.is_in_play(card) and match.has_values(card)]
        allows = match.VERBS[step.verb].allows
        return [card for card in found if allows(match, card)]

    def can_start(self, match: "EffectMatch") -> bool:
        """Whether the first step has something to work on."""
        step = self.current(match)
        if isinstance(step, tree.Either):
            return any(option.can_start(match) for option in self.options(match))
        if isinstance(step, tree.Act | tree.Change) and step.cards.zone != "deck":
            found = self.candidates(match, step)
            if step.cards.zone == HAND:
                found = [card for card in found if card != self.scope.source]
            return step.cards.up_to or bool(found)
        return not isinstance(step, tree.Cancel) or match.cancellable(step.what, self)

    def options(self, match: "EffectMatch") -> tuple[Self, Self]:
        """At an Either: the ability from the first step of each option."""
        second = self.step + self.steps(match)[self.step][1] + 2
        return replace(self, step=self.step + 1), replace(self, step=second)

    def is_telling(self, match: "EffectMatch") -> bool:
        """Whether passing this step unasked would tell another person what a hand holds."""
        step = self.current(match)
        return match.between_people and isinstance(step, tree.Act) and step.cards.zone == HAND

    def is_due(self, match: "EffectMatch") -> bool:
        """A response whose every step hangs on a condition waits until that holds too."""
        steps = self.steps(match)
        first, inner = steps[0] if steps else (None, 0)
        if not isinstance(first, tree.If) or inner + 1 < len(steps):
            return True
        return selection.is_met(match, first.condition, self.scope)

    def _test(self, match: "EffectMatch", condition: tree.Condition) -> None:
        scope = self.scope
        if condition.test in ("did", "otherwise"):
            met = self.did if condition.test == "did" else not self.met
        else:
            met = selection.is_met(match, condition, scope)
        if condition.test == "is":
            scope = scope._replace(it=tuple(selection.find(match, condition.cards, scope)))
        elif condition.who != "you" or condition.cards.side == "enemy":
            who = "opponent" if condition.who == "you" else condition.who
            if len(seats := selection.players(match, who, scope)) == 1:
                scope = scope._replace(player=seats[0])
        settled = met or condition.test == "otherwise"  # one branch or the other has been taken
        self.go_on(match, skip=not met, met=settled, did=met, scope=scope)

    def _choose_cards(self, match: "EffectMatch", cards: tree.Cards) -> None:
        found = self.candidates(match, self.current(match))
        is_open = found and (cards.up_to or len(found) > cards.count)
        if cards.pick == "choose" and (is_open or self.is_telling(match)):
            match.ask(self)
            return
        if cards.pick == "random":
            match.shuffle(found)
        elif cards.pick in ("strongest", "weakest"):
            highest = cards.pick == "strongest"
            found.sort(key=lambda card: strength(match, card, cards.stat), reverse=highest)
        self.apply_to_cards(match, found if cards.pick == "all" else found[: cards.count])

    def apply_to_cards(self, match: "EffectMatch", cards: Sequence[int]) -> None:
        step, scope, state = self.current(match), self.scope, match.state
        owner = state.owner[cards[0]] if cards else NOBODY
        after = scope._replace(it=tuple(cards), player=owner)
        enough = step.cards.count if step.cards.pick != "all" and not step.cards.up_to else 1
        self.go_on(match, did=len(cards) >= enough, scope=after)
        if isinstance(step, tree.Act):
            verb, amount = match.VERBS[step.verb], amount_of(match, step.amount, scope)
            for card in cards:
                if verb.allows(match, card):
                    verb.perform(match, card, scope.seat, amount)
            if step.cards.zone == "deck":
                match.shuffle(state.pile(match.DECK, scope.seat))
                state.exposed = True
            return
        times = amount_of(match, step.times, scope)
        for card in cards:
            for stat, number in step.stats:
                by = number - selection.total(match, card, stat) if step.becomes else number * times
                state.modifiers.append(
                    Modifier(card, stat, by, step.lasts or match.LASTS, scope.seat)
                )
                if match.log is not None and by:
                    # Being set to a value would tell what a face-down card had before.
                    shown = f"= {number}" if step.becomes else f"{by:+}"
                    what = wording.STATS[stat]
                    match.say(wording.CHANGED, None, card, "effect", stat=what, by=shown)

    def apply_to_players(self, match: "EffectMatch", seats: Sequence[int]) -> None:
        step, state = self.current(match), match.state
        count = amount_of(match, step.amount, self.scope)
        did = bool(seats)
        if isinstance(step, tree.Discard):
            needed = 1 if count == tree.ENDLESS else count
            did = did and all(len(state.zones[HAND][seat]) >= needed for seat in seats)
        named = len(seats) == 1 and step.who != "you"
        scope = self.scope._replace(player=seats[0]) if named else self.scope
        self.go_on(match, did=did, scope=scope)
        if isinstance(step, tree.Discard) and not step.random:
            match.ask_to_discard(seats, count, self.code)
            return
        for seat in seats:
            if isinstance(step, tree.Draw):
                match.draw(seat, count)
            elif isinstance(step, tree.Gain):
                match.gain(seat, f"mana:{step.label}" if step.label else step.counter, count)
            elif isinstance(step, tree.Discard):
                hand = state.zones[HAND][seat]
                for _ in range(min(count, len(hand))):
                    match.discard(match.at_random(hand))
            else:
                for card in match.take_from_deck(seat, count, match.DISCARD):
                    match.say(wording.MILLS, seat, card, "effect")


def strength(match: "EffectMatch", card: int, stat: str = "") -> int:
    return 0 if match.state.flags[card] & FACE_DOWN else match.value(card, stat or match.STATS[0])
