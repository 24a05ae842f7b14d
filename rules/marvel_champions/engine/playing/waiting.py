"""Which abilities an occurrence sets off, and for whom."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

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
PUT_BY: Final = ("deck", "discard", "encounter", "nemesis", "aside", "stages", "removed")


@lru_cache(maxsize=4096)
def _moments(ability: Ability) -> set[Moment]:
    if prices.discount_of(ability):
        return {(Playing, "pricing")}
    return moments_of(ability.trigger) if ability.trigger else set()


def _listening(face: Definition) -> list[tuple[Moment, Ability]]:
    return [(moment, each) for each in face.script.abilities for moment in _moments(each)]


def _index(census: Census) -> dict[Moment, list[tuple[int, Definition, Ability]]]:
    """Every printed ability in the game that waits for a moment, wherever its card is."""
    found = defaultdict(list)
    for card, faces in enumerate(census.cards):
        for face in faces:
            for moment, ability in face.recalled[_listening]:
                found[moment].append((card, face, ability))
    return dict(found)


def awaited(board: Board) -> set[Moment]:
    """The moments that any text in the game could answer. Most pass on this alone."""
    moments = board.census.recalled[_awaited_in_print]
    for each in board.lasting:
        if isinstance(each.rule, Grants):
            moments = moments | _moments(each.rule.ability)
    return moments


def _awaited_in_print(census: Census) -> set[Moment]:
    return set().union(*[face.recalled[_awaited_on] for face in census.faces])


def _awaited_on(face: Definition) -> set[Moment]:
    """By its own abilities, and by those that it grants."""
    abilities = (node for node in face.nodes if isinstance(node, Ability))
    return set().union(*map(_moments, abilities))


def set_off(board: Board, window: str, occurrence: Occurrence) -> Iterator[UseAbility]:
    """Delayed effects first. Costs, limits and targets are not looked at."""
    moment = (type(occurrence), window)
    if board.lasting:
        yield from _delayed(board, moment, occurrence)
    for card, face, ability in board.census.recalled[_index].get(moment, ()):
        piece = board.pieces[card]
        if piece.zone.endswith(PUT_BY) and not _can_wake(board, piece, ability, occurrence):
            continue
        if board.definition(piece) is face:
            yield from _uses(board, piece, ability, occurrence)
    if Grants in board.census.kinds:
        for piece, ability in gained(board, lambda each: moment in _moments(each)):
            yield from _uses(board, piece, ability, occurrence, is_gained=True)


def _can_wake(board: Board, piece: Piece, ability: Ability, occurrence: Occurrence) -> bool:
    """Whether a card that is put by in a pile is worth a closer look."""
    is_concerned = occurrence.target in (piece.id, NOBODY) and _is_about_itself(ability)
    return is_concerned or (piece.owner != NOBODY and MayPlay in board.census.kinds)


def _delayed(board: Board, moment: Moment, occurrence: Occurrence) -> Iterator[UseAbility]:
    for each in board.lasting:
        rule = each.rule
        if isinstance(rule, Grants) and not rule.target and moment in _moments(rule.ability):
            task = UseLasting(each.use.seat, each.use.card, rule.ability, occurrence.id, each.id)
            if is_set_off(scene_of(board, task), rule.ability):
                yield task


def _uses(
    board: Board, piece: Piece, ability: Ability, occurrence: Occurrence, is_gained: bool = False
) -> Iterator[UseAbility]:
    """One for each player who might use it or, if it is forced, for the first that it fits."""
    if board.state.phase == "setup" and piece.owner != NOBODY:
        return
    if board.kind(piece) == EVENT and not ability.forced and not _is_about_itself(ability):
        seats = [seat for seat in (player_of(board, piece),) if seat != NOBODY]
    elif is_gained or _is_awake(board, piece, ability, occurrence):
        seats = _users(board, piece, ability, occurrence)
    else:
        return
    for seat in seats:
        task = UseAbility(seat, piece.id, ability, occurrence.id)
        if is_set_off(scene_of(board, task), ability):
            if in_form(board, ability, seat):
                yield task
            if ability.forced:
                return


def _is_awake(board: Board, piece: Piece, ability: Ability, occurrence: Occurrence) -> bool:
    if board.is_in_play(piece) and board.kind(piece) != EVENT:
        return not piece.down
    if zones.name_of(piece.zone) == "hand" and works_in_hand(ability):
        return True
    return isinstance(occurrence, COMINGS_AND_GOINGS) and _is_about_itself(ability)


@lru_cache(maxsize=4096)
def _is_about_itself(ability: Ability) -> bool:
    events = ability.trigger.events if ability.trigger else ()
    return any(isinstance(part, Itself) for event in events for part in event.parts())


def _users(board: Board, piece: Piece, ability: Ability, occurrence: Occurrence) -> list[int]:
    """On an encounter card "you" is whoever the occurrence concerns."""
    if isinstance(occurrence, Spending) and occurrence.target == piece.id:
        return [occurrence.seat]
    seats = [seat for seat in board.seats() if may_trigger(board, piece, ability, seat)]
    if len(seats) < 2:
        return seats
    return [s for s in dict.fromkeys((occurrence.seat, piece.seat, *seats)) if s in seats]
