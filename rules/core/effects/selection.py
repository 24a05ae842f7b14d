"""Which cards and players a phrase stands for, and what values and conditions come to."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.core.effects.agenda import Happening
from rules.core.effects.board import FACE_DOWN, HAND, NOBODY
from rules.core.effects.tree import Amount, Cards, Change, Condition, Event, HandLimit, If, Step

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch


class Speaker(NamedTuple):
    """Whose text is being read: what "this card", "you", "it" and "that player" mean."""

    source: int
    seat: int
    it: tuple[int, ...] = ()
    player: int = NOBODY
    bearer: int = NOBODY  # remembered, for text that works after its bearer has died


def find(match: "EffectMatch", cards: Cards, speaker: Speaker) -> Sequence[int]:
    """Every card that fits, before any choice among them."""
    board = match.board
    if cards.ref:
        return _referred(match, cards.ref, speaker)
    if cards.zone != "play":
        zone = {"deck": match.DECK, "discard": match.DISCARD}.get(cards.zone, HAND)
        among = [card for pile in board.zones[zone] for card in pile]
    elif board.attacker != NOBODY and board.attacker not in board.in_play:
        among = [*board.in_play, board.attacker]
    else:
        among = board.in_play
    return [card for card in among if fits(match, cards, card, speaker)]


def _referred(match: "EffectMatch", ref: str, speaker: Speaker) -> Sequence[int]:
    board = match.board
    if ref == "it":
        return speaker.it
    if ref == "implied":
        ref = _implied(match, speaker)
    elif ref == "foe":
        ref = "defender" if speaker.seat == board.active else "attacker"
    if ref == "self":
        return (speaker.source,)
    if ref == "bearer":
        card = board.bearer.get(speaker.source, speaker.bearer)
    else:
        card = board.attacker if ref == "attacker" else board.defender
    return () if card == NOBODY else (card,)


def _implied(match: "EffectMatch", speaker: Speaker) -> str:
    """A bare "+2 power" is for the card's bearer, else itself, else its player's fighter."""
    if speaker.source in match.board.bearer:
        return "bearer"
    if match.is_in_play(speaker.source):
        return "self"
    return "attacker" if speaker.seat == match.board.active else "defender"


def fits(
    match: "EffectMatch", cards: Cards, card: int, speaker: Speaker, past: Happening | None = None
) -> bool:
    board = match.board
    owner = past.seat if past else board.owner[card]
    if cards.side and owner != NOBODY and (owner == speaker.seat) != (cards.side == "own"):
        return False
    if cards.other and card == speaker.source:
        return False
    # Text cannot tell what a face-down card is, or choosing by it would give the card away.
    masked = board.flags[card] & FACE_DOWN
    design = match.designs[card]
    for word in cards.words:
        if not _is(match, card, word) and not (past and word in past.was):
            return False
    if cards.any_of and not any(_is(match, card, word) for word in cards.any_of):
        return False
    if cards.labels and (masked or not design.labels.issuperset(cards.labels)):
        return False
    return not cards.stat or (not masked and cards.bound.holds(match.value(card, cards.stat)))


def _is(match: "EffectMatch", card: int, word: str) -> object:
    board = match.board
    if state := match.STATES.get(word):
        return state(board, card)
    if word == match.ZONES[board.place[card]].noun:
        return True
    return not board.flags[card] & FACE_DOWN and word in match.designs[card].words


def players(match: "EffectMatch", who: str, speaker: Speaker) -> list[int]:
    """The seats that `who` stands for; for `opponent` and `anyone`, those to choose from."""
    board = match.board
    if who in ("opponent", "opponents", "anyone", "everyone"):
        others = [seat for seat in match.seats_from(speaker.seat) if seat != speaker.seat]
        return others if who.startswith("opponent") else [*others, speaker.seat]
    if who == "you":
        seat = speaker.seat
    elif who == "that":
        seat = speaker.player
    else:
        seat = board.active if who == "attacker" and board.besieged != NOBODY else board.besieged
    return [] if seat == NOBODY or seat in board.out else [seat]


def amount_of(match: "EffectMatch", amount: Amount, speaker: Speaker) -> int:
    if amount.each is None:
        return amount.number
    found = find(match, amount.each, speaker)
    if not amount.stat:
        return amount.number * len(found)
    face_up = (card for card in found if not match.board.flags[card] & FACE_DOWN)
    return amount.number * sum(match.value(card, amount.stat) for card in face_up)


def is_met(match: "EffectMatch", condition: Condition, speaker: Speaker) -> bool:
    if condition.test == "life":
        lives = (match.board.counters[s]["life"] for s in players(match, condition.who, speaker))
        every = condition.who in ("everyone", "opponents")
        return (all if every else any)(map(condition.bound.holds, lives))
    found = find(match, condition.cards, speaker)
    if condition.test == "count":
        return condition.bound.holds(len(found))
    return bool(found) and all(fits(match, condition.like, card, speaker) for card in found)


def concerns(match: "EffectMatch", event: Event, happening: Happening, speaker: Speaker) -> bool:
    if event.side and (happening.seat == speaker.seat) != (event.side == "own"):
        return False
    if event.in_combat and match.board.besieged == NOBODY and match.board.phase != "combat":
        return False
    if event.cards is None:
        return True
    if event.cards.ref:
        return happening.card in _referred(match, event.cards.ref, speaker)
    return fits(match, event.cards, happening.card, speaker, happening)


def total(match: "EffectMatch", card: int, stat: str) -> int:
    """A card's value now, which may be below zero."""
    board, designs = match.board, match.designs
    value: int = designs[card].stats.get(stat, 0)
    for mod in board.mods:
        if mod.card == card and mod.stat == stat:
            value += mod.by
    if stat == "defense":
        value -= board.damage.get(card, 0)
    if match.is_in_play(card):
        for source in board.in_play:
            if designs[source].constants and match.reaches(source, card):
                value += _bonus(match, source, card, stat)
    return value


