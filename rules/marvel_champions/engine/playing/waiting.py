"""Which abilities an occurrence sets off, and for whom."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec import Struct

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.census import Census
from rules.marvel_champions.engine.definitions import Definition, Moment, moments_of
from rules.marvel_champions.engine.occurrences import piles
from rules.marvel_champions.engine.occurrences.enemies import Revealing
from rules.marvel_champions.engine.occurrences.harm import Defeat
from rules.marvel_champions.engine.occurrences.playing import Playing, Spending
from rules.marvel_champions.engine.playing import prices
from rules.marvel_champions.engine.playing.holdings import (
    gained,
    may_trigger,
    works_in_hand,
)
from rules.marvel_champions.engine.playing.permissions import player_of
from rules.marvel_champions.engine.playing.using import UseLasting, is_set_off, scene_of
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.base import Itself
from rules.marvel_champions.tree.playing.plays import MayPlay
from rules.marvel_champions.tree.script import Ability, Grants

# A card that is out of play still answers its own coming and going.
COMINGS_AND_GOINGS: Final = (
    *(Defeat, Revealing, Playing, Spending, piles.CardDrawn),
    *(piles.Discarding, piles.Drawing, piles.Entering, piles.Leaving, piles.Moving),
)
# A card that lies here is worth a closer look only if it is concerned, or might be played.
PUT_BY: Final = frozenset(
    key
    for key in zones.keys(list(zones.SEATS))
    if key.endswith(("deck", "discard", "encounter", "nemesis", "aside", "stages", "removed"))
)

Awaited = dict[type, tuple[str, ...]]  # windows, by the kind of occurrence


@lru_cache(maxsize=4096)
def _moments(ability: Ability) -> set[Moment]:
    if prices.discount_of(ability):
        return {(Playing, "pricing")}
    return moments_of(ability.trigger) if ability.trigger else set()


class Listener(Struct, frozen=True, gc=False):
    """An ability that waits for a moment, with what its words say of where it works."""

    ability: Ability
    is_about_itself: bool
    works_in_hand: bool


@lru_cache(maxsize=4096)
def _listener(ability: Ability) -> Listener:
    events = ability.trigger.events if ability.trigger else ()
    is_about_itself = any(isinstance(part, Itself) for event in events for part in event.parts())
    return Listener(ability, is_about_itself, works_in_hand(ability))


def _listening(face: Definition) -> list[tuple[Moment, Listener]]:
    abilities = face.script.abilities
    return [(moment, _listener(each)) for each in abilities for moment in _moments(each)]


def _index(census: Census) -> dict[Moment, list[tuple[int, Definition, Listener]]]:
    """Every printed ability in the game that waits for a moment, wherever its card is."""
    found: dict[Moment, list[tuple[int, Definition, Listener]]] = {}
    for card, faces in enumerate(census.cards):
        for face in faces:
            for moment, listener in face.recalled[_listening]:
                found.setdefault(moment, []).append((card, face, listener))
    return found


def awaited(board: Board) -> Awaited:
    """The moments that any text in the game could answer. Most pass on this alone."""
    found = board.census.recalled[_awaited_in_print]
    for each in board.lasting:
        if type(each.rule) is Grants:
            found = _with_moments(found, _moments(each.rule.ability))
    return found


def _with_moments(known: Awaited, moments: Iterable[Moment]) -> Awaited:
    found = known.copy()
    for kind, window in moments:
        found[kind] = (*found.get(kind, ()), window)
    return found


def _awaited_in_print(census: Census) -> Awaited:
    return _with_moments({}, {moment for moment, _ in census.union(_awaited_on)})


def _awaited_on(face: Definition) -> set[tuple[Moment, bool]]:
    """By its own abilities and by those that it grants, each with whether that is forced."""
    abilities = (node for node in face.nodes if isinstance(node, Ability))
    return {(moment, each.forced) for each in abilities for moment in _moments(each)}


def is_left_to_choice(board: Board, window: str, occurrence: Occurrence) -> bool:
    """Whether any optional ability in the game waits for it. A delayed effect is never one."""
    return ((type(occurrence), window), False) in board.census.union(_awaited_on)


def set_off(board: Board, window: str, occurrence: Occurrence) -> list[UseAbility]:
    """Delayed effects first. Costs, limits and targets are not looked at."""
    moment, pieces, kinds = (type(occurrence), window), board.pieces, board.census.kinds
    found = _delayed(board, moment, occurrence) if board.lasting else []
    for card, face, listener in board.census.recalled[_index].get(moment, ()):
        piece = pieces[card]
        if piece.zone in PUT_BY:
            is_concerned = listener.is_about_itself and occurrence.target in (card, NOBODY)
            if not is_concerned and (piece.owner == NOBODY or MayPlay not in kinds):
                continue
        if board.definition(piece) is face:
            found += _uses(board, piece, listener, occurrence)
    if Grants in kinds:
        found += _gained_uses(board, moment, occurrence)
    return found


def _gained_uses(board: Board, moment: Moment, occurrence: Occurrence) -> list[UseAbility]:
    found: list[UseAbility] = []
    for piece, ability in gained(board, lambda each: moment in _moments(each)):
        found += _uses(board, piece, _listener(ability), occurrence, is_gained=True)
    return found


def _delayed(board: Board, moment: Moment, occurrence: Occurrence) -> list[UseAbility]:
    found: list[UseAbility] = []
    for each in board.lasting:
        rule = each.rule
        if type(rule) is Grants and not rule.target and moment in _moments(rule.ability):
            task = UseLasting(each.use.seat, each.use.card, rule.ability, occurrence.id, each.id)
            if is_set_off(scene_of(board, task), rule.ability):
                found.append(task)
    return found


def _uses(
    board: Board, piece: Piece, listener: Listener, occurrence: Occurrence, is_gained: bool = False
) -> list[UseAbility]:
    """One for each player who might use it or, if it is forced, for the first that it fits."""
    if board.state.phase == "setup" and piece.owner != NOBODY:
        return []
    ability, is_event = listener.ability, board.kind(piece) == EVENT
    if is_event and not ability.forced and not listener.is_about_itself:
        seats = [] if (player := player_of(board, piece)) == NOBODY else [player]
    elif is_gained or _is_awake(piece, is_event, listener, occurrence):
        seats = _users(board, piece, ability, occurrence)
    else:
        return []
    found = []
    for seat in seats:
        task = UseAbility(seat, piece.id, ability, occurrence.id)
        is_in_form = in_form(board, ability, seat)
        if (is_in_form or ability.forced) and is_set_off(scene_of(board, task), ability):
            if is_in_form:
                found.append(task)
            if ability.forced:
                break
    return found


def _is_awake(piece: Piece, is_event: bool, listener: Listener, occurrence: Occurrence) -> bool:
    if piece.zone in zones.KEYS_IN_PLAY and not is_event:
        return not piece.down
    if listener.works_in_hand and zones.name_of(piece.zone) == "hand":
        return True
    is_own = listener.is_about_itself and isinstance(occurrence, COMINGS_AND_GOINGS)
    return is_own and (is_event or not _has_arrived(occurrence))


def _has_arrived(occurrence: Occurrence) -> bool:
    """A card that is gone again by then, as an ally over the limit is, does not answer it."""
    return occurrence.stage == "after" and isinstance(occurrence, piles.Entering | Playing)


def _users(board: Board, piece: Piece, ability: Ability, occurrence: Occurrence) -> list[int]:
    """On an encounter card "you" is whoever the occurrence concerns."""
    if occurrence.target == piece.id and isinstance(occurrence, Spending):
        return [occurrence.seat]
    seats = []
    for seat in board.seats():
        if may_trigger(board, piece, ability, seat):
            seats.append(seat)
    if len(seats) < 2:
        return seats
    return list(filter(seats.__contains__, dict.fromkeys((occurrence.seat, piece.seat, *seats))))
