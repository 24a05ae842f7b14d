"""The answers to a prompt as features: what each does, to which cards, and how greedy rates it."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from functools import cache, cached_property, lru_cache
from operator import ne
from typing import Any, Final

from rules.core.bots.coach import Option
from rules.core.learning.features import Candidate, Features, rating
from rules.hero_rush.bots import actions, battles, outcomes, positions, tactics, worth
from rules.hero_rush.bots.positions import POWER, Numbers, floats, one_of
from rules.hero_rush.engine import flags, ordering
from rules.hero_rush.engine.records import ATTACHMENT, FACE_DOWN, NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import HIGHEST_FREE_LEVEL
from rules.hero_rush.engine.zones import BASE, HAND, KEYS, PLACE_OF, SLOTS

VERBS: Final = one_of(
    (
        "mulligan", "keep", "summon", "pay", "place", "deploy", "move", "activate", "end",
        "formation", "done", "attacker", "attack", "hold", "intercept", "pass", "discard",
        "resolve", "choose", "yes", "no", "option",
    )
)  # fmt: skip
SYNONYMS: Final = {"target": "attack", "decline": "no"}
SPENDING: Final = frozenset({"mulligan", "pay", "deploy", "discard"})
# By zone: Vanguard, Flank, Rearguard, Base, hand, deck, and the rest.
AREA: Final = (0, 1, 1, 2, 3, 4, 5, 6, 6, 6, 6)
AREAS: Final = [floats(*[area == other for other in range(7)]) for area in AREA]
# The piles of a move. The last three are for cards that it puts in a row of the battle zone.
SUBJECT, CAUSE, TARGET, SPENT, ROWS = range(5)
PILES: Final = ROWS + 3

NO_CARD: Final[Numbers] = (0.0,) * 28
NO_PLACE: Final[Numbers] = (0.0,) * 6
NO_FIGHT: Final[Numbers] = (0.0,) * 6
NO_SUMMON: Final[Numbers] = (0.0,) * 7
NO_FORMATION: Final[Numbers] = (0.0,) * 23


class Describer:
    """Lives for one decision."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.foes = sorted([state.power[card] for card in state.fighters(1 - seat)])
        self.hand = [state.keys[card] for card in state.zones[HAND + seat]]

    def candidates(self, options: list[Option]) -> list[Candidate]:
        rated = {move: gain for gain, move, _ in options}
        best = max(rated.values())
        alike: dict[Hashable, Any] = {}
        for move in self._sensible_moves():
            likeness = self._likeness(move)
            if move in rated or likeness not in alike:
                alike[likeness] = move
        found = []
        for move in alike.values():
            gain = rated[move] if move in rated else self._like(move, rated)
            found.append(self._candidate(move, rating(gain, best)))
        return found

    def formations(self) -> list[Candidate]:
        """Whole formations, since the moves that lead to one mean nothing alone."""
        state, seat, keys = self.state, self.seat, self.state.keys
        now = [state.zones[at][0] if state.zones[at] else NOBODY for at in SLOTS[seat]]
        looks = {c: () if c == NOBODY else (keys[c], *tactics.unit(state, c)) for c in now}
        alike: dict[Hashable, tuple[int, float, list[int]]] = {}
        for gain, cards in battles.formations(state, seat):
            if state.held == NOBODY or cards.index(state.held) != now.index(state.held):
                a, b, c, d = map(looks.__getitem__, cards)
                shape, moved = (a, min(b, c), max(b, c), d), sum(map(ne, cards, now))
                if shape not in alike or moved < alike[shape][0]:
                    alike[shape] = (moved, gain, cards)
        best = max(gain for _, gain, _ in alike.values())
        enemy = tactics.line(state, 1 - seat)
        needs = tactics.needed(state, seat), tactics.needed(state, 1 - seat)
        found = []
        for _, (_, gain, cards) in sorted(alike.items()):
            front, left, right, rear = map(looks.__getitem__, cards)
            line = positions.line_of(state, cards)
            numbers = rating(gain, best) + _formation(line, enemy, *needs, state.quick_start_range)
            piles = ((), (), (), (), front[:1], left[:1] + right[:1], rear[:1])  # the keys
            found.append(Candidate(step_towards(state, cards), Features(numbers, piles), cards))
        return found

    def _sensible_moves(self) -> Sequence[Any]:
        moves = self.state.moves
        if self.state.activations >= actions.MAX_ACTIVATIONS:
            return [move for move in moves if move[0] != "activate"]
        return moves

    def _likeness(self, move: Any) -> Hashable:
        """The same for two moves that differ only in which copy of a card they take."""
        state = self.state
        if len(move) == 1 or move[0] in ("resolve", "option"):
            return tuple(move)
        if move[-1] in PLACE_OF:
            place = PLACE_OF[move[-1]]
            return move[0], AREA[place >> 1], place & 1
        if move[0] in ("attack", "target"):
            return tuple(move)
        card = state.behind(move[1])
        if not outcomes.has_face(state, card):
            return move[0], state.where[card]
        face = state.keys[card], state.power[card], state.history[card]
        lying = state.where[card], state.form[card], state.host.get(card), state.attached.get(card)
        return move[0], move[2:], face, lying

    def _like(self, move: Any, rated: dict[Any, float]) -> float | None:
        """Greedy rates only one of several slots or face-down payers, as it sees no difference."""
        kinship = self._kinship(move)
        if kinship is None:
            return None
        return next((rated[m] for m in reversed(rated) if self._kinship(m) == kinship), None)

    def _kinship(self, move: Any) -> Hashable:
        if move[-1] in PLACE_OF:
            return move[0], PLACE_OF[move[-1]] >= BASE, PLACE_OF[move[-1]] & 1
        return "pay" if move[0] == "pay" and self.state.form[move[1]] == FACE_DOWN else None

    def _candidate(self, move: Any, opinion: Numbers) -> Candidate:
        state, frame, keys = self.state, self.state.frame, self.state.keys
        verb = SYNONYMS.get(move[0], move[0])
        piles: list[Sequence[str]] = [()] * PILES
        card = self._subject(move)
        place, fight, summon = NO_PLACE, NO_FIGHT, NO_SUMMON
        has_face = card != NOBODY and outcomes.has_face(state, card)
        face = (keys[card],) if has_face else ()
        is_foe = has_face and state.where[card] & 1 != self.seat
        piles[SPENT if verb in SPENDING else TARGET if is_foe else SUBJECT] = face
        if frame and (frame.begun or frame.seat == self.seat):
            piles[CAUSE] = (frame.ability,)
        if verb == "activate":
            piles[CAUSE] = (move[2],)
        elif verb == "resolve":
            piles[CAUSE] = (ordering.waiting_trigger(state, move).ability,)
        elif verb == "summon":
            summon, piles[SPENT] = self._summon(card)
        elif move[-1] in PLACE_OF:
            to = PLACE_OF[move[-1]]
            place = (*AREAS[to >> 1][:4], to & 1 != self.seat, move[-1] == state.target)
            if verb == "place" and to < BASE:
                piles[ROWS + AREA[to >> 1]] = face
        elif verb == "attack":
            place = (*AREAS[state.where[move[-1]] >> 1][:4], 1, 0)
            piles[TARGET], fight = (keys[move[-1]],), self._fight(card, move[-1])
        if verb != "attack" and face and state.target is not None and state.attacker != NOBODY:
            rival = state.attacker if state.where[card] & 1 != state.active else state.target
            fight = self._fight(card, rival) if isinstance(rival, int) else NO_FIGHT
        numbers = [*opinion, *(VERBS.get(verb) or VERBS[""]), *self._card(card, has_face)]
        numbers += place + fight + summon + NO_FORMATION
        numbers.append(int(move[1]) - 1 if verb == "option" else 0)
        return Candidate(move, Features(numbers, piles))

    def _subject(self, move: Any) -> int:
        state = self.state
        if move[0] == "resolve":
            return ordering.waiting_trigger(state, move).source
        if move[0] == "place":
            return state.frame.queue[0] if state.frame else state.held
        if move[0] == "target":
            return state.attacker
        return state.behind(move[1]) if len(move) > 1 and isinstance(move[1], int) else NOBODY

    def _card(self, card: int, has_face: bool) -> Numbers:
        if card == NOBODY:
            return NO_CARD
        state = self.state
        place = state.where[card]
        lying = _lying(place, place & 1 != self.seat, state.form[card])
        if not has_face:
            return lying + NO_CARD[len(lying) :]
        power = state.power[card]
        return (
            *lying,
            *_face(power, state.range[card], state.flags[card], state.level[card]),
            bisect_left(self.foes, power) / 2,
            (len(self.foes) - bisect_right(self.foes, power)) / 2,
            self.hand.count(state.keys[card]) / 2,
            len(state.attached.get(card, ())),
            state.history[card] & (flags.ENTERED | flags.ATTACK_CHANCES) > 0,
        )

    def _fight(self, card: int, rival: int) -> Numbers:
        state = self.state
        lead = state.power[card] - state.power[rival]
        return (
            *(lead > 0, lead == 0, lead < 0, max(-2, min(lead / 2000, 2))),
            *(min(state.power[rival] / POWER, 3), min(state.range[rival], 4) / 2),
        )

    def _summon(self, card: int) -> tuple[Numbers, list[str]]:
        """What it would do and cost, and the cards that would most cheaply pay."""
        state, seat = self.state, self.seat
        is_free = state.level[card] <= HIGHEST_FREE_LEVEL
        cost, payment = (0.0, ()) if is_free else actions.cheapest(self._payers, state.level[card])
        team = state.fighters(seat)
        staying = [other for other in team if other not in payment] if payment else team
        has_slot = len(staying) < len(SLOTS[seat])
        growth = worth.firepower(state, [*staying, card] if has_slot else staying)
        entrance = actions.entrance(state, seat, card)
        return (
            *(min(cost / 2, 3), len(payment) / 3, len(team) - len(staying), has_slot),
            *(growth - worth.firepower(state, team), max(-2, min(entrance, 3)), entrance != 0),
        ), [state.keys[other] for other in payment]

    @cached_property
    def _payers(self) -> tuple[tuple[int, int, float], ...]:
        return actions.payers(self.state, self.seat)


