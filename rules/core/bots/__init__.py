"""Players that are programs. They choose among the same legal moves as a person.

What they know
    `coach` is a game's rules of thumb. `judge` ranks moves and values positions with the network
    that `rules.core.learning` trains.
Who they are
    `players` has the quick ones, of which `learned` may use the `planner`. `search` looks ahead by
    the coach, and `master` by the judge. `advice` turns that into chances and reasons for people.
"""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Final, cast

import rules
from rules.core.bots import advice
from rules.core.bots.advice import Advice
from rules.core.bots.coach import Coach
from rules.core.bots.judge import Judge
from rules.core.bots.master import MasterBot
from rules.core.bots.players import Bot, GreedyBot, LearnedBot, RandomBot
from rules.core.bots.search import SearchBot
from rules.core.game import Game
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Refusal, Text, listed

DEFAULT_BOT: Final = "learned"
SLOW_BOTS: Final = frozenset({"search", "master"})  # they take seconds for a game

NO_SUCH_BOT = Text("There is no bot “{name}”. Try {known}.", "没有“{name}”机器人。可选：{known}。")
NO_HINTS = Text("{game} has no bots, and so no hints.", "{game}没有机器人，因此不提供提示。")


@cache
def coach_of(game: Game) -> Coach[Any] | None:
    return cast(Coach[Any], game.part("bots", "COACH")) if game.has_part("bots") else None


def weights_of(game: Game) -> Path:
    return Path(rules.__file__).parent / game.package / "bots" / "weights.npz"


@cache
def judge_of(game: Game) -> Judge | None:
    path = weights_of(game)
    return Judge(game.part("bots", "ENCODER"), path) if path.exists() else None


def bots_for(game: Game) -> dict[str, Bot]:
    """The bots that can take a seat in this game, by name."""
    coach = coach_of(game)
    if coach is None:
        return {} if game.table.cooperative else {"random": RandomBot()}
    bots: dict[str, Bot] = {"greedy": GreedyBot(coach)}
    if judge := judge_of(game):
        bots["learned"] = LearnedBot(judge)
        bots["master"] = MasterBot(judge)
    return bots | {"search": SearchBot(coach), "random": RandomBot()}


def default_bot(game: Game) -> str:
    known = bots_for(game)
    return next((name for name in (DEFAULT_BOT, "greedy", "random") if name in known), "")


def check_bot(game: Game, name: str) -> None:
    if name not in (known := bots_for(game)):
        raise Refusal(NO_SUCH_BOT.format(name=name, known=listed(known)))


def hint(game: Game, match: Match, seat: int, rng: Random) -> tuple[Move, Text]:
    """The move that the default bot would make for the seat that must act, and the reason."""
    coach = coach_of(game)
    if coach is None:
        raise Refusal(NO_HINTS.format(game=game.name))
    if judge := judge_of(game):
        return advice.hint(judge, coach, match, rng)
    option = coach.best(match)
    return option[1], coach.explain(match, option)


def win_chance(game: Game, match: Match, seat: int) -> float:
    """A seat's chance of winning from here, by what that seat knows, whoever must act."""
    return _judge(game).chance(match, seat)


def weigh_moves(game: Game, match: Match, rng: Random, also: Move | None = None) -> list[Advice]:
    """The moves that `master` considers for the seat that must act, its own choice first.

    `also` is a legal move to weigh whatever `master` thinks of it, such as the one that was played.
    """
    return advice.weigh(_judge(game), game.part("bots", "COACH"), match, rng, also)


def _judge(game: Game) -> Judge:
    check_bot(game, "master")
    return cast(Judge, judge_of(game))
