"""Scenarios as the opponents: each by its code, or `all` or `owned` for a list of whole ones."""

from collections.abc import Iterable
from typing import Any, Final

from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from decks.collection.counts import owned_packs
from playtest.forms import choices_within
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.checking import scenario_setting
from rules.core.simulation.lab import SCENARIO
from rules.core.simulation.plan import Scenario
from rules.core.wording import Refusal

ALL: Final = "all"
OWNED: Final = "owned"


def whole_list(user: object, game: Game, name: str, deck: Deck) -> list[str]:
    """Practice scenarios are for practice decks, and real ones for real decks."""
    pool, setting = pool_of(game), scenario_setting(game)
    whole, needs = game.table.whole_scenarios(pool), setting.needs
    is_practice = any(card.practice for card in game.construction.brought(deck, pool))
    packs = owned_packs(user, game, pool) if name == OWNED else None
    return [
        term.key
        for term in choices_within(setting, pool, packs)
        if whole.get(term.key)
        and needs
        and any(card.practice for card in needs(pool, term.key)) == is_practice
    ]


def named(
    user: object, game: Game, names: Iterable[str], settings: dict[str, Any], deck: Deck
) -> list[Scenario]:
    """A scenario may also be given among the settings, as it is for a table."""
    codes = []
    for name in [*names] or [str(settings.get(SCENARIO, ""))]:
        is_list = name in (ALL, OWNED) and game.table.cooperative
        found = whole_list(user, game, name, deck) if is_list else [name]
        if not found and name == OWNED:
            raise Refusal(_("Your collection has no scenario that is automated in full."))
        if not found:
            raise Refusal(_("No scenario is automated in full."))
        codes += found
    return [Scenario(code) for code in dict.fromkeys(codes) if code]
