"""Which cards and players a phrase stands for, and what values and conditions come to."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, Event
from rules.core.effects.tree import Amount, Cards, Change, Condition, HandLimit, If, Step, Trigger

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


class Scope(NamedTuple):
    """Whose text is being read: what "this card", "you", "it" and "that player" mean."""

    source: int
    seat: int
    it: tuple[int, ...] = ()
    player: int = NOBODY
    bearer: int = NOBODY  # remembered, for text that works after its bearer has died


def find(match: "EffectMatch", cards: Cards, scope: Scope) -> Sequence[int]:
    """Every card that fits, before any choice among them."""
    state = match.state
    if cards.ref:
        return _referred(match, cards.ref, scope)
    if cards.zone != "play":
        zone = {"deck": match.DECK, "discard": match.DISCARD}.get(cards.zone, HAND)
        among = [card for pile in state.zones[zone] for card in pile]
    elif state.attacker != NOBODY and state.attacker not in state.in_play:
        among = [*state.in_play, state.attacker]
    else:
        among = state.in_play
    return [card for card in among if fits(match, cards, card, scope)]


def _referred(match: "EffectMatch", ref: str, scope: Scope) -> Sequence[int]:
    state = match.state
    if ref == "it":
        return scope.it
    if ref == "implied":
        ref = _implied(match, scope)
    elif ref == "foe":
        ref = "defender" if scope.seat == state.active else "attacker"
    if ref == "self":
        return (scope.source,)
    if ref == "bearer":
        card = state.bearer.get(scope.source, scope.bearer)
    else:
        card = state.attacker if ref == "attacker" else state.defender
    return () if card == NOBODY else (card,)


def _implied(match: "EffectMatch", scope: Scope) -> str:
    """A bare "+2 power" is for the card's bearer, else itself, else its player's fighter."""
    if scope.source in match.state.bearer:
        return "bearer"
    if match.is_in_play(scope.source):
        return "self"
    return "attacker" if scope.seat == match.state.active else "defender"


def fits(
    match: "EffectMatch", cards: Cards, card: int, scope: Scope, past: Event | None = None
) -> bool:
    state = match.state
    owner = past.seat if past else state.owner[card]
    if cards.side and owner != NOBODY and (owner == scope.seat) != (cards.side == "own"):
        return False
    if cards.other and card == scope.source:
        return False
    # Text cannot tell what a face-down card is, or choosing by it would give the card away.
    masked = state.flags[card] & FACE_DOWN
    definition = match.definitions[card]
    for word in cards.words:
        if not _is(match, card, word) and not (past and word in past.was):
            return False
    if cards.any_of and not any(_is(match, card, word) for word in cards.any_of):
        return False
    if cards.labels and (masked or not definition.labels.issuperset(cards.labels)):
        return False
    return not cards.stat or (not masked and cards.bound.holds(match.value(card, cards.stat)))


def _is(match: "EffectMatch", card: int, word: str) -> object:
    state = match.state
    if holds := match.STATES.get(word):
        return holds(state, card)
    if word == match.ZONES[state.place[card]].noun:
        return True
    return not state.flags[card] & FACE_DOWN and word in match.definitions[card].words


def players(match: "EffectMatch", who: str, scope: Scope) -> list[int]:
    """The seats that `who` stands for; for `opponent` and `anyone`, those to choose from."""
    state = match.state
    if who in ("opponent", "opponents", "anyone", "everyone"):
        others = [seat for seat in match.seats_from(scope.seat) if seat != scope.seat]
        return others if who.startswith("opponent") else [*others, scope.seat]
    if who == "you":
        seat = scope.seat
    elif who == "that":
        seat = scope.player
    else:
        seat = state.active if who == "attacker" and state.besieged != NOBODY else state.besieged
    return [] if seat == NOBODY or seat in state.out else [seat]


def amount_of(match: "EffectMatch", amount: Amount, scope: Scope) -> int:
    if amount.each is None:
        return amount.number
    found = find(match, amount.each, scope)
    if not amount.stat:
        return amount.number * len(found)
    face_up = (card for card in found if not match.state.flags[card] & FACE_DOWN)
    return amount.number * sum(match.value(card, amount.stat) for card in face_up)


def is_met(match: "EffectMatch", condition: Condition, scope: Scope) -> bool:
    if condition.test == "life":
        lives = (match.state.counters[s]["life"] for s in players(match, condition.who, scope))
        every = condition.who in ("everyone", "opponents")
        return (all if every else any)(map(condition.bound.holds, lives))
    found = find(match, condition.cards, scope)
    if condition.test == "count":
        return condition.bound.holds(len(found))
    return bool(found) and all(fits(match, condition.like, card, scope) for card in found)


def concerns(match: "EffectMatch", trigger: Trigger, event: Event, scope: Scope) -> bool:
    if trigger.side and (event.seat == scope.seat) != (trigger.side == "own"):
        return False
    if trigger.in_combat and match.state.besieged == NOBODY and match.state.phase != "combat":
        return False
    if trigger.cards is None:
        return True
    if trigger.cards.ref:
        return event.card in _referred(match, trigger.cards.ref, scope)
    return fits(match, trigger.cards, event.card, scope, event)


def total(match: "EffectMatch", card: int, stat: str) -> int:
    """A card's value now, which may be below zero."""
    state, definitions = match.state, match.definitions
    value: int = definitions[card].stats.get(stat, 0)
    for modifier in state.modifiers:
        if modifier.card == card and modifier.stat == stat:
            value += modifier.by
    if stat == "defense":
        value -= state.damage.get(card, 0)
    if match.is_in_play(card):
        for source in state.in_play:
            if definitions[source].constants and match.reaches(source, card):
                value += _bonus(match, source, card, stat)
    return value


