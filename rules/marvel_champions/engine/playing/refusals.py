"""Why a move is not on offer."""

from rules.core.agenda import Task
from rules.core.match import NOT_OFFERED
from rules.core.views import Move
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.enemies.choosing_defender import Defend
from rules.marvel_champions.engine.harm import powers
from rules.marvel_champions.engine.playing import permissions, using
from rules.marvel_champions.engine.playing.payment import Pay
from rules.marvel_champions.engine.playing.player_phase import Turn
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT

FLIPPED = Text("You have already changed form this turn.", "你本回合已经切换过形态。")
WAITS = Text("It is offered when the moment that it names comes.", "到了它所写的时机才能使用。")
NOT_YOURS = Text("Another player controls it.", "它由其他玩家控制。")
FINISH_FIRST = Text("Answer the question on the table first.", "请先回答当前的提示。")
NO_RESOURCE = Text("It gives no resource that you can spend here.", "它不能在此提供资源。")
NO_DEFENDER = Text(
    "You can defend with your ready hero or ally. A teammate must be asked.",
    "你只能用自己未横置的英雄或盟友防御；队友须先受邀。",
)


NO_ANSWER: dict[type[Task], Text] = {Pay: NO_RESOURCE, Defend: NO_DEFENDER}


def why_not(board: Board, seat: int, move: Move, asking: Task) -> Text:
    verb, card = (*move, None, None)[:2]
    if type(card) is not int or not 0 <= card < len(board.pieces):
        return NOT_OFFERED
    piece = board.pieces[card]
    from rules.marvel_champions.engine.views import is_known

    if seat not in board.seats() or not is_known(board, piece, seat):
        return NOT_OFFERED
    if not isinstance(asking, Turn):
        return NO_ANSWER.get(type(asking), FINISH_FIRST)
    if verb == "flip":
        return FLIPPED if board.state.players[seat].flipped else using.FORBIDDEN
    return _on_turn(board, piece, seat, str(verb)) or NOT_OFFERED


def _on_turn(board: Board, piece: Piece, seat: int, verb: str) -> Text | None:
    in_hand = piece in permissions.playable_cards(board, seat)
    if in_hand and (reason := permissions.why_unplayable(board, piece, seat)):
        return reason
    if not in_hand and not board.is_in_play(piece):
        return None
    if piece.owner != NOBODY and piece.seat != seat:
        return NOT_YOURS
    own = [] if in_hand or piece.owner == NOBODY else powers.powers_of(board, piece)
    for power in [verb] if verb in own else own * (verb != "use"):
        if reason := powers.why_not(board, piece, power):
            return reason
    abilities = board.script(piece).abilities
    for ability in abilities:
        if ability.timing == "action":
            scene = using.scene_of(board, UseAbility(seat, piece.id, ability))
            return using.why_unusable(scene, ability)
    waits = any(ability.trigger and not ability.forced for ability in abilities)
    return WAITS if waits or board.kind(piece) == EVENT else None
