"""A game of Supers: what its cards can reach, and how they and their players leave."""

from collections.abc import Sequence
from typing import Any

from rules.core.effects import phrases
from rules.core.effects.agenda import Happening, Task
from rules.core.effects.board import FACE_DOWN, HAND, NOBODY, Waiting
from rules.core.effects.design import Script
from rules.core.effects.machine import EffectMatch
from rules.core.effects.responding import last_words
from rules.core.effects.running import Run
from rules.core.effects.verbs import COMMON_STATES, COMMON_VERBS, Verb
from rules.core.views import Counter, Move
from rules.core.wording import Text
from rules.supers.engine import refusals, wording
from rules.supers.engine.zones import (
    ACTION,
    DECK,
    DEFENSES,
    DISCARD,
    FALLEN,
    GROUNDS,
    ZONES,
)
from rules.supers.terms import BATTLEGROUND, CHAMPION, POWER_KINDS


def _flipping(from_face_down: bool | None) -> Verb:
    def allows(match: "SupersMatch", card: int) -> bool:
        board = match.board
        if board.place[card] not in (DEFENSES, CHAMPION) or card in (
            board.attacker,
            board.defender,
        ):
            return False
        return from_face_down in (None, bool(board.flags[card] & FACE_DOWN))

    return Verb(wording.ASK_FLIP, allows, lambda match, card, seat, amount: match.flip(card))


def _revive(match: "SupersMatch", card: int, seat: int, amount: int) -> None:
    match.move(card, DEFENSES, seat)
    match.tell(phrases.REVIVES, seat, card, "effect")


