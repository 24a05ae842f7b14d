"""A ruling's position on the table. It is played through first, so it cannot belie the ruling."""

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from longbox.accounts.guests import account_for
from longbox.web.errors import Conflict
from longbox.web.language import card_language
from longbox.web.limits import spend
from playtest import tables
from playtest.models import Table
from playtest.positions import SCENARIO_RATE
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.scenarios import Run, Scenario, ScenarioFailed, run_scenario
from rules.core.scenarios.setting_up import unknown_cards
from rules.core.views import Move
from rules.core.wording import Refusal
from rulings.drawing import plain_words
from rulings.ruling import Ruling


def playable(ruling: Ruling, game: Game, pool: Pool) -> list[int]:
    """The numbers, from 1, of the positions whose cards the catalogue has."""
    numbered = enumerate(ruling.positions, 1)
    return [number for number, scenario in numbered if not unknown_cards(scenario, game, pool)]


def rehearse(scenario: Scenario, game: Game, pool: Pool) -> list[Move]:
    """The moves that its steps make. Refused unless all goes as written."""
    if scenario.game != game.slug:
        raise Refusal(_("This position is from another game."))
    if scenario.steps or scenario.expect:
        return run_scenario(scenario, game, pool).moves
    return Run(scenario, game, pool).moves


def open_position(request: HttpRequest, game: Game, ruling: Ruling, number: int) -> Table:
    if not 1 <= number <= len(ruling.positions):
        raise Http404
    spend(request, "scenarios", *SCENARIO_RATE)
    scenario, pool = ruling.positions[number - 1], pool_of(game)
    try:
        moves = rehearse(scenario, game, pool)
    except ScenarioFailed as failure:
        message = _("With the cards as they are now, the table would not play this as ruled.")
        raise Conflict(message) from failure
    start = Run(scenario, game, pool)
    name = plain_words(ruling, ruling.question, pool, card_language(request))
    return tables.open_match(account_for(request), game, start.pool, start.match, name, moves)
