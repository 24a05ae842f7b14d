from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from lab import presenting, tuning
from lab.shapes import NewTuning
from lab.terminal import LabCommand
from longbox import commands
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally
from rules.core.simulation.tuning.limits import USUAL_GAMES, USUAL_SWAPS, check_tunable
from rules.core.simulation.tuning.outcome import TuningOutcome, outcome


class Command(LabCommand):
    help = "Look for a better deck, within a few swaps and a budget of games."
    usual_games = USUAL_GAMES

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--from-cards", default="", metavar="QUERY", help="a search for the cards to add")
        add("--from-collection", action="store_true", help="only copies that the site's owner has")
        add("--keep", action="append", default=[], metavar="CARD", help="a number or name")
        add("--swaps", type=commands.positive, default=USUAL_SWAPS, metavar="N", help="copies")

    def planned(self, plan: Plan, options: dict[str, Any]) -> Plan:
        check_tunable(self.game)
        given = {name: options[name] for name in ("swaps", "from_cards", "from_collection", "keep")}
        asked = NewTuning(game=plan.game, deck=str(options["deck"]), **given)
        return tuning.planned(self.owner, self.game, self.pool, plan, asked)

    def result(self, plan: Plan, tally: Tally) -> TuningOutcome:
        return outcome(self.game, plan, self.pool, tally, has_stopped=True, language=self.language)

    def lines(self, result: TuningOutcome, plan: Plan) -> list[str]:
        lines = [
            _("%(games)s games. Ranges are 95%% confidence intervals.") % {"games": result.games},
            presenting.players(self.game, result),
            f"{plan.versions[0].name} × {', '.join(result.against)}",
            "",
            str(presenting.TUNING_VERDICTS[result.verdict]),
        ]
        if result.unproven:
            lines.append(str(presenting.UNPROVEN))
        if proposal := result.proposal:
            lines += (f"  {each.by:+} {self.card(each.card)}" for each in proposal.changes)
            if proposal.gain:
                lines.append(f"{presenting.GAIN} {presenting.shown(proposal.gain, sign='+')}")
        if result.seldom_used:
            lines.append(f"\n{presenting.SELDOM_USED}")
        return lines + [
            f"  {self.card(c.code)}: {presenting.use_of(c)}" for c in result.seldom_used
        ]
