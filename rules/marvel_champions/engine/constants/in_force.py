"""The rules that hold now: those printed on cards in play, and those that effects made last."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, TypeVar

from msgspec import Struct

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces, finds_cards
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Condition, Itself, Node, Rule, You
from rules.marvel_champions.tree.constants import compounds
from rules.marvel_champions.tree.constants.changes import Change, Gets
from rules.marvel_champions.tree.constants.compounds import Busy, Clause, clauses
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.enemies.activations import Activates
from rules.marvel_champions.tree.nouns.cards import Identity
from rules.marvel_champions.tree.nouns.places import CommonPile
from rules.marvel_champions.tree.script import Ability

AnyRule = TypeVar("AnyRule", bound=Rule)

AGAINST_YOU: Final = Busy(Activates(against=Identity(You())))


class Entry(Struct, eq=False):
    scene: Scene
    rule: Any
    conditions: tuple[Condition, ...]


def in_force(board: Board, kind: type[AnyRule]) -> Iterable[tuple[Scene, AnyRule]]:
    """Each rule of this kind whose conditions hold, with the scene in which to understand it."""
    if kind in rules_filed(board) or (kind in board.census.kinds and board.pile("resolving")):
        return _in_force(board, kind)
    return ()


def _in_force(board: Board, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    for entry in filed(board, kind):
        if holds(board, entry):
            yield entry.scene, entry.rule
    # A card that is being revealed is not in play, but what it says of itself holds.
    for piece in board.cards("resolving"):
        for entry in about_itself(board, piece):
            if type(entry.rule) is kind and holds(board, entry):
                yield entry.scene, entry.rule


def unfolded(scene: Scene, rule: Rule, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    """As `in_force`, for one rule of a card that may be anywhere."""
    for each, conditions in clauses(rule):
        if isinstance(each, kind) and all(map(scene.holds, conditions)):
            yield scene, each


def rules_filed(board: Board) -> dict[Any, list[Entry]]:
    """By their kind and, for a `Change`, also by its kind and its key. The latest comes last."""
    if board.rules is None:
        board.rules = _gathered(board)
    return board.rules


def filed(board: Board, key: type | tuple[type, str]) -> Sequence[Entry]:
    return rules_filed(board).get(key, ())


def holds(board: Board, entry: Entry) -> bool:
    """A rule does not count towards its own condition."""
    if not entry.conditions:
        return True
    if id(entry) in board.being_asked:
        return False
    board.being_asked.add(id(entry))
    try:
        return all(map(entry.scene.holds, entry.conditions))
    finally:
        board.being_asked.discard(id(entry))


def about_itself(board: Board, piece: Piece) -> list[Entry]:
    return [
        Entry(Scene.of(board, piece, piece.seat), rule, conditions)
        for rule, conditions in board.definition(piece).recalled[_printed_clauses]
        if isinstance(getattr(rule, "target", None), Itself)
    ]


def _printed_clauses(face: Definition) -> tuple[Clause, ...]:
    rules = (rule for rule in face.script.rules if not isinstance(rule, Keyword))
    return tuple(each for rule in rules for each in clauses(rule))


def seat_of(board: Board, piece: Piece) -> int:
    """The player whom "you" means on a card in play, if it is any one player."""
    if piece.owner != NOBODY or zones.seat_of(piece.zone) is not None:
        return piece.seat
    return NOBODY if piece.host == NOBODY else seat_of(board, board.pieces[piece.host])


@finds_cards(compounds.Subject)
def no_subject(scene: Scene, phrase: compounds.Subject) -> list[Piece]:
    """Never asked, for a clause has its real subject in that place."""
    return []


@enforces(compounds.About, compounds.Rules, compounds.JoinedRules)
@enforces(compounds.While, compounds.SoLongAs, compounds.WithX)
def _gathered(board: Board) -> dict[Any, list[Entry]]:
    found: dict[Any, list[Entry]] = {}
    for entry in (*_printed(board), *_lasting(board)):
        found.setdefault(type(entry.rule), []).append(entry)
        if isinstance(entry.rule, Change):
            found.setdefault((type(entry.rule), entry.rule.key), []).append(entry)
    return found


def _printed(board: Board) -> Iterator[Entry]:
    for piece in board.in_play():
        if printed := board.definition(piece).recalled[_printed_clauses]:
            scene = Scene.of(board, piece, seat_of(board, piece))
            for rule, conditions in printed:
                if scene.seat == NOBODY and _speaks_of_you(rule, *conditions):
                    yield from _for_each_player(board, piece, rule, conditions)
                else:
                    yield Entry(scene, rule, conditions)
    for piece in board.cards("victory"):
        for rule, conditions in board.definition(piece).recalled[_printed_clauses]:
            if any(map(_finds_itself_in_victory_display, conditions)):
                yield Entry(Scene.of(board, piece, piece.owner), rule, conditions)


def _for_each_player(
    board: Board, piece: Piece, rule: Rule, conditions: tuple[Condition, ...]
) -> Iterator[Entry]:
    """On a card that is nobody's, "you" is everyone or, in an enemy's number, whom it is after."""
    if isinstance(rule, Gets) and not _speaks_of_you(rule.target):
        conditions = (AGAINST_YOU, *conditions)
    return (Entry(Scene.of(board, piece, seat), rule, conditions) for seat in board.seats())


def _lasting(board: Board) -> Iterator[Entry]:
    for each in board.lasting:
        scene = Scene(board, each.use, each.actor)
        yield from (Entry(scene, *clause) for clause in clauses(each.rule))


@lru_cache(maxsize=4096)
def _speaks_of_you(*nodes: Node) -> bool:
    return any(
        isinstance(node, You) or (not isinstance(node, Ability) and _speaks_of_you(*node.parts()))
        for node in nodes
    )


def _finds_itself_in_victory_display(condition: Condition) -> bool:
    is_about_itself = isinstance(next(condition.parts(), None), Itself)
    return is_about_itself and CommonPile("victory") in condition.walk()
