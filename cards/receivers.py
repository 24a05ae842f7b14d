"""What the catalogue does when a command or a web worker starts."""

from typing import Any

from django.dispatch import receiver

from longbox.runtime.setup import preparing, warming


@receiver(preparing)
def load_practice_cards(**signal: Any) -> None:
    from cards.storing.practice import bring_up_to_date

    bring_up_to_date()


@receiver(warming)
def build_indexes(**signal: Any) -> None:
    from cards.api import remembered
    from cards.catalogue import pool_of
    from cards.search.index import Index
    from rules.games import all_games

    for game in all_games().values():
        pool = pool_of(game)
        pool.derived(Index).warm()
        remembered.warm(game, pool)
