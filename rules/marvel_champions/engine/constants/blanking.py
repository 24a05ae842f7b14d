"""Text boxes that are treated as blank. `Board.definition` then gives a face without its text."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces, runs
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.constants.changes import Blank, NeverBlank
from rules.marvel_champions.tree.constants.keywords import ICONS, Keyword
from rules.marvel_champions.tree.script import Script

ICON_DATA = frozenset(f"scheme_{icon}" for icon in ICONS)  # these are in the text box too


@runs(Definition)
@enforces(Blank, NeverBlank)
def find_blanks(board: Board) -> None:
    found = {
        piece.id: board.printed(piece).recalled[_keywords_only if rule.keywords else _blanked]
        for scene, rule in in_force(board, Blank)
        for piece in scene.candidates(rule.target)
        if not _is_proof(board, piece, scene.card)
    }
    if found:
        board.changed()
        board.blanks = found


def _is_proof(board: Board, piece: Piece, against: Piece) -> bool:
    """Only its own set can blank a permanent card."""
    face = board.printed(piece)
    is_own = bool(face.group) and face.group == board.printed(against).group.removesuffix(
        "_nemesis"
    )
    return NeverBlank in face.node_kinds or (
        bool(keyword(board, piece, "permanent")) and not is_own
    )


def _blanked(face: Definition, kept: tuple[Keyword, ...] = ()) -> Definition:
    blank = face.with_text(Script(rules=kept))
    blank.data = {name: value for name, value in face.data.items() if name not in ICON_DATA}
    return blank


def _keywords_only(face: Definition) -> Definition:
    return _blanked(face, tuple(rule for rule in face.script.rules if isinstance(rule, Keyword)))