def _bonus(match: "EffectMatch", source: int, card: int, stat: str) -> int:
    bonus = 0
    for step, scope in _constants(match, Scope(source, match.state.owner[source])):
        if isinstance(step, Change) and _covers(match, step.cards, card, scope):
            for changed, by in step.stats:
                if changed == stat:
                    bonus += by * amount_of(match, step.times, scope)
    return bonus


def _covers(match: "EffectMatch", cards: Cards, card: int, scope: Scope) -> bool:
    if cards.ref == "attacker" and match.state.besieged != scope.seat:
        return False  # in a passive, "the attacker" is whatever attacks its player
    if cards.ref:
        return card in _referred(match, cards.ref, scope)
    return cards.zone == "play" and fits(match, cards, card, scope)


def _constants(match: "EffectMatch", scope: Scope) -> Iterator[tuple[Step, Scope]]:
    """The steps of a card's passive effects whose conditions hold."""
    if match.state.flags[scope.source] & FACE_DOWN:
        return
    for script in match.definitions[scope.source].constants:
        skipping = 0
        for step, inner in script.steps:
            if skipping:
                skipping -= 1
                continue
            if isinstance(step, If) and not is_met(match, step.condition, scope):
                skipping = inner
            yield step, scope
            if script.says_it:
                scope = _after(match, step, scope)


def _after(match: "EffectMatch", step: Step, scope: Scope) -> Scope:
    if isinstance(step, If) and step.condition.test == "is":
        return scope._replace(it=tuple(find(match, step.condition.cards, scope)))
    if isinstance(step, Change):
        return scope._replace(it=tuple(find(match, step.cards, scope)))
    return scope


def hand_limits(match: "EffectMatch", seat: int) -> Iterator[int]:
    """The hand sizes that a seat's cards give it, the newest first."""
    for source in reversed(match.state.in_play):
        if match.definitions[source].constants and match.state.owner[source] == seat:
            for step, _ in _constants(match, Scope(source, seat)):
                if isinstance(step, HandLimit):
                    yield step.size
