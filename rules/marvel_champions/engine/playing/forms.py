"""Changing form."""

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.handlers import can_happen, enforces, happens
from rules.marvel_champions.engine.occurrences.playing import FormChange
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import ALTER_EGO, HERO, SUPPORT, UPGRADE
from rules.marvel_champions.tree.playing.forms import ShowsForm

BECOMES = Text("changes form to {card}.", "切换为{card}。")
CHANGE_TO = Text("Change to {name}", "切换为{name}")


def other_forms(board: Board, seat: int) -> list[int]:
    identity = board.identity(seat)
    return [
        face
        for face, definition in enumerate(board.definitions[identity.code])
        if definition.kind in (HERO, ALTER_EGO) and face != identity.face
    ]


def change_to(board: Board, seat: int, face: int) -> FormChange:
    identity = board.identity(seat).id
    return FormChange(seat=seat, source=identity, target=identity, face=face)


def partner_face(definitions: Definitions, code: str, as_hero: bool) -> int | None:
    """An identity of two cards shows the other as an upgrade in hero form, else as a support."""
    kinds = [face.kind for face in definitions[code]]
    kind = UPGRADE if as_hero else SUPPORT
    return kinds.index(kind) if kind in kinds else None


@enforces(ShowsForm)
def family_of(board: Board, piece: Piece) -> str:
    """The kind of further form that an upgrade shows. It is a keyword, so it is never blank."""
    rules = board.printed(piece).script.rules
    return next((rule.family for rule in rules if isinstance(rule, ShowsForm)), "")


def form_upgrades(board: Board, seat: int, family: str) -> list[Piece]:
    pieces = board.cards("play", seat) if family else ()
    return [piece for piece in pieces if family_of(board, piece) == family]


@can_happen(FormChange)
def can_change(board: Board, it: FormChange) -> bool:
    piece = board.pieces[it.target]
    return (piece.down or piece.face != it.face) and not forbidden(board, it)


@happens(FormChange)
def change(board: Board, it: FormChange) -> None:
    piece = board.pieces[it.target]
    it.was, piece.face, piece.down = piece.face, it.face, False
    for partner in board.cards("play", it.seat) if piece is board.identity(it.seat) else ():
        if partner.code == piece.code:  # the two cards trade places, each exhausted or not
            partner.face = partner_face(board.definitions, piece.code, board.is_hero(it.seat)) or 0
            partner.exhausted, piece.exhausted = piece.exhausted, partner.exhausted
    for other in form_upgrades(board, it.seat, family_of(board, piece)):
        other.down = other is not piece
    board.changed()
    board.say(BECOMES, it.seat, "play", card=piece)
    board.then(CheckLimits())
