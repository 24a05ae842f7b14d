"""Why a move is not on offer."""

from rules.core.agenda import Task
from rules.core.match import NOT_OFFERED
from rules.core.views import Move
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    abilities,
    defending,
    payment,
    player_phase,
    script_runner,
    targets,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.player_phase import BASIC_POWERS, powers_of, why_no_power
from rules.marvel_champions.engine.queries import icons
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.views import is_known
from rules.marvel_champions.terms import EVENT

EXHAUSTED = Text(
    "It is exhausted. Cards ready at the end of the player phase.",
    "它已横置。卡牌在玩家阶段结束时重整。",
)
FLIPPED = Text("You have already changed form this turn.", "你本回合已经切换过形态。")
UNHURT = Text("You have no damage to recover from.", "你没有受到伤害，无需恢复。")
WAITS = Text("It is offered when the moment that it names comes.", "到了它所写的时机才能使用。")
NOT_YOURS = Text("Another player controls it.", "它由其他玩家控制。")
FINISH_FIRST = Text("Answer the question on the table first.", "请先回答当前的提示。")
NO_RESOURCE = Text("It gives no resource that you can spend here.", "它不能在此提供资源。")
NO_DEFENDER = Text(
    "You can defend with your ready hero or ally. A teammate must be asked.",
    "你只能用自己未横置的英雄或盟友防御；队友须先受邀。",
)


NO_ANSWER: dict[type[Task], Text] = {payment.Pay: NO_RESOURCE, defending.Defend: NO_DEFENDER}


def why_not(board: Board, seat: int, move: Move, asking: Task) -> Text:
    verb, card = (*move, None, None)[:2]
    if type(card) is not int or not 0 <= card < len(board.pieces):
        return NOT_OFFERED
    piece = board.pieces[card]
    if seat not in board.seats() or not is_known(board, piece, seat):
        return NOT_OFFERED
    if isinstance(asking, script_runner.Run) and asking.ability:
        return _out_of_reach(board, piece, seat, asking.ability.labels) or NOT_OFFERED
    if not isinstance(asking, player_phase.Turn):
        return NO_ANSWER.get(type(asking), FINISH_FIRST)
    if verb == "flip" and board.state.players[seat].flipped:
        return FLIPPED
    return _on_turn(board, piece, seat, str(verb)) or NOT_OFFERED


def _out_of_reach(board: Board, piece: Piece, seat: int, labels: tuple[str, ...]) -> Text | None:
    in_crisis = piece.zone == "main_scheme" and "thwart" in labels and icons(board, "crisis")
    return targets.CRISIS if in_crisis else targets.shield(board, piece, seat, labels)


def _on_turn(board: Board, piece: Piece, seat: int, verb: str) -> Text | None:
    definition = board.definition(piece)
    in_hand = piece in abilities.playable_from(board, seat)
    if in_hand and (reason := abilities.why_unplayable(board, piece, seat)):
        return reason
    if not in_hand and not board.is_in_play(piece):
        return None
    if piece.owner != NOBODY and piece.seat != seat:
        return NOT_YOURS
    powers = [] if in_hand or piece.owner == NOBODY else powers_of(board, piece)
    for power in [verb] if verb in BASIC_POWERS and verb in powers else powers:
        if piece.exhausted:
            return EXHAUSTED
        if reason := why_no_power(board, piece, power):
            scheme = board.first_in("main_scheme")
            barred = scheme and _out_of_reach(board, scheme, seat, (power,))
            return UNHURT if power == "recover" else barred or reason
    for index, ability in enumerate(definition.script.abilities):
        if ability.timing == "action":
            return abilities.why_unusable(board, piece, index, ability, seat)
    waits = any(ability.trigger and not ability.forced for ability in definition.script.abilities)
    return (
        WAITS
        if waits or definition.kind == EVENT
        else _out_of_reach(board, piece, seat, ("attack", "thwart"))
    )
