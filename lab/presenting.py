"""A report's figures as charts and words, for the page and the command."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from decks.pages.plots import Plot, Point, plot
from longbox.web.language import say
from rules.core.simulation.lab import Lab
from rules.core.simulation.report import Report
from rules.core.simulation.tally import Estimate

SHARE = "win_rate"  # the unit that is shown as a percentage


def number(value: float, unit: str, sign: str = "") -> str:
    return f"{value:{sign}.1%}" if unit == SHARE else f"{value:{sign}.2f}"


def interval(estimate: Estimate, unit: str, sign: str = "") -> str:
    return f"{number(estimate.low, unit, sign)} … {number(estimate.high, unit, sign)}"


def widest_change(report: Report) -> float:
    """One scale for every card's bar, so that they can be compared by eye."""
    changes = filter(None, (card.when_drawn_early for card in report.cards))
    return max((max(-change.low, change.high) for change in changes), default=0) or 1


def plots(report: Report, lab: Lab) -> list[Plot]:
    labels = {"first": _("Going first"), "second": _("Going second")}
    if not lab.plays_games:
        labels["first"] = _("Average")
    turn = _("Your own turn") if lab.plays_games else _("Round")
    wins = {labels[seating.order]: _points(seating.won_on_turn) for seating in report.seatings}
    charts = [plot(_("Games won on each turn"), turn, wins, "{:.0%}".format, bars=True)]
    for measure in lab.measures:
        lines = {labels[s.order]: _points(s.by_turn[measure.key]) for s in report.seatings}
        charts.append(plot(say(measure.label), turn, lines, lambda value: f"{round(value, 1):g}"))
    return [chart for chart in charts if chart]


def _points(estimates: Mapping[int, Estimate | None]) -> dict[int, Point]:
    return {x: Point(e.value, e.low, e.high) for x, e in estimates.items() if e}
