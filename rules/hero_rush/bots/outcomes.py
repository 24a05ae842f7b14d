"""What one action of an effect is worth on one card, to the player whose effect it is."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from rules.hero_rush.bots import changes, guessing, tactics, worth
from rules.hero_rush.engine import flags
from rules.hero_rush.engine.definitions import Definition
from rules.hero_rush.engine.records import CHARACTER, FACE_DOWN, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, DECK, HAND, SLOTS
from rules.hero_rush.text import tree

Outcome = Callable[[State, Scope, int], float]

SMALL_FAVOUR: Final = 0.15  # for whatever is not worked out in numbers
_STAT_POSITIONS: Final = {"power": 0, "range": 1}


def signed(state: State, scope: Scope, card: int, gain: float) -> float:
    """A gain for the card's side, as the effect's player sees it."""
    return gain if state.where[card] & 1 == scope.seat else -gain


def has_face(state: State, card: int) -> bool:
    """Whether the player who is deciding can read the card."""
    place = state.where[card]
    if place < DECK and place & 1 == state.to_act:
        return True
    return state.to_act is not None and state.sees(state.to_act, card)


def lying(state: State, card: int) -> float:
    return worth.as_it_lies(state, state.to_act or 0, card)


def sending(to: tree.Place, face_down: bool = False) -> Outcome:
    def outcome(state: State, scope: Scope, card: int) -> float:
        place = state.where[card]
        loss = lying(state, card) - changes.of_leaving(state, card)
        if place & ~1 == DECK:
            loss += worth.thinning(state, place & 1, 1)
        side = {"you": scope.seat, "enemy": 1 - scope.seat}.get(to.side, place & 1)
        gain = worth.SET_CARD if face_down else _arriving(state, card, to.zone, side)
        return (gain if side == scope.seat else -gain) - signed(state, scope, card, loss)

    return outcome


def _arriving(state: State, card: int, zone: tree.Zone, side: int) -> float:
    if zone in ("retreat", "void", "deck", "deck_top", "deck_bottom"):
        return 0
    if not has_face(state, card):
        return worth.UNSEEN_CARD
    if zone == "hand":
        return worth.in_hand(state, card)
    fights = zone != "base" and state.free(SLOTS[side])
    return worth.fighter(state, card) * (1 if fights else worth.IN_RESERVE)


def _turning_over(state: State, scope: Scope, card: int) -> float:
    if state.form[card] != FACE_DOWN:
        return signed(state, scope, card, worth.SET_CARD - lying(state, card))
    face_up = _arriving(state, card, "base", 0)
    return signed(state, scope, card, face_up - worth.SET_CARD)


def _crossing(state: State, scope: Scope, card: int) -> float:
    if state.form[card] != CHARACTER:
        return 0
    gap = worth.fighter(state, card) * (1 - worth.IN_RESERVE) + 0.2
    if state.where[card] < BASE:
        return signed(state, scope, card, changes.of_leaving(state, card) - gap)
    return signed(state, scope, card, gap if state.free(SLOTS[state.where[card] & 1]) else 0)


def neutral(state: State, scope: Scope, card: int) -> float:
    return 0


def mightiest(state: State, scope: Scope, card: int) -> float:
    """For a card that is only named, which is mostly to take a number from it."""
    return worth.fighter(state, card) / 100 if has_face(state, card) else 0


ACTS: Final[dict[str, Outcome]] = {
    **dict.fromkeys(("retreat", "trim", "discard"), sending(tree.Place("own", "retreat"))),
    **dict.fromkeys(("cover", "flip", "turn_over"), _turning_over),
    **dict.fromkeys(("reveal", "look", "battle_move"), neutral),
    "base_move": _crossing,
}


def giving(grants: tuple[tree.Grant, ...], lasting: bool) -> Outcome:
    numbers, gained, favours = [], 0, 0
    for grant in grants:
        match grant:
            case tree.Add(stat, amount) | tree.Become(stat, amount) if stat in _STAT_POSITIONS:
                adds = isinstance(grant, tree.Add)
                numbers.append((_STAT_POSITIONS[stat], adds, guessing.quantity(amount)))
            case tree.Gain(keyword):
                gained |= flags.KEYWORDS[keyword]
            case tree.SecondAttack():
                gained |= flags.SECOND_ATTACK
            case tree.Cannot("attack" | "attack_opening" as what):
                gained |= flags.BANS[what]
            case tree.Cannot("be_attacked") | tree.Stays() | tree.Immune() | tree.Borrow():
                favours += 1
            case tree.Cannot() | tree.Lose() | tree.AttackOnly():
                favours -= 1

    def outcome(state: State, scope: Scope, card: int) -> float:
        if not has_face(state, card):
            return 0
        values = [state.power[card], state.range[card]]
        for position, adds, amount in numbers:
            values[position] = max(0, values[position] * adds + amount(state, scope))
        new = (values[0], values[1], state.flags[card] | gained)
        gain = changes.of_becoming(state, card, new, lasting) + SMALL_FAVOUR * favours
        return signed(state, scope, card, gain)

    return outcome


def attaching(state: State, scope: Scope, card: int) -> float:
    """For the card that becomes an attachment. One that only changes host gains nothing."""
    return signed(state, scope, card, worth.ATTACHED_CARD - lying(state, card) - 0.1)


def hosting(state: State, scope: Scope, host: int) -> float:
    """For the host of the effect's own card, which is the usual attachment."""
    if scope.source in state.host or host == scope.source:
        return signed(state, scope, host, 0.01)
    gifts = _gifts_to_host(state.definitions[scope.source])
    usual = signed(state, scope, host, worth.fighter(state, host) / 20)
    return usual + sum(gift(state, scope, host) for gift in gifts)


@lru_cache(maxsize=512)
def _gifts_to_host(printed: Definition) -> list[Outcome]:
    return [
        giving(node.grants, lasting=True)
        for ability in printed.abilities
        if ability.kind == "continuous"
        for node in tree.walk(ability.tree)
        if isinstance(node, tree.Give) and tree.HostOf(tree.This()) in tree.walk(node.cards)
    ]


def swapping(state: State, scope: Scope, card: int) -> float:
    """For either card of a swap: the better one should end up in the battle zone."""
    if not has_face(state, card):
        return 0
    place = state.where[card]
    gain = worth.fighter(state, card) * (0.6 if place < HAND + 2 else 1)
    if place >= BASE or state.form[card] != CHARACTER:
        return signed(state, scope, card, gain)
    is_lost = card == state.target and changes.is_fighting(state) and changes.at_stake(state) > 0
    return signed(state, scope, card, 0.3 * is_lost - gain)


def aiming(state: State, target: int | str) -> float:
    """What the attacker of the battle in progress would gain from this target."""
    defender = tactics.unit(state, target) if isinstance(target, int) else None
    attacker = tactics.unit(state, state.attacker)
    return tactics.clash(attacker, defender, tactics.needed(state, state.active))[0]
