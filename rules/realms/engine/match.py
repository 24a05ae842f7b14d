"""A game of Realms: damage and death, Traps going off, and the two ways to lose."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.effects import free_moves
from rules.core.effects.match import EffectMatch
from rules.core.effects.questions import DONE, EffectQuestion
from rules.core.effects.running import Run
from rules.core.effects.state import ATTACKED, BYPASSING, FACE_DOWN, HAND, NOBODY, TURNED, Event
from rules.core.effects.triggers import death_responses
from rules.core.effects.wording import ATTACK_CANCELLED, CANCELLED, DESTROYED
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.realms.engine import mana, refusals, wording
from rules.realms.engine.verbs import STATES, VERBS
from rules.realms.engine.zones import ARTIFACTS, COMBAT, GRAVEYARD, HEROES, LIBRARY, TRAPS, ZONES
from rules.realms.terms import ARTIFACT, HERO, faction_term, price_text

ATTACK_EVENTS = ("attacks", "attacked", "player-attacked")


class RealmsMatch(EffectMatch):
    """Besides life, Moves and unspent Mana, a seat's counters say whether it is a `goldfish`,
    which takes no turns, and whether it came `without_library`, and so cannot run out."""

    ZONES = ZONES
    DECK = LIBRARY
    DISCARD = GRAVEYARD
    PHASES = wording.PHASES
    COUNTERS = wording.COUNTERS
    FLAGS = {"face_down": FACE_DOWN, "turned": TURNED, "attacked": ATTACKED, "direct": BYPASSING}
    FLAGS |= {"defending": TURNED, "tapped": TURNED}
    USUAL_FLAGS = {TRAPS: FACE_DOWN}
    STATS = ("attack", "defense")
    FIGHTERS = (HERO,)
    BEARERS = HEROES
    FREE_MOVES = free_moves.declare(STATS, COUNTERS, Text("Turn or flip", "转向或翻面"))
    LASTS = "turn"
    STATES = STATES
    VERBS = VERBS

    def has_a_say(self, seat: int) -> bool:
        return seat == self.state.active

    # Heroes

    def switch(self, hero: int) -> None:
        self.state.flags[hero] ^= TURNED
        self.say(wording.SWITCHES, self.state.owner[hero], hero, position=self.position_of(hero))

    def position_of(self, hero: int) -> Text:
        return wording.POSITIONS["defending" if self.state.flags[hero] & TURNED else "attacking"]

    def defenders(self, seat: int) -> list[int]:
        return [hero for hero in self.state.zones[HEROES][seat] if self.state.flags[hero] & TURNED]

    def strike(self, blows: Sequence[tuple[int, int]]) -> None:
        """Blows that land at once. One kills only if it is higher than the Defense it meets."""
        damage = self.state.damage
        dead = [hero for hero, amount in blows if amount > self.value(hero, "defense")]
        for hero, amount in blows:
            if amount > 0 and hero not in dead:
                damage[hero] = damage.get(hero, 0) + amount
                self.say(wording.WOUNDED, None, hero, "effect", amount=amount)
        for hero in dead:
            self.destroy(hero)

    def move(self, card: int, zone: str, seat: int | None = None, flags: int = 0) -> None:
        """Equipment dies with its Hero, but an Artifact stays until it is itself destroyed."""
        for item in self.state.attached_to(card) if self.state.bearer else ():
            super().move(item, ARTIFACTS if self.definitions[item].kind == ARTIFACT else GRAVEYARD)
        super().move(card, zone, seat, flags)

    def destroy(self, card: int) -> None:
        state = self.state
        was = tuple(word for word in ("attacking", "defending") if STATES[word](state, card))
        death = Event("dies", card, state.owner[card], was)
        leaving = (card, *state.attached_to(card))
        parting = death_responses(self, leaving, death)
        self.move(card, GRAVEYARD)
        self.say(DESTROYED, death.seat, card)
        self.announce(death, heard=leaving)
        self.push(*parting)

    # Traps

    def listens(self, source: int, event: Event) -> bool:
        """A Trap is not wasted on something that an earlier one has already undone."""
        place = self.state.place
        if place[source] != TRAPS:
            return True
        if event.name in (*ATTACK_EVENTS, "cast", "sprung"):
            return self._is_under_way(event)
        zone = {"summoned": HEROES, "dies": GRAVEYARD}.get(event.name)
        return zone is None or place[event.card] == zone

    def _is_under_way(self, event: Event) -> bool:
        if event.name in ATTACK_EVENTS:
            return self.state.attacker != NOBODY
        return self.state.place[event.card] == COMBAT

    def respond(self, source: int, runs: list[Run]) -> None:
        # Something has been revealed, so the action that set it off can no longer be taken back.
        self.agenda[:] = [replace(t, fresh=False) if isinstance(t, Run) else t for t in self.agenda]
        if self.state.place[source] != TRAPS:
            super().respond(source, runs)
            return
        seat = self.state.owner[source]
        self.move(source, COMBAT)
        self.say(wording.SPRINGS, seat, source, "effect")
        self.warn_if_manual(source)
        by_hand = self.definitions[source].manual
        self.push(*([CarryOut(self.state.active, source)] if by_hand else runs), Bury(source))
        self.announce(Event("sprung", source, seat))

    def unwatched_traps(self, seat: int) -> list[int]:
        """Manual Traps whose trigger could not be read either, so that they never go off."""
        laid = ((card, self.definitions[card]) for card in self.state.zones[TRAPS][seat])
        return [card for card, definition in laid if definition.manual and not definition.listeners]

    def cancellable(self, what: str, run: Run) -> bool:
        return run.cause is not None and self._is_under_way(run.cause)

    def cancel(self, what: str, run: Run) -> None:
        assert run.cause is not None
        if run.cause.name in ATTACK_EVENTS:
            self.state.attacker = NOBODY
            self.say(ATTACK_CANCELLED, None, kind="effect")
            return
        card = run.cause.card
        self.agenda[:] = [
            task
            for task in self.agenda
            if not (isinstance(task, Run) and task.scope.source == card)
        ]
        self.move(card, GRAVEYARD)
        self.say(CANCELLED, None, card, "effect")

    # Losing

    def check_end(self) -> None:
        state = self.state
        libraries, (first, second) = state.zones[LIBRARY], state.counters
        if (first["life"] and second["life"] and all(libraries)) or self.outcome:
            return
        losses = {seat: reason for seat in (0, 1) if (reason := self._loss(seat))}
        if len(losses) == self.seats:
            self.finish((), wording.BOTH_LOST)
        elif losses:
            self.put_out(*losses.popitem())

    def _loss(self, seat: int) -> Text | None:
        state = self.state
        if not state.counters[seat]["life"]:
            return wording.NO_LIFE
        empty = not state.zones[LIBRARY][seat] and not state.counters[seat]["without_library"]
        return wording.NO_LIBRARY if empty else None

    # Showing

    def shown_in(self, card: int) -> str:
        state = self.state
        return COMBAT if card in (state.attacker, state.defender) else state.place[card]

    def counter_label(self, counter: str) -> Text:
        if not counter.startswith(mana.UNSPENT):
            return self.COUNTERS[counter]
        return wording.UNSPENT.format(faction=faction_term(counter[len(mana.UNSPENT) :]).label)

    def counters_shown(self, seat: int) -> list[str]:
        counters = self.state.counters[seat]
        unspent = (name for name in counters if name.startswith(mana.UNSPENT) and counters[name])
        return [*self.COUNTERS, *sorted(unspent)]

    def marks(self, card: int) -> dict[str, Text]:
        flags, price = self.state.flags[card], self.definitions[card].price
        marks = {}
        if flags & ATTACKED and card != self.state.attacker:
            marks["attacked"] = wording.HAS_ATTACKED
        if flags & BYPASSING:
            marks["direct"] = wording.BYPASSES
        if flags & FACE_DOWN and card in self.unwatched_traps(self.state.owner[card]):
            marks["by-hand"] = wording.WATCH_IT
        if len(price) > 1 and self.state.place[card] == HAND:
            marks["price"] = price_text(price)
        return marks

    why_not = refusals.why_not


class CarryOut(EffectQuestion, frozen=True):
    """Waits while the active player, who alone may act, carries out a manual Trap."""

    card: int

    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        return [DONE] if match.state.place[self.card] == COMBAT else []

    def rests(self, match: RealmsMatch) -> bool:
        return True

    def answer(self, match: RealmsMatch, move: Any) -> None:
        pass

    def prompt(self, match: RealmsMatch, moves: Sequence[Any]) -> Prompt:
        code = match.state.codes[self.card]
        text = wording.ASK_CARRY_OUT.format(card=mention(code))
        return Prompt(text, [Choice(DONE, wording.CARRIED_OUT, ends=True)], code)


class Bury(Task, frozen=True):
    """A Spell or a Trap leaves the Combat Realm."""

    card: int

    def run(self, match: RealmsMatch) -> None:
        if match.state.place[self.card] == COMBAT:
            match.move(self.card, GRAVEYARD)
