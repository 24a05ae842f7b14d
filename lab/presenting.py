"""A report's figures as charts and words, for the page and the command."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from decks.pages.plots import Plot, Point, plot
from lab.shapes import Described, Summary
from longbox.web.language import say
from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.simulation.advice import CardEffect, SeldomUsed
from rules.core.simulation.lab import SCENARIO, Lab
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import Defeat, Findings, Matchup, Report
from rules.core.simulation.tally import Estimate
from rules.core.simulation.tuning.outcome import TuningOutcome

Words = Mapping[str, StrOrPromise]

SHARE = "win_rate"  # the unit that is shown as a percentage
ORDERS: Words = {"first": gettext_lazy("Going first"), "second": gettext_lazy("Going second")}
IN_AN_OPENING_HAND: Words = {
    "helps": gettext_lazy("Good to keep"),
    "hurts": gettext_lazy("Better drawn later"),
}
IN_A_MATCH_UP: Words = {"helps": gettext_lazy("Helps"), "hurts": gettext_lazy("Hurts")}
FROM_THE_SCENARIO: Words = {"helps": gettext_lazy("Mild"), "hurts": gettext_lazy("Costly")}
SELDOM_USED = gettext_lazy(
    "The bot seldom uses an ability of these cards when it could, so they may be underrated:"
)
TUNING_VERDICTS: Words = {
    "found": gettext_lazy("It found a better deck."),
    "nothing": gettext_lazy("It found nothing that is clearly better."),
    "unfinished": gettext_lazy("It stopped before it had an answer."),
}
UNPROVEN = gettext_lazy("This was its best try, which the games have not confirmed:")
GAIN = gettext_lazy("The gain in win rate, on shuffles that the search never saw:")


def number(value: float, unit: str, sign: str = "") -> str:
    return f"{value:{sign}.1%}" if unit == SHARE else f"{value:{sign}.2f}"


def interval(estimate: Estimate, unit: str, sign: str = "") -> str:
    return f"{number(estimate.low, unit, sign)} … {number(estimate.high, unit, sign)}"


def shown(estimate: Estimate | None, unit: str = SHARE, sign: str = "") -> str:
    if estimate is None:
        return "–"
    return f"{number(estimate.value, unit, sign)} ({interval(estimate, unit, sign)})"


def players(game: Game, result: Report | TuningOutcome | Summary) -> str:
    """Which bots played, or nothing where none did."""
    bots = bots_for(game)
    if result.bot not in bots:
        return ""
    ours, theirs = (
        f"{say(bots[name].label)} ({name})" if name and name in bots else ""
        for name in (result.bot, result.opponent_bot)
    )
    if game.table.cooperative:
        dealt_only = isinstance(result, Summary) and not result.scenarios
        return "" if dealt_only else _("Played by %(bot)s.") % {"bot": ours}
    if not theirs or (isinstance(result, Summary) and not result.against):
        return _("Played by %(bot)s, against a goldfish.") % {"bot": ours}
    if ours == theirs:
        return _("Both sides played by %(bot)s.") % {"bot": ours}
    return _("Played by %(bot)s, against %(other)s.") % {"bot": ours, "other": theirs}


def conditions(game: Game, plan: Plan, pool: Pool) -> list[str]:
    """For a scenario: the rest of the team, and each list of sets that was chosen."""
    chosen = {_("Teammates"): [deck.name or _("Untitled deck") for deck in plan.teammates]}
    for setting in game.table.settings if plan.scenarios else ():
        value = plan.settings.get(setting.key, setting.default)
        if "choice" in setting.type and setting.key != SCENARIO and value != setting.default:
            keys = [*map(str, value if isinstance(value, list) else [value])]
            labels = {term.key: say(term.label) for term in setting.choices(pool)}
            chosen[say(setting.label)] = [labels.get(key, key) for key in keys]
    line = _("%(label)s: %(names)s.")
    return [line % {"label": k, "names": ", ".join(names)} for k, names in chosen.items() if names]


def counts_heading(game: Game) -> str:
    return _("Won–lost") if game.table.cooperative else _("Won–lost–drawn")


def counts(row: Matchup) -> str:
    """A scenario knows no draws."""
    return "–".join(map(str, (row.wins, row.losses, row.draws)[: 2 if row.scenario else 3]))


def to_win(lab: Lab) -> str:
    return _("Rounds to win") if lab.counts_rounds else _("Turns to win")


def cause(lab: Lab, defeat: Defeat) -> str:
    return next(say(term.label) for term in lab.defeats if term.key == defeat.cause)


def deck_names(run: Described) -> list[str]:
    """One for each version, and never the same for both."""
    if run.is_tuning:
        return [_("As it was"), _("Tuned")]
    names = [name or _("Untitled deck") for name in run.decks]
    is_alike = len(set(names)) < len(names)
    return [f"{n}. {name}" for n, name in enumerate(names, 1)] if is_alike else names


def verdict(result: Report, names: Sequence[str]) -> str:
    assert result.comparison
    if result.comparison.too_few_games:
        return _("Too few games for a verdict.")
    if result.comparison.verdict == "unclear":
        return _("No difference that matters.")
    better = names[result.comparison.verdict == "better"]
    return _("%(name)s is better.") % {"name": better}


def games_needed(result: Report) -> str:
    if not (result.comparison and (games := result.comparison.games_needed)):
        return ""
    if result.comparison.change is None:
        return _("At least %(games)s games are needed for each deck and opponent.") % {
            "games": games
        }
    return _("About %(games)s games are needed for each deck and opponent.") % {"games": games}


def direction(result: Report, names: Sequence[str], lab: Lab) -> str:
    sentence = _("From %(old)s to %(new)s, on the same shuffles: %(unit)s")
    return sentence % {"old": names[0], "new": names[1], "unit": meaning(result.unit, lab)}


def meaning(unit: str, lab: Lab) -> str:
    if unit == SHARE and lab.defeats:
        return _("the change in win rate.")
    if unit == SHARE:
        return _("the change in win rate, with a draw as half a win.")
    if unit == "turns":
        return _(
            "the change in turns to win, so less is better."
            " A game that is not won counts as 30 turns."
        )
    return _("the change in %(measure)s over all rounds.") % {"measure": say(lab.measured)}


def caveat(effects: Sequence[CardEffect]) -> str:
    if any(effect.verdict != "unclear" for effect in effects):
        return ""
    return _("No card stands out beyond luck, so this order may be chance. More games would tell.")


def use_of(card: SeldomUsed) -> str:
    return _("in %(did)s of %(could)s games") % {"did": card.did, "could": card.could}


def widest_change(findings: Findings) -> float:
    """One scale for every card's bar, so that they can be compared by eye."""
    lists = [hand.cards for hand in findings.opening_hands]
    lists += (matchup.cards for matchup in (*findings.key_cards, *findings.costly_cards))
    changes = [effect.change for effects in lists for effect in effects]
    changes += filter(None, (card.when_drawn_early for card in findings.cards))
    return max((max(-change.low, change.high) for change in changes), default=0) or 1


def plots(report: Findings, lab: Lab) -> list[Plot]:
    labels = {order: str(label) for order, label in ORDERS.items()}
    if not lab.has_order:
        labels["first"] = _("Average")
    turn = _("Round") if lab.counts_rounds else _("Your own turn")
    wins = {
        labels[seating.order] if lab.has_order else _("Games won"): _points(seating.won_on_turn)
        for seating in report.seatings
    }
    losses = {cause(lab, defeat): _points(defeat.in_round) for defeat in report.defeats}
    won = _("Games won in each round") if lab.counts_rounds else _("Games won on each turn")
    ends = {won: wins, _("Games lost in each round"): losses}
    charts = [plot(title, turn, data, "{:.0%}".format, bars=True) for title, data in ends.items()]
    for measure in lab.measures:
        lines = {labels[s.order]: _points(s.by_turn[measure.key]) for s in report.seatings}
        charts.append(plot(say(measure.label), turn, lines, lambda value: f"{round(value, 1):g}"))
    return [chart for chart in charts if chart]


def _points(estimates: Mapping[int, Estimate | None]) -> dict[int, Point]:
    return {x: Point(e.value, e.low, e.high) for x, e in estimates.items() if e}
