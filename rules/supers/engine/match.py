"""A game of Supers: what its cards can reach, and how they and their players leave."""

from collections.abc import Sequence

from rules.core.agenda import Task
from rules.core.effects import free_moves
from rules.core.effects.definitions import Script
from rules.core.effects.match import EffectMatch
from rules.core.effects.running import Run
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, Delayed, Event
from rules.core.effects.tree import NEXT_ATTACK
from rules.core.effects.triggers import death_responses
from rules.core.effects.verbs import COMMON_STATES, COMMON_VERBS, Verb
from rules.core.effects.wording import ASK_REVIVE, ATTACK_CANCELLED, CANCELLED, DESTROYED, REVIVES
from rules.core.views import Move
from rules.core.wording import Text
from rules.supers.engine import refusals, wording
from rules.supers.engine.zones import ACTION, DECK, DEFENSES, DISCARD, FALLEN, GROUNDS, ZONES
from rules.supers.terms import BATTLEGROUND, CHAMPION, EDGE, POWER_KINDS


def _flipping(from_face_down: bool | None) -> Verb:
    def allows(match: "SupersMatch", card: int) -> bool:
        state = match.state
        is_fighting = card in (state.attacker, state.defender)
        if is_fighting or state.place[card] not in (DEFENSES, CHAMPION):
            return False
        return from_face_down in (None, bool(state.flags[card] & FACE_DOWN))

    return Verb(wording.ASK_FLIP, allows, lambda match, card, seat, amount: match.flip(card))


def _revive(match: "SupersMatch", card: int, seat: int, amount: int) -> None:
    match.move(card, DEFENSES, seat)
    match.say(REVIVES, seat, card, "effect")


