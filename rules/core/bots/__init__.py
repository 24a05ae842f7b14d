"""Players that are programs. They choose among the same legal moves as a person."""

from functools import cache
from random import Random
from typing import Any, cast

from rules.core.bots.coach import Coach
from rules.core.bots.players import Bot, GreedyBot, RandomBot
from rules.core.bots.search import SearchBot
from rules.core.game import Game
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Refusal, Text, listed

NO_SUCH_BOT = Text("There is no bot “{name}”. Try {known}.", "没有“{name}”机器人。可选：{known}。")
NO_HINTS = Text("{game} has no bots, and so no hints.", "{game}没有机器人，因此不提供提示。")


@cache
def coach_of(game: Game) -> Coach[Any] | None:
    return cast(Coach[Any], game.part("bots", "COACH")) if game.has_part("bots") else None


def bots_for(game: Game) -> dict[str, Bot]:
    """The bots that can take a seat in this game, by name."""
    if coach := coach_of(game):
        return {"random": RandomBot(), "greedy": GreedyBot(coach), "search": SearchBot(coach)}
    return {} if game.table.cooperative else {"random": RandomBot()}


def check_bot(game: Game, name: str) -> None:
    if name not in (known := bots_for(game)):
        raise Refusal(NO_SUCH_BOT.format(name=name, known=listed(known)))


def hint(game: Game, match: Match, seat: int, rng: Random) -> tuple[Move, Text]:
    """The move that `greedy` would make for the seat that must act, and the reason for it."""
    coach = coach_of(game)
    if coach is None:
        raise Refusal(NO_HINTS.format(game=game.name))
    option = coach.best(match)
    return option[1], coach.explain(match, option)
