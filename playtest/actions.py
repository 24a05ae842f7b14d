"""Everything that a person can ask a table to do."""

from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from playtest import advice, free_moves, history, invitations, proposals, secrecy, tables
from playtest.history import Moment
from playtest.lessons import coaching
from playtest.models import Table
from playtest.proposals import Proposal
from playtest.review import consent
from playtest.snapshots import Cause
from rules.core import bots
from rules.core.match import GAME_OVER, IllegalMove
from rules.core.views import SPECTATOR, Move
from rules.core.wording import Refusal

BOT_SECONDS = 1.0  # how long one request goes on with bot decisions that nobody can see
THINKING_RATE = (1200, 600)  # bot moves, hints and shuffles in so many seconds, on a hosted site

Number = Annotated[int, Meta(ge=0, lt=2**31)]


class Action(Struct):
    action: Literal[
        "move", "free", "cancel", "concede", "advance", "dismiss", "seek",
        "undo", "redo", "restart", "reshuffle", "disclose", "accept", "decline",
    ]  # fmt: skip
    version: Annotated[Number, Meta(description="The version of the table that you last saw.")]
    seat: Annotated[Number | None, Meta(description="One of your seats, counted from 0.")] = None
    move: Annotated[Move, Meta(description="For `move`: one of the prompt's choices.")] = ()
    verb: Annotated[str, Meta(max_length=60, description="For `free`, with `arguments`.")] = ""
    arguments: dict[str, Any] = {}
    step: Annotated[Number | None, Meta(description="For `seek` and `disclose`.")] = None


def perform(table: Table, user_id: int, action: Action) -> Moment | None:
    """Do it or refuse it whole. Returns the new present, where it is already at hand."""
    if action.version != table.version:
        raise history.Stale
    if table.is_replay and action.action not in ("seek", "undo", "redo"):
        raise Refusal(_("This is a recording. It can be stepped through, but not changed."))
    seat, perform_it = acting_seat(table, user_id, action.seat), ACTIONS[action.action]
    if action.action == "advance":  # the page sends it, and not the person
        return perform_it(table, seat, action)
    with proposals.noting_refusals(table, seat, agrees=action.action == "accept"):
        return perform_it(table, seat, action)


def acting_seat(table: Table, user_id: int, asked: int | None = None) -> int:
    """The seat that a person speaks for: the one they name, or else the one that must decide."""
    held = table.seats_of(user_id)
    if not held:
        return SPECTATOR
    if asked is None:
        return table.to_act if table.to_act is not None and table.to_act in held else held[0]
    if asked not in held:
        raise Refusal(_("That seat is not yours."))
    return asked


def _move(table: Table, seat: int, action: Action) -> Moment:
    now = history.present(table)
    if now.match.to_act == seat and action.move not in now.match.legal_moves():
        raise IllegalMove(advice.why_not(now.match, seat, action.move))
    if now.match.to_act == seat:
        coaching.insist(table, now, action.move)
    now.match.apply(seat, action.move)
    return history.record(table, now, Cause.MOVE, seat)


def _free(table: Table, seat: int, action: Action) -> Moment | None:
    now = _in_play(table)
    if now.step.private_to not in (None, seat):
        raise IllegalMove(_("Wait until the other player hands the turn over."))
    return free_moves.make(table, now, seat, action.verb, action.arguments)


def _concede(table: Table, seat: int, action: Action) -> Moment:
    now = _in_play(table)
    now.match.concede(seat)
    return history.record(table, now, Cause.CONCEDE, seat)


def _dismiss(table: Table, seat: int, action: Action) -> Moment:
    """Concede for the player who must decide and has left, so that the others can go on."""
    if table.to_act is None or not table.has_left(table.seating[table.to_act]):
        raise Refusal(_("The player who must decide has not left."))
    return _concede(table, table.to_act, action)


def _cancel(table: Table, seat: int, action: Action) -> Moment:
    target = history.cancel_target(table, history.present(table), seat)
    if target is None:
        raise Refusal(_("No action is half chosen."))
    return history.go_to(table, target, keep_redo=False)


