"""The encounter cards that come with a hero: an obligation and a nemesis set."""

from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import enforces, finds_cards
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.enemies import personal as nodes


def _hero_set(board: Board, seat: int) -> str:
    return board.definition(board.identity(seat)).group


@enforces(nodes.GivenTo)
def obliged_player(board: Board, piece: Piece, revealer: int) -> int | None:
    """The one whom it names or whose set it is from, or else whoever revealed it."""
    group = board.definition(piece).group
    for seat in board.seats(revealer):
        if group and group == _hero_set(board, seat):
            return seat
    for rule in board.script(piece).rules:
        if isinstance(rule, nodes.GivenTo):
            return next(iter(Scene.of(board, piece, revealer).players(rule.player)), None)
    return revealer


def _nemesis_cards(board: Board, seat: int, kind: str) -> list[Piece]:
    group = f"{_hero_set(board, seat)}_nemesis"
    groups = {group, *(board.printed(piece).group for piece in board.cards("nemesis", seat))} - {""}
    aside = board.pile("nemesis", seat)
    return [
        piece
        for piece, sides in zip(board.pieces, board.sides, strict=True)
        if (face := sides[piece.face]).kind == kind and (face.group in groups or piece.id in aside)
    ]


def _nemesis(board: Board, seat: int) -> list[Piece]:
    """Of a set's minions it is the unique one, or else the sturdiest."""

    def rank(piece: Piece) -> tuple[bool, int, bool]:
        face = board.printed(piece)
        return face.title is not None, face.number("health"), _is_aside(piece)

    return sorted(_nemesis_cards(board, seat, terms.MINION), key=rank)[-1:]


def _is_aside(piece: Piece) -> bool:
    return zones.name_of(piece.zone) in ("nemesis", "aside")


@finds_cards(nodes.NemesisMinion)
def nemesis_minion(scene: Scene, phrase: nodes.NemesisMinion) -> list[Piece]:
    found = [p for seat in scene.players(phrase.whose) for p in _nemesis(scene.board, seat)]
    return [piece for piece in found if _is_aside(piece) or not phrase.aside]


@finds_cards(nodes.NemesisScheme)
def nemesis_scheme(scene: Scene, phrase: nodes.NemesisScheme) -> list[Piece]:
    seats = scene.players(phrase.whose)
    found = [p for seat in seats for p in _nemesis_cards(scene.board, seat, terms.SIDE_SCHEME)]
    return [piece for piece in found if _is_aside(piece) or not phrase.aside][: len(seats)]


@finds_cards(nodes.RestOfNemesisSet)
def rest_of_set(scene: Scene, phrase: nodes.RestOfNemesisSet) -> list[Piece]:
    """A nemesis that could not come in stays aside."""
    board = scene.board
    return [
        piece
        for seat in scene.players(phrase.whose)
        for piece in board.cards("nemesis", seat)
        if piece not in _nemesis(board, seat)
    ]


@finds_cards(nodes.NemesesInPlay)
def nemeses_in_play(scene: Scene, phrase: nodes.NemesesInPlay) -> list[Piece]:
    board = scene.board
    seats = [seat for seat, player in enumerate(board.state.players) if player.playing]
    return [piece for seat in seats for piece in _nemesis(board, seat) if board.is_in_play(piece)]


@finds_cards(nodes.OwnObligation)
def own_obligation(scene: Scene, phrase: nodes.OwnObligation) -> list[Piece]:
    board = scene.board
    groups = {_hero_set(board, seat) for seat in scene.players(phrase.whose)}
    return [
        piece
        for piece in board.pieces
        if (face := board.printed(piece)).kind == terms.OBLIGATION and face.group in groups
    ]
