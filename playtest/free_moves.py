"""Making a free move, and working out whose consent it takes."""

from typing import Any

from playtest import history, proposals, secrecy
from playtest.history import Moment
from playtest.models import Table
from playtest.proposals import Proposal
from playtest.snapshots import Cause
from rules.core.free_moves import checked
from rules.core.views import LogLine
from rules.core.wording import Text

MAKES = Text("makes a free move: {label}.", "进行了自由操作：{label}。")


def make(
    table: Table, now: Moment, seat: int, verb: str, given: dict[str, Any], *, agreed: bool = False
) -> Moment | None:
    """None if it now waits for someone's consent."""
    match, view = now.match, now.match.view(seat)
    cards = {card.id: card.id for card in view.cards()}
    zones = {zone.key: zone.key for zone in view.zones}
    move, values = checked(table.game.table.free_moves, verb, given, cards, zones)
    arguments = {each.key: value for each, value in zip(move.arguments, values, strict=True)}
    before = secrecy.hidden_from(match, seat) if table.is_shared and not agreed else None
    match.free_move(seat, verb, arguments)
    if before is not None:
        named = (arguments[each.key] for each in move.arguments if each.type == "card")
        concerned = secrecy.seats_touched(view, named)
        concerned |= secrecy.seats_exposed(before, secrecy.hidden_from(match, seat))
        asked = {s.index for s in table.seating if s.is_a_persons and s.index in concerned}
        if match.outcome:
            asked |= proposals.others(table, seat) - set(match.outcome.winners)
        proposal = Proposal("free", seat, verb=verb, arguments=arguments)
        if not proposals.ask(table, proposal, asked - set(table.seats_with(seat))):
            return None
    if match.log is not None and all(line.kind != "free" for line in match.log):
        match.log.insert(0, LogLine(MAKES.format(label=move.label), seat, kind="free"))
    return history.record(table, now, Cause.FREE, seat)
