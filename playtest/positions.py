"""Scenario files on their way onto a table and off it."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from longbox.accounts.guests import account_for
from longbox.web.limits import spend
from playtest import history, tables
from playtest.models import Table
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.scenarios import Run, read_scenarios, write_scenario
from rules.core.scenarios.file import OwnCard, losers
from rules.core.wording import Refusal
from rules.games import game_named

SCENARIO_RATE = (60, 3600)  # lower than for tables: a scenario's own cards have to be parsed


def open_scenario(request: HttpRequest, content: bytes) -> Table:
    """A table in the position of the file's first scenario, for the game that the file names."""
    spend(request, "scenarios", *SCENARIO_RATE)
    scenario = read_scenarios(content)[0]
    game = game_named(scenario.game)
    run = Run(scenario, game, pool_of(game))
    return tables.open_match(account_for(request), game, run.pool, run.match, scenario.name)


def write(table: Table) -> str:
    if table.is_shared:
        raise Refusal(
            _(
                "A scenario shows every hidden card, so a table with a friend cannot be saved "
                "as one."
            )
        )
    now = history.present(table)
    own = _own_cards(table.game, now.pool)
    out = losers(now.match, table.game.table.cooperative)
    return write_scenario(table.slug, now.match.position(), table.name, own, out)


def _own_cards(game: Game, pool: Pool) -> dict[str, OwnCard]:
    """Cards that the catalogue does not have must travel in the file."""
    own = {}
    for card in pool:
        if card.code not in pool_of(game):
            text = card.text_in(game.text_language)
            own[card.code] = OwnCard(card.kind, text.name, text.text, text.traits, card.stats)
    return own
