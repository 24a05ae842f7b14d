"""A table's finished games, and the seats from which a person may look at one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Max
from django.utils.translation import gettext as _

from playtest import history
from playtest.history import Moment
from playtest.models import Disclosure, Seat, Table
from rules.core.wording import Refusal

LISTED_DEALS = 20  # of a table that was restarted often; any step still finds an older game


@dataclass(frozen=True)
class Replay:
    """The steps of one game, from its deal to its end."""

    table: Table
    first: int
    last: int
    ending_id: int  # of the last `Stretch`. An ending that is undone and played anew has another

    @cached_property
    def is_open(self) -> bool:
        """Whether its players may see every seat's cards."""
        return not self.table.is_shared or Disclosure.objects.filter(pk=self.ending_id).exists()

    def seats_for(self, user_id: int) -> list[int]:
        """Those that a person may look from, their own first."""
        own = self.table.seats_of(user_id)
        others = [seat.index for seat in self.table.seating if self.is_open]
        return [seat for seat in dict.fromkeys(own + others) if not self.is_goldfish(seat)]

    def is_goldfish(self, index: int) -> bool:
        seat = self.table.seating[index]
        return seat.kind == Seat.Kind.GOLDFISH or (self.table.is_replay and seat.deck is None)


@dataclass(frozen=True)
class Standpoint:
    """Where one person stands in a replay: at a step, behind a seat."""

    replay: Replay
    user_id: int
    seat: int
    step: int

    @property
    def table(self) -> Table:
        return self.replay.table

    @cached_property
    def moment(self) -> Moment:
        return history.moment_at(self.table, self.step)


def stand(table: Table, user_id: int, seat: int | None, step: int | None) -> Standpoint:
    """By default behind one's own seat, as the latest finished game begins."""
    replay = holding(table, step)
    allowed = replay.seats_for(user_id)
    if seat is not None and seat not in allowed:
        raise Refusal(
            _("That seat has no cards to show.")
            if replay.is_open
            else _("That seat’s cards stay hidden until every player agrees to show them.")
        )
    return Standpoint(replay, user_id, allowed[0] if seat is None else seat, step or replay.first)


def holding(table: Table, step: int | None) -> Replay:
    """The finished game that has this step, or else the latest."""
    if replay := next(finished(table, step), None):
        return replay
    if step is None:
        raise Refusal(_("No game has been finished at this table yet."))
    raise Refusal(_("Step %(step)s is not part of a finished game.") % {"step": step})


def finished(table: Table, step: int | None = None) -> Iterator[Replay]:
    """The latest first. What has been undone does not count, but a recording is always whole."""
    reached = table.last_step if table.is_replay else table.step
    stretches = table.stretches.filter(first__lte=reached)
    if step is not None:
        with_step = stretches.filter(first__lte=step, last__gte=step)
        stretches = stretches.filter(deal__in=with_step.values("deal"))
    games = stretches.values("deal").annotate(end=Max("last"), ending_id=Max("pk"))
    for game in games.order_by("-deal")[:LISTED_DEALS]:
        if game["end"] <= reached and (table.is_replay or _is_over_at(table, game["end"])):
            yield Replay(table, game["deal"], game["end"], game["ending_id"])


def _is_over_at(table: Table, step: int) -> bool:
    if step == table.step:
        return table.is_over
    return history.moment_at(table, step).match.to_act is None