@lru_cache(maxsize=1024)
def _formation(
    line: tactics.Line, enemy: tactics.Line, our_need: int, their_need: int, quick_start: bool
) -> Numbers:
    """All but the rating. It is asked again after every step towards a formation."""
    front, left, right, rear = line
    if right and (not left or right > left):
        left, right = right, left
    foes = sorted([foe[0] for foe in enemy if foe])
    numbers = [*VERBS["formation"], *NO_CARD, *NO_PLACE, *NO_FIGHT, *NO_SUMMON]
    chances: tuple[tactics.Strike, ...] = ()
    for unit, row in zip((front, left, right, rear), tactics.ROW_OF_SLOT, strict=True):
        if unit is None:
            numbers += (0.0, 0.0, 0.0, 0.0)
            continue
        strikes = tactics.strikes(unit, 0 if quick_start else row)
        stronger = len(foes) - bisect_left(foes, unit[0])
        numbers += (1, min(unit[0] / POWER, 3), len(strikes), stronger / 2)
        chances += strikes
    numbers += positions.gain_numbers(tactics.raid(chances, enemy, our_need))
    numbers += (len(chances) / 2, sum([slots for slots, _ in chances]) / 6, 0)
    return (*numbers, *positions.threat(enemy, line, their_need))


@cache
def _lying(place: int, is_foe: bool, form: int) -> Numbers:
    return floats(*AREAS[place >> 1], is_foe, form == FACE_DOWN, form == ATTACHMENT)


@lru_cache(maxsize=1024)
def _face(power: int, reach: int, has: int, level: int) -> Numbers:
    unit = positions.unit_numbers((power, reach, has))
    return floats(*unit, min(level / 4, 3), level > HIGHEST_FREE_LEVEL, has & flags.RESPONSE > 0)


def step_towards(state: State, formation: list[int]) -> Any:
    """The next move on the way to having these cards in the slots."""
    slots = SLOTS[state.active]
    if state.held != NOBODY:
        return "place", KEYS[slots[formation.index(state.held)]]
    for card, place in zip(formation, slots, strict=True):
        if card != NOBODY and state.where[card] != place:
            return "reposition", card
    return state.moves[-1]