class SupersMatch(EffectMatch):
    ZONES = ZONES
    DECK = DECK
    DISCARD = DISCARD
    PHASES = wording.PHASES
    COUNTERS = wording.COUNTERS
    FLAGS = {"face_down": FACE_DOWN}
    USUAL_FLAGS = {DEFENSES: FACE_DOWN, CHAMPION: FACE_DOWN}
    STATS = ("power",)
    FIGHTERS = (*POWER_KINDS, CHAMPION)
    LASTS = "action"
    STATES = COMMON_STATES | {
        "attacking": lambda board, card: card == board.attacker,
        "defending": lambda board, card: card == board.defender,
        "fighter": lambda board, card: card in (board.attacker, board.defender),
    }
    VERBS = COMMON_VERBS | {
        "flip": _flipping(None),
        "flip-up": _flipping(True),
        "flip-down": _flipping(False),
        "revive": Verb(
            phrases.ASK_REVIVE, lambda match, card: match.board.place[card] == DISCARD, _revive
        ),
        "fortify": Verb(
            wording.ASK_FORTIFY,
            lambda match, card: match.board.place[card] in (HAND, DISCARD, DECK),
            lambda match, card, seat, amount: match.fortify(card, seat),
        ),
        "replace": Verb(
            wording.ASK_REPLACE,
            lambda match, card: match.board.place[card] == BATTLEGROUND,
            lambda match, card, seat, amount: match.replace_battleground(card),
        ),
    }

    # Skills

    def activate(self, card: int, scripts: Sequence[Script]) -> None:
        """Use skills: a Delayed one waits for Phase 3, and the others come next."""
        board, runs = self.board, []
        for script in scripts:
            if script.mode == "delayed":
                board.waiting.append(
                    Waiting(card, board.codes[card], script.index, board.owner[card])
                )
            else:
                runs.append(Run.of(self, card, script))
        self.push(*runs)
        self.warn_if_manual(card)

    def can_use(self, card: int, scripts: Sequence[Script]) -> bool:
        in_combat = self.board.besieged != NOBODY
        return any(
            (in_combat or not script.needs_combat)
            and (script.mode == "delayed" or Run.of(self, card, script).can_start(self))
            for script in scripts
        )

    def hidden_from_others(self, seat: int) -> list[int]:
        """The cards that could be a seat's Instants: its hand and its face-down Champion."""
        board = self.board
        champions = (card for card in board.zones[CHAMPION][seat] if board.flags[card] & FACE_DOWN)
        return [*board.zones[HAND][seat], *champions]

    def instants(self, seat: int) -> list[Move]:
        designs = self.designs
        return [
            ("instant", card)
            for card in self.hidden_from_others(seat)
            if (designs[card].fast and self.can_use(card, designs[card].fast))
            or designs[card].is_manual_instant
        ]

    def flip(self, card: int) -> None:
        board = self.board
        if board.flags[card] & FACE_DOWN:
            board.flags[card] = 0
            self.tell(wording.FLIPS_UP, board.owner[card], card)
            if self.may_respond():
                self.activate(card, self.designs[card].on_flip)
        else:
            self.tell(wording.FLIPS_DOWN, board.owner[card], card)
            board.flags[card] = FACE_DOWN
            board.seen[card] = (1 << self.seats) - 1  # everyone saw it go down

    def fortify(self, card: int, seat: int) -> None:
        self.move(card, DEFENSES, seat, FACE_DOWN)
        self.tell(wording.PLACES, seat, card)

    def draw_battleground(self, seat: int) -> None:
        if grounds := self.board.pile(GROUNDS, seat):
            card = grounds[-1]
            self.move(card, BATTLEGROUND, seat)
            self.tell(wording.ENTERS, seat, card)
            self.warn_if_manual(card)

    def replace_battleground(self, card: int) -> None:
        """The old one goes under the Battleground deck."""
        seat, grounds = self.board.owner[card], self.board.pile(GROUNDS, NOBODY)
        self.move(card, GROUNDS)
        grounds.insert(0, grounds.pop())
        self.draw_battleground(seat)

    def slow_card(self) -> int:
        """The card whose Slow skill has been used and has not yet begun to work."""
        return next((task.card for task in self.agenda if isinstance(task, Takes)), NOBODY)

    def cancellable(self, what: str, run: Run) -> bool:
        return (what != "ability" and self.board.attacker != NOBODY) or (
            what != "attack" and self.slow_card() != NOBODY
        )

    def cancel(self, what: str, run: Run) -> None:
        if self.board.attacker != NOBODY:
            self.board.attacker = NOBODY
            self.tell(phrases.ATTACK_CANCELLED, None, kind="effect")
        else:
            self.tell(phrases.CANCELLED, None, self.slow_card(), "effect")
            self.agenda[:] = [task for task in self.agenda if not isinstance(task, Takes)]

    # Reach

    def reaches(self, source: int, card: int) -> bool:
        """A Battleground holds its player's cards, but an attacker has gone to the defender's."""
        board = self.board
        if board.place[source] != BATTLEGROUND:
            return True
        ground = board.besieged if card == board.attacker else board.owner[card]
        return board.owner[source] == ground

    def listens(self, source: int, happening: Happening) -> bool:
        board = self.board
        if board.place[source] == BATTLEGROUND:
            ground = happening.seat if board.besieged == NOBODY else board.besieged
            return board.owner[source] == ground
        return not board.flags[source] & FACE_DOWN

    def targets(self, seat: int) -> list[int]:
        zones = self.board.zones
        opponents = self.seats_from(seat)[1:]
        return [card for s in opponents for card in zones[DEFENSES][s] or zones[CHAMPION][s]]

    # Leaving

    def top_card(self, seat: int) -> int | None:
        deck, spent = self.board.pile(DECK, seat), self.board.pile(DISCARD, seat)
        if not deck and spent:
            for card in spent[:]:
                self.move(card, DECK)
            # These ids have been seen, so the cards are dealt out among them again.
            codes = [self.board.codes[card] for card in deck]
            self.shuffle(codes)
            self.rename(deck, codes)
            self.tell(wording.RESHUFFLED, None)
        return super().top_card(seat)

    def can_leave_play(self, card: int) -> bool:
        board = self.board
        shielded = board.place[card] == CHAMPION and board.zones[DEFENSES][board.owner[card]]
        return self.is_in_play(card) and not shielded

    def destroy(self, card: int) -> None:
        board = self.board
        seat, zone = board.owner[card], board.place[card]
        if zone == CHAMPION:
            self.put_out(seat, wording.CHAMPION_BEATEN)
            return
        death = Happening("dies", card, seat, ("defense",) if zone == DEFENSES else ())
        parting = last_words(self, [card], death) if zone != ACTION else []
        self.move(card, FALLEN if zone == BATTLEGROUND else DISCARD)
        self.tell(phrases.DESTROYED, seat, card)
        self.announce(death, heard=(card,))
        self.push(*parting)

    def check_end(self) -> None:
        board = self.board
        defenses, champions = board.zones[DEFENSES], board.zones[CHAMPION]
        if board.phase == "setup" or self.outcome or all(defenses):
            return
        bare = [seat for seat in self.seats_from(0) if not defenses[seat] and not champions[seat]]
        if bare:
            board.out += bare[1:]  # they fall together, so none of them outlasts the others
            self.put_out(bare[0], wording.NO_DEFENSES)
            for seat in bare[1:]:
                self._clear_away(seat)

    def put_out(self, seat: int, reason: Text) -> None:
        self.board.out.append(seat)
        self._clear_away(seat)
        reason = reason.format(player=seat + 1)
        self.tell(reason, None)
        if len(left := self.seats_from(0)) <= 1:
            self.finish(left, reason)

    def _clear_away(self, seat: int) -> None:
        for name, zone in ZONES.items():
            for card in () if zone.shared else self.board.zones[name][seat][:]:
                self.move(card, FALLEN if name in (CHAMPION, BATTLEGROUND) else DISCARD)

    # Showing

    def kind_of_pile(self, card: int) -> object:
        kind = self.designs[card].kind
        return POWER_KINDS if kind in POWER_KINDS else kind

    def counters_shown(self, seat: int) -> list[Counter]:
        counters = self.board.counters[seat]
        return [
            Counter(name, label, seat, counters[name])
            for name, label in self.COUNTERS.items()
            if counters[name] or (name != "edge" and seat == self.board.active)
        ]

    def marks(self, card: int) -> dict[str, Text]:
        waits = any(waiting.source == card for waiting in self.board.waiting)
        return {"delayed": wording.WAITS} if waits else {}

    def why_not(self, seat: int, move: Any) -> Text:
        return refusals.explain(self, seat, move) or super().why_not(seat, move)


class Takes(Task, frozen=True):
    """A slow action takes effect, once every player has had the chance to answer it."""

    card: int

    def run(self, match: SupersMatch) -> None:
        zone, design = match.board.place[self.card], match.designs[self.card]
        if zone in (ACTION, CHAMPION):
            match.activate(self.card, design.on_flip if zone == CHAMPION else design.slow)