def _bonus(match: "EffectMatch", source: int, card: int, stat: str) -> int:
    bonus = 0
    for step, speaker in _constants(match, Speaker(source, match.board.owner[source])):
        if isinstance(step, Change) and _covers(match, step.cards, card, speaker):
            for changed, by in step.stats:
                if changed == stat:
                    bonus += by * amount_of(match, step.times, speaker)
    return bonus


def _covers(match: "EffectMatch", cards: Cards, card: int, speaker: Speaker) -> bool:
    if cards.ref == "attacker" and match.board.besieged != speaker.seat:
        return False  # in a passive, "the attacker" is whatever attacks its player
    if cards.ref:
        return card in _referred(match, cards.ref, speaker)
    return cards.zone == "play" and fits(match, cards, card, speaker)


def _constants(match: "EffectMatch", speaker: Speaker) -> Iterator[tuple[Step, Speaker]]:
    """The steps of a card's passive effects whose conditions hold."""
    if match.board.flags[speaker.source] & FACE_DOWN:
        return
    for script in match.designs[speaker.source].constants:
        skipping = 0
        for step, inner in script.steps:
            if skipping:
                skipping -= 1
                continue
            if isinstance(step, If) and not is_met(match, step.condition, speaker):
                skipping = inner
            yield step, speaker
            if script.says_it:
                speaker = _after(match, step, speaker)


def _after(match: "EffectMatch", step: Step, speaker: Speaker) -> Speaker:
    if isinstance(step, If) and step.condition.test == "is":
        return speaker._replace(it=tuple(find(match, step.condition.cards, speaker)))
    if isinstance(step, Change):
        return speaker._replace(it=tuple(find(match, step.cards, speaker)))
    return speaker


def hand_limits(match: "EffectMatch", seat: int) -> Iterator[int]:
    """The hand sizes that a seat's cards give it, the newest first."""
    for source in reversed(match.board.in_play):
        if match.designs[source].constants and match.board.owner[source] == seat:
            for step, _ in _constants(match, Speaker(source, seat)):
                if isinstance(step, HandLimit):
                    yield step.size
