from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from lab import presenting, starting
from lab.presenting import shown
from lab.terminal import LabCommand
from longbox.web.language import say
from rules.core.simulation.advice import CardEffect
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import Lab, lab_of
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import Findings, Report, report
from rules.core.simulation.tally import Tally


class Command(LabCommand):
    help = "Have bots play a deck many times, against a goldfish, other decks or a scenario."
    usual_games = 1000

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--compare", type=Path, metavar="DECK", help="a newer version, on the same shuffles")
        add("--until-clear", action="store_true", help="play on past --games if need be")

    def planned(self, plan: Plan, options: dict[str, Any]) -> Plan:
        if options["compare"]:
            plan.versions.append(self.read(options["compare"]))
        plan = starting.playing_on(plan) if options["until_clear"] else plan
        return checked(self.game, plan, self.pool)

    def result(self, plan: Plan, tally: Tally) -> Report:
        return report(self.game, plan, self.pool, tally, self.language)

    def lines(self, result: Report, plan: Plan) -> list[str]:
        names = [deck.name for deck in plan.versions]
        lab = lab_of(self.game, plan)
        lines = [*self._results(result, lab, plan)]
        if result.comparison:
            lines += ["", presenting.verdict(result, names), presenting.games_needed(result)]
            change = shown(result.comparison.change, result.unit, "+")
            lines.append(f"{presenting.direction(result, names, lab)} {change}")
            lines += (f"  {each.by:+} {self.card(each.card)}" for each in result.changes)
        for name, findings in zip(names, filter(None, (result, result.second)), strict=False):
            lines += ["", f"== {name}", *self._findings(findings, result.unit, lab)]
        return lines

    def _results(self, result: Report, lab: Lab, plan: Plan) -> Iterator[str]:
        yield _("%(games)s games. Ranges are 95%% confidence intervals.") % {"games": result.games}
        yield from filter(None, (presenting.players(self.game, result), say(lab.method)))
        yield from presenting.conditions(self.game, plan, self.pool)
        if result.not_automated and lab.plays_games:
            yield _("These cards played without their text, which is not automated:")
            yield from (f"  {self.card(code)}" for code in result.not_automated)
        for row in result.matchups:
            yield f"\n{row.deck} × {_('a goldfish') if row.against is None else row.against}"
            counts = f"{presenting.counts_heading(self.game)} {presenting.counts(row)}"
            yield f"  {counts}: {shown(row.win_rate)}"
            yield f"  {presenting.to_win(lab)}: {shown(row.turns_to_win, 'turns')}"

    def _findings(self, findings: Findings, unit: str, lab: Lab) -> Iterator[str]:
        for defeat in findings.defeats:
            when = _("on average in round %(round)s") % {"round": shown(defeat.round, "turns")}
            yield f"  {_('Lost')} · {presenting.cause(lab, defeat)}: {shown(defeat.share)}, {when}"
        for seating in findings.seatings:
            if lab.has_order:
                yield f"\n{presenting.ORDERS[seating.order]}: {shown(seating.win_rate)}"
                yield f"  {_('Turns to win')}: {shown(seating.turns_to_win, 'turns')}"
            for term in lab.measures:
                values = (f"{e.value:.1f}" for e in seating.by_turn[term.key].values() if e)
                yield f"  {say(term.label)}: {' '.join(values)}"
        used = [_("Used")] * lab.plays_games
        headings = (_("Drawn"), say(lab.played_label), *used, say(lab.stuck_label))
        yield "\n" + " / ".join((*headings, _("When drawn early")))
        for card in findings.cards:
            rates = (card.drawn, card.played, *[card.used] * lab.plays_games, card.stuck)
            shares = " ".join(f"{rate.value:4.0%}" for rate in rates if rate)
            change = shown(card.when_drawn_early, unit, "+")
            yield f"  {shares}  {change:<26} {self.card(card.code)}"
        for hand in findings.opening_hands if lab.plays_games else ():
            order = [str(presenting.ORDERS[hand.order])] * lab.has_order
            yield "\n" + " · ".join((_("Opening hands"), *order))
            yield from self._effects(hand.cards, unit, presenting.IN_AN_OPENING_HAND)
        for matchup in findings.key_cards:
            yield f"\n{_('Cards that matter')} × {matchup.against}"
            yield from self._effects(matchup.cards, unit, presenting.IN_A_MATCH_UP)
        for matchup in findings.costly_cards:
            yield f"\n{_('Encounter cards that cost most')} × {matchup.against}"
            yield from self._effects(matchup.cards, unit, presenting.FROM_THE_SCENARIO)
        if findings.seldom_used:
            yield f"\n{presenting.SELDOM_USED}"
        for each in findings.seldom_used:
            yield f"  {self.card(each.code)}: {presenting.use_of(each)}"

    def _effects(
        self, effects: list[CardEffect], unit: str, words: presenting.Words
    ) -> Iterator[str]:
        if caveat := presenting.caveat(effects):
            yield f"  {caveat}"
        for effect in effects:
            change, verdict = shown(effect.change, unit, "+"), words.get(effect.verdict, "")
            yield f"  {change:<26} {self.card(effect.code)}  {verdict}".rstrip()
