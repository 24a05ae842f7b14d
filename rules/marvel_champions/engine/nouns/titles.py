"""Which cards a name means."""

from typing import Any

from rules.core.wording import EN
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.census import Census
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import ALTER_EGO, HERO, VILLAIN, plain_name
from rules.marvel_champions.tree.base import Name


def title_meant(scene: Scene, name: Name | None) -> str:
    return plain_name(name.title) if name else scene.board.printed(scene.card).name


def bearing(board: Board, pieces: list[Piece], title: str) -> list[Piece]:
    """Those that go by a title. A card that lies face down as something else has none."""
    found, sides = [], board.sides
    for piece in pieces:
        face = sides[piece.id][piece.face]
        if title in (face.name, face.short_name) and not (piece.acts_as and piece.down):
            found.append(piece)
    return found


def is_of_set(board: Board, piece: Piece, title: str) -> bool:
    """A set goes by its own name, or by that of its hero or villain."""
    group = board.definition(piece).group
    leader = board.census.namesakes.get((group, title))
    is_led = leader is not None and leader.kind in (HERO, ALTER_EGO, VILLAIN, "leader")
    about = _about(board, group)
    return is_led or plain_name(about["names"][EN] if about else group.replace("_", " ")) == title


def is_of_a_scenario(board: Board, piece: Piece) -> bool:
    return _about(board, board.printed(piece).group).get("type") in ("villain", "leader")


def _about(board: Board, group: str) -> dict[str, Any]:
    about: dict[str, Any] = board.pool.tables.get("groups", {}).get(group, {})
    return about


def is_nearest_namesake(scene: Scene, piece: Piece, title: str) -> bool:
    """A title means cards of the same identity before others, and then those of the same side."""
    board = scene.board
    source, face = board.printed(scene.card), board.definition(piece)
    if face.group == source.group and face.group:
        return True
    rivals = board.census.recalled[_namesakes_by_name].get(title, ())
    return all(
        rival is face or _nearness(source, rival) <= _nearness(source, face) for rival in rivals
    )


def _namesakes_by_name(census: Census) -> dict[str, list[Definition]]:
    found: dict[str, list[Definition]] = {}
    for (_, name), face in census.namesakes.items():
        found.setdefault(name, []).append(face)
    return found


def _nearness(source: Definition, face: Definition) -> tuple[bool, bool, bool]:
    identity = source.group.removesuffix("_nemesis")
    is_personal = bool(identity) and (identity != source.group or not source.is_encounter)
    is_personal |= bool(identity) and source.kind == "obligation"
    return (
        is_personal and face.group == source.group,
        is_personal and face.group.removesuffix("_nemesis") == identity,
        face.is_encounter == source.is_encounter,
    )
