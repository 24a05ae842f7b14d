"""The rules that hold now: those printed on cards in play, and those that effects made last."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board, faces_in_play
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import EVENTS, enforces, finds_cards
from rules.marvel_champions.engine.records import kinds_among
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Condition, Itself, Node, Rule, You
from rules.marvel_champions.tree.constants import compounds
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.changes import Change, Gets
from rules.marvel_champions.tree.constants.compounds import Busy, clauses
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


Filed = dict[Any, list[Entry]]


def in_force(board: Board, kind: type[AnyRule]) -> Iterable[tuple[Scene, AnyRule]]:
    """Each rule of this kind whose conditions hold, with the scene in which to understand it."""
    if kind in board.recalled[rules_filed] or (
        kind in board.census.kinds and _resolving_with(board, kind)
    ):
        return _in_force(board, kind)
    return ()


def _resolving_with(board: Board, kind: type) -> list[Piece]:
    found = []
    for card in board.state.zones.get("resolving", ()):
        if kind in board.printed(piece := board.pieces[card]).node_kinds:
            found.append(piece)
    return found


def _in_force(board: Board, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    for entry in board.recalled[rules_filed].get(kind, ()):
        if not entry.conditions or holds(board, entry):
            yield entry.scene, entry.rule
    # A card that is being revealed is not in play, but what it says of itself holds.
    for piece in _resolving_with(board, kind):
        for entry in about_itself(board, piece):
            if type(entry.rule) is kind and holds(board, entry):
                yield entry.scene, entry.rule


def unfolded(scene: Scene, rule: Rule, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    """As `in_force`, for one rule of a card that may be anywhere."""
    for each, conditions in clauses(rule):
        if isinstance(each, kind) and all(map(scene.holds, conditions)):
            yield scene, each


def filed(board: Board, key: type | tuple[type, str]) -> Sequence[Entry]:
    return board.recalled[rules_filed].get(key, ())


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
        Entry(Scene.of(board, piece, piece.seat), each.rule, each.conditions)
        for each in board.definition(piece).recalled[_printed_clauses]
        if each.is_about_itself
    ]


class Filing(Struct, frozen=True, gc=False):
    """A clause, with all that its words alone say about when it holds and where it is filed."""

    rule: Any
    conditions: tuple[Condition, ...]
    keys: tuple[Any, ...]
    is_about_itself: bool
    speaks_of_you: bool


@lru_cache(maxsize=4096)
def _filings(whole: Rule) -> list[Filing]:
    return [
        Filing(
            rule,
            conditions,
            _keys_of(rule),
            isinstance(getattr(rule, "target", None), Itself),
            _speaks_of_you(rule, *conditions),
        )
        for rule, conditions in clauses(whole)
    ]


def _keys_of(rule: Rule) -> tuple[Any, ...]:
    """A `Change` also goes by what it changes, and a ban by the occurrences that it may stop."""
    if isinstance(rule, Change):
        return type(rule), (type(rule), rule.key)
    if isinstance(rule, Cannot):
        return Cannot, *kinds_among(*EVENTS[type(rule.event)][0])
    return (type(rule),)


def _printed_clauses(face: Definition) -> list[Filing]:
    rules = (rule for rule in face.script.rules if not isinstance(rule, Keyword))
    return [each for rule in rules for each in _filings(rule)]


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
def rules_filed(board: Board) -> Filed:
    """By their kind, and by each further key that `_keys_of` gives. The latest comes last."""
    found: Filed = {}
    for piece, face in board.recalled[faces_in_play]:
        if printed := face.recalled[_printed_clauses]:
            scene = Scene.of(board, piece, seat_of(board, piece))
            for each in printed:
                if each.speaks_of_you and scene.seat == NOBODY:
                    _file_for_each_player(found, scene, each)
                else:
                    _file(found, scene, each)
    for piece in board.cards("victory"):
        for each in board.definition(piece).recalled[_printed_clauses]:
            if any(map(_finds_itself_in_victory_display, each.conditions)):
                _file(found, Scene.of(board, piece, piece.owner), each)
    for lasting in board.lasting:
        scene = Scene(board, lasting.use, lasting.actor)
        for each in _filings(lasting.rule):
            _file(found, scene, each)
    return found


def _file(found: Filed, scene: Scene, filing: Filing) -> None:
    entry = Entry(scene, filing.rule, filing.conditions)
    for key in filing.keys:
        found.setdefault(key, []).append(entry)


def _file_for_each_player(found: Filed, scene: Scene, filing: Filing) -> None:
    """On a card that is nobody's, "you" is everyone or, in an enemy's number, whom it is after."""
    if isinstance(filing.rule, Gets) and not _speaks_of_you(filing.rule.target):
        filing = replace(filing, conditions=(AGAINST_YOU, *filing.conditions))
    for seat in scene.board.seats():
        _file(found, Scene.of(scene.board, scene.card, seat), filing)


@lru_cache(maxsize=4096)
def _speaks_of_you(*nodes: Node) -> bool:
    return any(
        isinstance(node, You) or (not isinstance(node, Ability) and _speaks_of_you(*node.parts()))
        for node in nodes
    )


def _finds_itself_in_victory_display(condition: Condition) -> bool:
    is_about_itself = isinstance(next(condition.parts(), None), Itself)
    return is_about_itself and CommonPile("victory") in condition.walk()