def _advance(table: Table, seat: int, action: Action) -> Moment:
    """Let the bot to act decide, until it has done something that the others can see."""
    now = history.present(table)
    match, actor = now.match, now.match.to_act
    if actor is None or not table.bot_to_act:
        raise Refusal(_("No bot has a decision to make."))
    if (cue := coaching.cue(table, now)) and cue.move:
        match.play(cue.move)
        return history.record(table, now, Cause.BOT, actor)
    known = bots.bots_for(table.game)
    bot = known.get(table.seating[actor].bot) or known[bots.default_bot(table.game)]
    rng, deadline = Random(), monotonic() + BOT_SECONDS
    while True:
        match.play(bot.choose(match, actor, rng))
        hidden = now.step.private_to == actor and table.game.table.is_private_turn(match)
        if match.to_act != actor or (match.log and not hidden) or monotonic() > deadline:
            return history.record(table, now, Cause.BOT, actor)


def _seek(table: Table, seat: int, action: Action) -> Moment:
    if table.is_shared:
        raise Refusal(_("Between people, go back with undo, which asks the others."))
    step = 1 if action.step is None else action.step
    if not 1 <= step <= table.last_step:
        raise Refusal(_("This table has steps 1 to %(last)s.") % {"last": table.last_step})
    return history.go_to(table, step)


def _propose(table: Table, seat: int, action: Action) -> Moment | None:
    """Undo, redo or restart: at once when alone, and otherwise when everyone has agreed."""
    now, target = history.present(table), None
    if action.action == "undo":
        target = history.undo_target(table, table.seats_with(seat))
        if target is None:
            raise Refusal(_("There is nothing of yours to undo."))
    elif action.action == "redo":
        target = history.redo_target(table)
        if target is None:
            raise Refusal(_("There is nothing to redo."))
    elif action.action == "reshuffle" and table.origin == "position":
        raise Refusal(
            _("A table that was opened from a scenario restarts only from the same position.")
        )
    proposal, asked = Proposal(action.action, seat, target), proposals.others(table, seat)
    if asked and target and action.action == "undo":
        then = history.moment_at(table, target)
        if then.step.deal == now.step.deal:
            hidden = (secrecy.hidden_from(moment.match, seat) for moment in (then, now))
            proposal.seen = secrecy.cards_seen(*hidden)
    return _carry_out(table, proposal) if proposals.ask(table, proposal, asked) else None


def _disclose(table: Table, seat: int, action: Action) -> None:
    consent.ask(table, seat, action.step)


def _accept(table: Table, seat: int, action: Action) -> Moment | None:
    proposal = proposals.pending(table)
    if proposal is None or seat in proposal.agreed:
        raise Refusal(_("Nobody is waiting for your answer."))
    return _carry_out(table, proposal) if proposals.agree(table, proposal, seat) else None


def _decline(table: Table, seat: int, action: Action) -> None:
    if table.proposal is None:
        raise Refusal(_("Nobody is waiting for your answer."))
    history.change(table, proposal=None)


def _carry_out(table: Table, proposal: Proposal) -> Moment | None:
    if proposal.emptied is not None:
        invitations.invite_again(table, proposal.emptied)
        return None
    if proposal.action == "disclose" and proposal.step:
        consent.disclose(table, proposal.step)
        return None
    if proposal.step is not None:
        return history.go_to(table, proposal.step)
    if proposal.action == "free":
        now, seat = history.present(table), proposal.seat
        return free_moves.make(table, now, seat, proposal.verb, proposal.arguments, agreed=True)
    return tables.deal_again(table) if proposal.action == "restart" else tables.deal(table)


def _in_play(table: Table) -> Moment:
    """The present, for something other than a move."""
    if table.is_over:
        raise IllegalMove(GAME_OVER)
    now = history.present(table)
    coaching.insist(table, now)
    return now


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
    "disclose": _disclose,
    "accept": _accept,
    "decline": _decline,
}
