"""Allies that are treated as minions, and minions that are treated as allies."""

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.lasting import put_on
from rules.marvel_champions.engine.handlers import carries_out, enforces
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.piles.control import give_control
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALLY, MINION, plain_name
from rules.marvel_champions.tree.constants.changes import GainsTrait, LosesTrait, TreatedAs
from rules.marvel_champions.tree.nouns.cards import Attached, These
from rules.marvel_champions.tree.piles.in_play import TurnsOnController

IS_ITSELF_AGAIN = Text("{card} is itself again.", "{card}恢复原样。")


def _meant(scene: Scene, rule: TreatedAs) -> list[Piece]:
    """ "Attached ally" goes on meaning the card that it has made a minion."""
    board = scene.board
    if not isinstance(rule.target, Attached):
        found = scene.cards(rule.target)
    else:
        found = [board.pieces[scene.card.host]] if scene.card.zone == zones.ATTACHED else []
    return [p for p in found if board.is_in_play(p) and board.printed(p).kind in (ALLY, MINION)]


@enforces(TreatedAs)
def settle_kinds(board: Board) -> None:
    wanted = {}
    for scene, rule in in_force(board, TreatedAs):
        for piece in _meant(scene, rule):
            wanted[piece] = scene.seat, rule
    for piece in board.in_play():
        if piece.acts_as and not piece.down and piece not in wanted:
            _restore(board, piece)
    for piece, (seat, rule) in wanted.items():
        if board.kind(piece) != rule.kind:
            _recast(board, piece, rule, seat)


def _recast(board: Board, piece: Piece, rule: TreatedAs, seat: int) -> None:
    piece.acts_as = rule.kind
    if rule.trait:
        card, new = These((piece.id,)), plain_name(rule.trait.word)
        put_on(board, piece, GainsTrait(card, new))
        for trait in sorted(board.printed(piece).traits - {new}):
            put_on(board, piece, LosesTrait(card, trait))
    _change_sides(board, piece, seat if rule.kind == ALLY else piece.seat)


def _restore(board: Board, piece: Piece) -> None:
    piece.acts_as = ""
    board.end_lasting(
        lambda each: each.use.card == piece.id and isinstance(each.rule, GainsTrait | LosesTrait)
    )
    board.say(IS_ITSELF_AGAIN, card=piece)
    _change_sides(board, piece, piece.seat)


def _change_sides(board: Board, piece: Piece, seat: int) -> None:
    seat = board.state.first if seat == NOBODY else seat
    if board.kind(piece) == ALLY:
        give_control(board, piece, seat)
    else:
        piece.exhausted = False
        board.place(piece, zone_key(seat, "minions"))
        board.cause(Engaging(seat=seat, target=piece.id, arrives=True))


@carries_out(TurnsOnController)
def turn_on_controller(scene: Scene, effect: TurnsOnController) -> None:
    """It has done so as it became a minion, if this card found an ally at all."""
    if scene.card.zone != zones.ATTACHED:
        scene.fall_short()
