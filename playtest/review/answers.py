"""What a person is shown of a replay. The page and the API are both made from this alone."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from playtest import history, viewers
from playtest.names import seat_names, with_names
from playtest.pictures import pictured
from playtest.review import analyses, replays
from playtest.review.analysing import Findings, TurningPoint, Weighed
from playtest.review.replays import Standpoint
from playtest.viewers import Line, Log, Viewer
from rules.core.cards import Pool
from rules.core.views import View


class Span(Struct):
    first: int
    last: int


class Review(Span):
    seat: int
    seats: Annotated[list[int], Meta(description="Those that you may look from.")]
    open: Annotated[bool, Meta(description="Whether every seat's cards may be seen, and copied.")]
    turns: Annotated[list[int], Meta(description="The steps at which a turn begins.")]
    log: list[Line]
    games: Annotated[list[Span], Meta(description="The table's finished games, latest first.")]
    can_be_analysed: bool
    analysis: Findings | None


class Frame(Struct):
    step: int
    seat: int
    view: View | None
    log: Annotated[Log | None, Meta(description="What led to this step.")]


def review(at: Standpoint) -> tuple[Review, Pool]:
    replay, table = at.replay, at.table
    ending = history.step_at(table, replay.last)
    lines = viewers.read_log(table, ending, at.seat, history.MAX_STEPS).lines
    return Review(
        replay.first,
        replay.last,
        at.seat,
        replay.seats_for(at.user_id),
        replay.is_open,
        sorted({line.step for line in lines if line.kind == "turn"}),
        lines,
        [Span(game.first, game.last) for game in replays.finished(table)],
        analyses.is_possible(table.game),
        findings(at),
    ), pictured(table.game, ending.definitions)


def viewer_at(at: Standpoint) -> Viewer:
    table, now = at.table, at.moment
    view = viewers.named(now.match.view(at.seat), seat_names(table))
    log = Log(viewers.read_log(table, now.step, at.seat, 1).lines, None)
    return Viewer(table, at.user_id, at.seat, view, pictured(table.game, now.step.definitions), log)


def findings(at: Standpoint) -> Findings | None:
    """With the seats called as the table calls them."""
    found, names = analyses.stored(at), seat_names(at.table)

    def move(weighed: Weighed) -> Weighed:
        return replace(weighed, label=with_names(weighed.label, names))

    def point(each: TurningPoint) -> TurningPoint:
        played, reason = each.played and move(each.played), with_names(each.reason, names)
        return replace(each, played=played, best=move(each.best), reason=reason)

    return found and replace(found, turning_points=[*map(point, found.turning_points)])