class SupersMatch(EffectMatch):
    ZONES = ZONES
    DECK = DECK
    DISCARD = DISCARD
    PHASES = wording.PHASES
    COUNTERS = wording.COUNTERS
    SIGNED = (EDGE,)
    FLAGS = {"face_down": FACE_DOWN}
    USUAL_FLAGS = {DEFENSES: FACE_DOWN, CHAMPION: FACE_DOWN}
    STATS = ("power",)
    FIGHTERS = (*POWER_KINDS, CHAMPION)
    FREE_MOVES = free_moves.declare(STATS, COUNTERS, Text("Flip", "翻面"))
    LASTS = "action"
    STATES = COMMON_STATES | {
        "attacking": lambda state, card: card == state.attacker,
        "defending": lambda state, card: card == state.defender,
        "fighter": lambda state, card: card in (state.attacker, state.defender),
    }
    VERBS = COMMON_VERBS | {
        "flip": _flipping(None),
        "flip-up": _flipping(True),
        "flip-down": _flipping(False),
        "revive": Verb(ASK_REVIVE, lambda match, card: match.state.place[card] == DISCARD, _revive),
        "fortify": Verb(
            wording.ASK_FORTIFY,
            lambda match, card: match.state.place[card] in (HAND, DISCARD, DECK),
            lambda match, card, seat, amount: match.fortify(card, seat),
        ),
        "replace": Verb(
            wording.ASK_REPLACE,
            lambda match, card: match.state.place[card] == BATTLEGROUND,
            lambda match, card, seat, amount: match.replace_battleground(card),
        ),
    }

    def gain(self, seat: int, counter: str, amount: int) -> None:
        super().gain(seat, EDGE if counter == NEXT_ATTACK else counter, amount)

    # Skills

    def activate(self, card: int, scripts: Sequence[Script]) -> None:
        """Use skills: a Delayed one waits for Phase 3, and the others come next."""
        state, runs = self.state, []
        for script in scripts:
            if script.mode == "delayed":
                state.waiting.append(
                    Delayed(card, state.codes[card], script.index, state.owner[card])
                )
            else:
                runs.append(Run.of(self, card, script))
        self.push(*runs)
        self.warn_if_manual(card)

    def can_use(self, card: int, scripts: Sequence[Script]) -> bool:
        in_combat = self.state.besieged != NOBODY
        return any(
            (in_combat or not script.needs_combat)
            and (script.mode == "delayed" or Run.of(self, card, script).can_start(self))
            for script in scripts
        )

    def hidden_from_others(self, seat: int) -> list[int]:
        """The cards that could be a seat's Instants: its hand and its face-down Champion."""
        state = self.state
        champions = (card for card in state.zones[CHAMPION][seat] if state.flags[card] & FACE_DOWN)
        return [*state.zones[HAND][seat], *champions]

    def instants(self, seat: int) -> list[Move]:
        definitions = self.definitions
        return [
            ("instant", card)
            for card in self.hidden_from_others(seat)
            if (definitions[card].fast and self.can_use(card, definitions[card].fast))
            or definitions[card].is_manual_instant
        ]

    def flip(self, card: int) -> None:
        state = self.state
        if state.flags[card] & FACE_DOWN:
            state.flags[card] = 0
            self.say(wording.FLIPS_UP, state.owner[card], card)
            if self.may_respond():
                self.activate(card, self.definitions[card].on_flip)
        else:
            self.say(wording.FLIPS_DOWN, state.owner[card], card)
            state.flags[card] = FACE_DOWN
            state.seen[card] = (1 << self.seats) - 1  # everyone saw it go down

    def fortify(self, card: int, seat: int) -> None:
        self.move(card, DEFENSES, seat, FACE_DOWN)
        self.say(wording.PLACES, seat, card)

    def draw_battleground(self, seat: int) -> None:
        if grounds := self.state.pile(GROUNDS, seat):
            card = grounds[-1]
            self.move(card, BATTLEGROUND, seat)
            self.say(wording.ENTERS, seat, card)
            self.warn_if_manual(card)

    def replace_battleground(self, card: int) -> None:
        """The old one goes under the Battleground deck."""
        seat, grounds = self.state.owner[card], self.state.pile(GROUNDS, NOBODY)
        self.move(card, GROUNDS)
        grounds.insert(0, grounds.pop())
        self.draw_battleground(seat)

    def slow_card(self) -> int:
        """The card whose Slow skill has been used and has not yet begun to work."""
        return next((task.card for task in self.agenda if isinstance(task, TakeEffect)), NOBODY)

    def cancellable(self, what: str, run: Run) -> bool:
        return (what != "ability" and self.state.attacker != NOBODY) or (
            what != "attack" and self.slow_card() != NOBODY
        )

    def cancel(self, what: str, run: Run) -> None:
        if self.state.attacker != NOBODY:
            self.state.attacker = NOBODY
            self.say(ATTACK_CANCELLED, None, kind="effect")
        else:
            self.say(CANCELLED, None, self.slow_card(), "effect")
            self.agenda[:] = [task for task in self.agenda if not isinstance(task, TakeEffect)]

    # Reach

    def reaches(self, source: int, card: int) -> bool:
        """A Battleground holds its player's cards, but an attacker has gone to the defender's."""
        state = self.state
        if state.place[source] != BATTLEGROUND:
            return True
        ground = state.besieged if card == state.attacker else state.owner[card]
        return state.owner[source] == ground

    def listens(self, source: int, event: Event) -> bool:
        state = self.state
        if state.place[source] == BATTLEGROUND:
            ground = event.seat if state.besieged == NOBODY else state.besieged
            return state.owner[source] == ground
        return not state.flags[source] & FACE_DOWN

    def targets(self, seat: int) -> list[int]:
        zones = self.state.zones
        opponents = self.seats_from(seat)[1:]
        return [card for s in opponents for card in zones[DEFENSES][s] or zones[CHAMPION][s]]

    # Leaving

    def top_card(self, seat: int) -> int | None:
        deck, spent = self.state.pile(DECK, seat), self.state.pile(DISCARD, seat)
        if not deck and spent:
            for card in spent[:]:
                self.move(card, DECK)
            # These ids have been seen, so the cards are dealt out among them again.
            codes = [self.state.codes[card] for card in deck]
            self.shuffle(codes)
            self.rename(deck, codes)
            self.say(wording.RESHUFFLED, None)
        return super().top_card(seat)

    def can_leave_play(self, card: int) -> bool:
        state = self.state
        shielded = state.place[card] == CHAMPION and state.zones[DEFENSES][state.owner[card]]
        return self.is_in_play(card) and not shielded

    def destroy(self, card: int) -> None:
        state = self.state
        seat, zone = state.owner[card], state.place[card]
        if zone == CHAMPION:
            self.put_out(seat, wording.CHAMPION_BEATEN)
            return
        death = Event("dies", card, seat, ("defense",) if zone == DEFENSES else ())
        parting = death_responses(self, [card], death) if zone != ACTION else []
        self.move(card, FALLEN if zone == BATTLEGROUND else DISCARD)
        self.say(DESTROYED, seat, card)
        self.announce(death, heard=(card,))
        self.push(*parting)

    def check_end(self) -> None:
        state = self.state
        defenses, champions = state.zones[DEFENSES], state.zones[CHAMPION]
        if state.phase == "setup" or self.outcome or all(defenses):
            return
        bare = [seat for seat in self.seats_from(0) if not defenses[seat] and not champions[seat]]
        if bare:
            state.out += bare[1:]  # they fall together, so none of them outlasts the others
            self.put_out(bare[0], wording.NO_DEFENSES)
            for seat in bare[1:]:
                self._clear_away(seat)

    def put_out(self, seat: int, reason: Text) -> None:
        self.state.out.append(seat)
        self._clear_away(seat)
        super().put_out(seat, reason)

    def _clear_away(self, seat: int) -> None:
        for name, zone in ZONES.items():
            for card in () if zone.shared else self.state.zones[name][seat][:]:
                self.move(card, FALLEN if name in (CHAMPION, BATTLEGROUND) else DISCARD)

    # Showing

    def kind_of_pile(self, card: int) -> object:
        kind = self.definitions[card].kind
        return POWER_KINDS if kind in POWER_KINDS else kind

    def counters_shown(self, seat: int) -> list[str]:
        counters, is_active = self.state.counters[seat], seat == self.state.active
        return [name for name in self.COUNTERS if counters[name] or (name != EDGE and is_active)]

    def marks(self, card: int) -> dict[str, Text]:
        waits = any(waiting.source == card for waiting in self.state.waiting)
        return {"delayed": wording.WAITS} if waits else {}

    why_not = refusals.why_not


class TakeEffect(Task, frozen=True, tag="Takes"):
    """A slow action takes effect, once every player has had the chance to answer it."""

    card: int

    def run(self, match: SupersMatch) -> None:
        zone, definition = match.state.place[self.card], match.definitions[self.card]
        if zone in (ACTION, CHAMPION):
            match.activate(self.card, definition.on_flip if zone == CHAMPION else definition.slow)
