"""Everything that a person can ask a table to do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

from django.utils.translation import gettext as _

from longbox.web.errors import Conflict
from playtest import history, invitations, proposals, secrecy, tables
from playtest.free_moves import cards_in, checked_arguments
from playtest.history import Moment
from playtest.models import Seat, Step, Table
from playtest.proposals import Proposal
from rules.core import bots
from rules.core.free_moves import free_move_named
from rules.core.match import GAME_OVER, NOT_OFFERED, NOT_YOUR_DECISION, IllegalMove, Match
from rules.core.views import LogLine, Move
from rules.core.wording import Refusal, Text

BOT_SECONDS = 1.0  # how long one request goes on with bot decisions that nobody can see
THINKING_RATE = (1200, 600)  # bot moves, hints and shuffles in so many seconds, on a hosted site

NOT_YOUR_SEAT = Text("That seat is not yours.", "那不是你的座位。")
NOTHING_TO_UNDO = Text("There is nothing of yours to undo.", "没有可撤销的操作。")
NOTHING_TO_REDO = Text("There is nothing to redo.", "没有可重做的操作。")
NOTHING_TO_CANCEL = Text("No action is half chosen.", "没有进行到一半的操作。")
NO_PROPOSAL = Text("Nobody is waiting for your answer.", "没有等待你答复的请求。")
NO_BOT_TO_ACT = Text("No bot has a decision to make.", "现在没有需要行动的机器人。")
NO_SUCH_STEP = Text("This table has steps 1 to {last}.", "这张牌桌只有第 1 至 {last} 步。")
NO_SEEKING = Text(
    "Between people, go back with undo, which asks the others.",
    "多人对局中请使用撤销，并征得其他玩家同意。",
)
NO_RESHUFFLE = Text(
    "A table that was opened from a scenario restarts only from the same position.",
    "由场景文件打开的牌桌只能从原局面重新开始。",
)
PRIVATE_TURN = Text("Wait until the other player hands the turn over.", "请等待对方提交本回合。")
FREE_MOVE = Text("makes a free move: {label}.", "进行了自由操作：{label}。")


@dataclass(frozen=True)
class Action:
    action: str
    version: int  # the state that the person was looking at
    seat: int | None = None
    move: Move = ()
    verb: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    step: int = 1


def perform(table: Table, user_id: int, action: Action) -> Moment | None:
    """Do it or refuse it whole. Returns the new present, where it is already at hand."""
    if action.version != table.version:
        raise Conflict(history.STALE)
    return ACTIONS[action.action](table, acting_seat(table, user_id, action.seat), action)


def acting_seat(table: Table, user_id: int, asked: int | None = None) -> int:
    """The seat that a person speaks for: the one they name, or else the one that must decide."""
    held = table.seats_of(user_id)
    if asked is None:
        return table.to_act if table.to_act is not None and table.to_act in held else held[0]
    if asked not in held:
        raise Refusal(NOT_YOUR_SEAT)
    return asked


def hint(table: Table, seat: int) -> tuple[Move, Text, Text]:
    """A suggested move, its label and the reason for it."""
    match = history.present(table).match
    prompt = match.view(seat).prompt
    if prompt is None:
        raise Refusal(GAME_OVER if table.is_over else NOT_YOUR_DECISION)
    move, reason = bots.hint(table.game, match, seat, Random())
    return move, next(choice.label for choice in prompt.choices if choice.move == move), reason


def why_not(match: Match, seat: int, move: Move) -> Text:
    """A move that names a card which the seat cannot read gets no reason, for it might tell."""
    view = match.view(seat)
    mine = {card.id for zone in view.zones if zone.seat == seat for card in zone.cards}
    known = {card.id for card in cards_in(view) if card.code or card.id in mine}
    if any(isinstance(word, int) and word not in known for word in move):
        return NOT_OFFERED
    try:
        return match.why_not(seat, move)
    except (LookupError, TypeError, ValueError):  # not even shaped like one of the game's moves
        return NOT_OFFERED


def invite(table: Table, index: int) -> None:
    """The host asks for a new link to a friend's seat."""
    host = table.seats_of(table.owner_id)
    seat = next((seat for seat in table.seating if seat.index == index), None)
    if seat is None or seat.kind != Seat.Kind.FRIEND or index in host:
        raise Refusal(_("Only a friend's seat has a link."))
    proposal = Proposal("invite", host[0], emptied=index)
    if proposals.ask(table, proposal, [] if seat.is_open else [index]):
        invitations.invite_again(table, index)


def _move(table: Table, seat: int, action: Action) -> Moment:
    now = history.present(table)
    if now.match.to_act == seat and action.move not in now.match.legal_moves():
        raise IllegalMove(why_not(now.match, seat, action.move))
    now.match.apply(seat, action.move)
    return history.record(table, now, Step.Cause.MOVE, seat)


def _free(table: Table, seat: int, action: Action) -> Moment | None:
    now = _in_play(table)
    if now.step.private_to not in (None, seat):
        raise IllegalMove(PRIVATE_TURN)
    view = now.match.view(seat)
    free_move, arguments = checked_arguments(table.game.table, view, action.verb, action.arguments)
    before = secrecy.hidden_from(now.match, seat) if table.is_shared else None
    _play_free_move(table, now, seat, action.verb, arguments)
    if before is not None:
        cards = (arguments[each.key] for each in free_move.arguments if each.type == "card")
        concerned = secrecy.seats_touched(view, cards)
        concerned |= secrecy.seats_exposed(before, secrecy.hidden_from(now.match, seat))
        asked = {s.index for s in table.seating if s.is_a_persons and s.index in concerned}
        if outcome := now.match.outcome:
            asked |= proposals.others(table, seat) - set(outcome.winners)
        proposal = Proposal("free", seat, verb=action.verb, arguments=arguments)
        if not proposals.ask(table, proposal, asked - set(table.seats_with(seat))):
            return None
    return history.record(table, now, Step.Cause.FREE, seat)


