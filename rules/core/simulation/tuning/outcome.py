"""What a tuning has to show. Only a gain that its check has confirmed is called one."""

from typing import Final, Literal

from msgspec import Struct

from rules.core.cards import Pool
from rules.core.decks import Deck, Difference
from rules.core.game import Game
from rules.core.simulation.advice import SeldomUsed, seldom_used
from rules.core.simulation.lineups import changes
from rules.core.simulation.plan import Plan
from rules.core.simulation.stages import compared, games_played
from rules.core.simulation.tally import Estimate, Tally
from rules.core.simulation.tuning import schedule
from rules.core.simulation.tuning.searching import Search
from rules.core.simulation.verdicts import compare
from rules.core.wording import EN

NO_GAIN: Final = Estimate(0, 0, 0, 0)


class TunedDeck(Struct):
    deck: Deck
    changes: list[Difference]
    gain: Estimate | None  # in the win rate, on shuffles that the search never saw


class TuningOutcome(TunedDeck):
    """Unless a better deck is `found`, this is the deck as it was given, with no gain."""

    verdict: Literal["found", "nothing", "unfinished"]
    unproven: TunedDeck | None  # the search's best try, where the check has not confirmed it
    games: int
    bot: str
    opponent_bot: str | None  # none against a scenario
    against: list[str]
    kept: list[str]  # as asked, or because they are required or not automated
    seldom_used: list[SeldomUsed]  # cuts that may be the bot's fault

    @property
    def proposal(self) -> TunedDeck | None:
        return self if self.verdict == "found" else self.unproven


def outcome(
    game: Game, plan: Plan, pool: Pool, tally: Tally, *, has_stopped: bool, language: str = EN
) -> TuningOutcome:
    """A search that has stopped halfway gives the best deck by the games that it had counted."""
    assert plan.tuning
    given, check = plan.versions[0], compared(plan, tally)
    deck, has_chosen = schedule.proposed(plan, tally), bool(tally["choices"].count)
    if has_stopped and not has_chosen and tally["searched"].total:
        deck = Search(game, plan, pool, tally, lambda: None).best()
    comparison = compare(game, check, tally)
    swaps = changes(given, deck) if deck else []
    tried = TunedDeck(deck, swaps, comparison.change) if deck and swaps else None
    found = tried if comparison.verdict == "better" else None
    is_over = has_chosen and (not tried or tally["decisions"].count == check.total_games)
    cut = {pool[change.card].code for change in swaps if change.by < 0}
    return TuningOutcome(
        deck=found.deck if found else given,
        changes=found.changes if found else [],
        gain=found.gain if found else NO_GAIN,
        verdict="found" if found else "nothing" if is_over else "unfinished",
        unproven=None if found else tried,
        games=games_played(tally),
        bot=plan.bot,
        opponent_bot=plan.opponent_bot if plan.opponents else None,
        against=plan.against(language),
        kept=plan.tuning.locked,
        seldom_used=[card for card in seldom_used(tally) if card.code in cut],
    )
