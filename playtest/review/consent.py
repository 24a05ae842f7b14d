"""Showing every seat's cards in a game between people, which all of them must agree to.

A copy takes the same consent. Even with the hidden cards dealt afresh it would show the deck.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from playtest import history, proposals
from playtest.models import Disclosure, Table
from playtest.proposals import Proposal
from playtest.review import replays
from rules.core.wording import Refusal


def ask(table: Table, seat: int, step: int | None) -> None:
    replay = replays.holding(table, step)
    if replay.is_open:
        return
    if any(table.has_left(each) for each in table.seating):
        raise Refusal(_("A player has left this table, so their cards stay hidden."))
    if not table.is_over:  # it may have been dealt with the same shuffle
        raise Refusal(_("Hidden cards can be shown once the game in progress is over."))
    proposal = Proposal("disclose", seat, replay.last)
    if proposals.ask(table, proposal, proposals.others(table, seat)):
        disclose(table, replay.last)


@transaction.atomic
def disclose(table: Table, last_step: int) -> None:
    history.change(table)
    Disclosure.objects.get_or_create(ending=table.stretches.get(last=last_step))