def _play_free_move(
    table: Table, now: Moment, seat: int, verb: str, arguments: dict[str, Any]
) -> None:
    now.match.free_move(seat, verb, arguments)
    lines = now.match.log
    if lines is not None and all(line.kind != "free" for line in lines):
        label = free_move_named(table.game.table.free_moves, verb).label
        lines.insert(0, LogLine(FREE_MOVE.format(label=label), seat, kind="free"))


def _concede(table: Table, seat: int, action: Action) -> Moment:
    now = _in_play(table)
    now.match.concede(seat)
    return history.record(table, now, Step.Cause.CONCEDE, seat)


def _dismiss(table: Table, seat: int, action: Action) -> Moment:
    """Concede for the player who must decide and has left, so that the others can go on."""
    if table.to_act is None or not table.has_left(table.seating[table.to_act]):
        raise Refusal(_("The player who must decide has not left."))
    return _concede(table, table.to_act, action)


def _cancel(table: Table, seat: int, action: Action) -> Moment:
    target = history.cancel_target(table, history.present(table), seat)
    if target is None:
        raise Refusal(NOTHING_TO_CANCEL)
    return history.go_to(table, target, keep_redo=False)


def _advance(table: Table, seat: int, action: Action) -> Moment:
    """Let the bot to act decide, until it has done something that the others can see."""
    now = history.present(table)
    match, actor = now.match, now.match.to_act
    if actor is None or table.seating[actor].kind != Seat.Kind.BOT:
        raise Refusal(NO_BOT_TO_ACT)
    known = bots.bots_for(table.game)
    bot = known.get(table.seating[actor].bot) or known[tables.default_bot(table.game)]
    rng, deadline = Random(), monotonic() + BOT_SECONDS
    while True:
        match.play(bot.choose(match, actor, rng))
        hidden = now.step.private_to == actor and table.game.table.is_private_turn(match)
        if match.to_act != actor or (match.log and not hidden) or monotonic() > deadline:
            return history.record(table, now, Step.Cause.BOT, actor)


def _seek(table: Table, seat: int, action: Action) -> Moment:
    if table.is_shared:
        raise Refusal(NO_SEEKING)
    if not 1 <= action.step <= table.last_step:
        raise Refusal(NO_SUCH_STEP.format(last=table.last_step))
    return history.go_to(table, action.step)


def _propose(table: Table, seat: int, action: Action) -> Moment | None:
    """Undo, redo or restart: at once when alone, and otherwise when everyone has agreed."""
    if not table.is_dealt:
        raise Refusal(history.NOT_DEALT)
    target = None
    if action.action == "undo":
        target = history.undo_target(table, table.seats_with(seat))
        if target is None:
            raise Refusal(NOTHING_TO_UNDO)
    elif action.action == "redo":
        target = history.redo_target(table)
        if target is None:
            raise Refusal(NOTHING_TO_REDO)
    elif action.action == "reshuffle" and table.origin == "position":
        raise Refusal(NO_RESHUFFLE)
    proposal, asked = Proposal(action.action, seat, target), proposals.others(table, seat)
    if asked and target and action.action == "undo":
        then, now = history.moment_at(table, target), history.present(table)
        if then.step.deal == now.step.deal:
            hidden = (secrecy.hidden_from(moment.match, seat) for moment in (then, now))
            proposal.seen = secrecy.cards_seen(*hidden)
    return _carry_out(table, proposal) if proposals.ask(table, proposal, asked) else None


def _accept(table: Table, seat: int, action: Action) -> Moment | None:
    proposal = proposals.pending(table)
    if proposal is None or seat in proposal.agreed:
        raise Refusal(NO_PROPOSAL)
    return _carry_out(table, proposal) if proposals.agree(table, proposal, seat) else None


def _decline(table: Table, seat: int, action: Action) -> None:
    if table.proposal is None:
        raise Refusal(NO_PROPOSAL)
    history.change(table, proposal=None)


def _carry_out(table: Table, proposal: Proposal) -> Moment | None:
    if proposal.emptied is not None:
        invitations.invite_again(table, proposal.emptied)
        return None
    if proposal.step is not None:
        return history.go_to(table, proposal.step)
    if proposal.action == "free":
        now = history.present(table)
        _play_free_move(table, now, proposal.seat, proposal.verb, proposal.arguments)
        return history.record(table, now, Step.Cause.FREE, proposal.seat)
    return tables.deal_again(table) if proposal.action == "restart" else tables.deal(table)


def _in_play(table: Table) -> Moment:
    if table.is_over:
        raise IllegalMove(GAME_OVER)
    return history.present(table)


ACTIONS: dict[str, Callable[[Table, int, Action], Moment | None]] = {
    "move": _move,
    "free": _free,
    "cancel": _cancel,
    "concede": _concede,
    "advance": _advance,
    "dismiss": _dismiss,
    "seek": _seek,
    "undo": _propose,
    "redo": _propose,
    "restart": _propose,
    "reshuffle": _propose,
    "accept": _accept,
    "decline": _decline,
}
