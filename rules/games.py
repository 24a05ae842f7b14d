"""Finds the games: every package beside `core` is one."""

from functools import cache
from importlib import import_module
from pathlib import Path

from rules.core.game import Game
from rules.core.wording import Refusal, Text, listed

NO_SUCH_GAME = Text(
    "There is no game “{slug}”. Try {known}.", "没有“{slug}”这款游戏。可选：{known}。"
)


@cache
def all_games() -> dict[str, Game]:
    packages = (path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))
    games = (import_module(f"rules.{name}").GAME for name in packages if name != "core")
    return {game.slug: game for game in sorted(games, key=lambda game: (game.rank, game.slug))}


def game_named(slug: str) -> Game:
    if slug not in all_games():
        raise Refusal(NO_SUCH_GAME.format(slug=slug, known=listed(all_games())))
    return all_games()[slug]
