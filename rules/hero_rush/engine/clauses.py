"""Questions that the rules put to the modifiers which are more than a number or a flag."""

from rules.hero_rush.engine.flags import UNIQUE
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY, Cause, Event, Modifier, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND


def on_card(state: State, card: int, how: str) -> list[Modifier]:
    return [m for m in state.clauses if m.card == card and m.how == how]


def holds(state: State, modifier: Modifier, subject: object) -> bool:
    """Whether a modifier's clause covers a card, a target or a cause. No clause covers all."""
    clause = modifier.clause
    if clause is None:
        return True
    scope = Scope(modifier.source, modifier.seat, None, dict(clause.bound))
    return state.pool_definitions.clauses[clause.name].holds(state, scope, subject)


def forbidding(state: State, seat: int, what: str, card: int) -> Modifier | None:
    """The modifier, if any, that stops a seat from doing this with a card."""
    for modifier in state.clauses:
        if modifier.how == what and modifier.value == seat and holds(state, modifier, card):
            return modifier
    return None


def permitted(state: State, seat: int, what: str, cards: list[int]) -> list[int]:
    return [card for card in cards if not forbidding(state, seat, what, card)]


def shielded(state: State, card: int, how: str, cause: Cause, verb: str = "") -> bool:
    """Whether a card is "immune" to a cause, or "stays" when that would retreat or `verb` it."""
    if how not in state.clause_kinds or (how == "immune" and card == cause.source):
        return False
    for modifier in state.clauses:
        if modifier.card == card and modifier.how == how and modifier.stat == verb:
            place = state.where[card]
            if holds(state, modifier, Event(how, card, place, place, cause=cause)):
                return True
    return False


def namesake(state: State, card: int, seat: int, leaving: int = NOBODY) -> int:
    """The card on a seat's field that keeps this one off it under Unique, or NOBODY."""
    flags = state.flags
    if not (flags[card] & UNIQUE or state.clauses):
        return NOBODY
    where = state.where
    for other in state.index.named(state.definitions[card].name):
        if (
            where[other] < HAND
            and where[other] & 1 == seat
            and other not in (card, leaving)
            and state.form[other] != FACE_DOWN
            and (flags[card] | flags[other]) & UNIQUE
        ):
            return other
    return NOBODY
