"""Changing between hero and alter-ego."""

from rules.core.wording import Text
from rules.marvel_champions.engine import entering, triggers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.terms import ALTER_EGO, HERO, SUPPORT, UPGRADE

BECOMES = Text("changes form to {card}.", "切换为{card}。")


def other_forms(board: Board, seat: int) -> list[int]:
    identity = board.identity(seat)
    return [
        face
        for face, definition in enumerate(board.definitions[identity.code])
        if definition.kind in (HERO, ALTER_EGO) and face != identity.face
    ]


def partner_face(definitions: Definitions, code: str, as_hero: bool) -> int | None:
    """An identity of two cards shows the other as an upgrade in hero form, else as a support."""
    kinds = [face.kind for face in definitions[code]]
    kind = UPGRADE if as_hero else SUPPORT
    return kinds.index(kind) if kind in kinds else None


def change_form(board: Board, seat: int, face: int) -> None:
    identity = board.identity(seat)
    identity.face = face
    for partner in board.cards("play", seat):
        if partner.code == identity.code:
            partner.face = partner_face(board.definitions, identity.code, board.is_hero(seat)) or 0
    board.changed()
    board.say(BECOMES, seat, "play", card=identity)
    triggers.fire(board, ("changed",), identity, seat)
    board.then(entering.CheckLimits())
