from typing import Any

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CardsConfig(AppConfig):
    name = "cards"
    verbose_name = _("Cards")

    def ready(self) -> None:
        from longbox.runtime.setup import preparing, warming

        preparing.connect(_prepare)
        warming.connect(_warm)


def _prepare(**signal: Any) -> None:
    from cards.storing.practice import bring_up_to_date

    bring_up_to_date()


def _warm(**signal: Any) -> None:
    from cards.api import remembered
    from cards.catalogue import pool_of
    from cards.search.index import Index
    from rules.games import all_games

    for game in all_games().values():
        pool = pool_of(game)
        pool.derived(Index).warm()
        remembered.warm(game, pool)
