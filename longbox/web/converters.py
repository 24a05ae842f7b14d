"""`<game:game>` in an address."""

from rules.core.game import Game
from rules.games import all_games


class GameConverter:
    regex = "|".join(all_games())

    def to_python(self, slug: str) -> Game:
        return all_games()[slug]

    def to_url(self, game: Game | str) -> str:
        return game.slug if isinstance(game, Game) else game
