"""A tally in a player's terms."""

from typing import Literal

from msgspec import Struct

from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.simulation.counting import HALF_WINS, ORDERS
from rules.core.simulation.lab import lab_of
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Estimate, Sums, Tally, difference, share

FEWEST_FOR_A_VERDICT = 30

Unit = Literal["win_rate", "turns", "measure"]


class Matchup(Struct):
    version: int
    opponent: int
    deck: str
    against: str | None
    games: int
    wins: int
    losses: int
    draws: int
    win_rate: Estimate | None
    turns_to_win: Estimate | None


class Seating(Struct):
    """The games in which the deck went first, or second."""

    order: str
    games: int
    win_rate: Estimate | None
    turns_to_win: Estimate | None
    won_on_turn: dict[int, Estimate | None]
    by_turn: dict[str, dict[int, Estimate | None]]  # for each of the game's measures


class CardResult(Struct):
    code: str
    drawn: Estimate | None
    played: Estimate | None
    stuck: Estimate | None
    when_drawn_early: Estimate | None  # the change in the result, in the report's unit


class Comparison(Struct):
    change: Estimate | None  # from the first version to the second, in the report's unit
    verdict: Literal["better", "worse", "unclear"]


class Played(Struct):
    opponent: int
    index: int
    result: str
    turns: int


class Report(Struct):
    """Counts are for the first version of the deck, over all of its opponents."""

    games: int
    wins: int | None
    losses: int | None
    draws: int | None
    decisions: int
    cpu_seconds: float
    unit: Unit
    win_rate: Estimate | None
    turns_to_win: Estimate | None
    not_automated: list[str]
    matchups: list[Matchup]
    seatings: list[Seating]
    comparison: Comparison | None
    cards: list[CardResult]
    first_games: list[Played]


def report(game: Game, plan: Plan, pool: Pool, tally: Tally) -> Report:
    lab = lab_of(game)
    unit: Unit = "measure" if not lab.plays_games else "win_rate" if plan.opponents else "turns"
    scale = 1 / HALF_WINS["win"] if unit == "win_rate" else 1
    matchups = [
        _matchup(plan, tally, version, opponent)
        for opponent in range(plan.pairings if lab.plays_games else 0)
        for version in range(len(plan.versions))
    ]
    ours = [matchup for matchup in matchups if matchup.version == 0]
    games, won = tally["score"].count, tally["wins/first"] + tally["wins/second"]
    cards = (pool[key] for key in plan.card_keys() if key in pool)
    return Report(
        games=games,
        wins=won.count if ours else None,
        losses=sum(matchup.losses for matchup in ours) if ours else None,
        draws=sum(matchup.draws for matchup in ours) if ours else None,
        decisions=tally["decisions"].total,
        cpu_seconds=tally["cpu"].total / 1e9,
        unit=unit,
        win_rate=share(won.count, games) if ours else None,
        turns_to_win=won.mean(),
        not_automated=sorted({card.code for card in cards if card.reading.manual}),
        matchups=matchups,
        seatings=[
            _seating(tally, order, [term.key for term in lab.measures], lab.plays_games)
            for order in ORDERS
            if tally[f"games/{order}"].count
        ],
        comparison=_compare(tally["gain"], unit, scale) if len(plan.versions) > 1 else None,
        cards=[_card(tally, code, scale) for code in sorted(tally.below("drawn/"))],
        first_games=sorted(_first_games(tally), key=lambda game: (game.opponent, game.index)),
    )


def _matchup(plan: Plan, tally: Tally, version: int, opponent: int) -> Matchup:
    wins, draws, losses = (tally[f"result/{version}/{opponent}/{result}"] for result in HALF_WINS)
    games = wins.count + draws.count + losses.count
    return Matchup(
        version=version,
        opponent=opponent,
        deck=plan.versions[version].name,
        against=plan.opponents[opponent].name if plan.opponents else None,
        games=games,
        wins=wins.count,
        losses=losses.count,
        draws=draws.count,
        win_rate=share(wins.count, games),
        turns_to_win=wins.mean(),
    )


def _seating(tally: Tally, order: str, measures: list[str], has_wins: bool) -> Seating:
    def turns_below(prefix: str) -> list[tuple[int, Sums]]:
        return [(turn, tally[f"{prefix}{turn}"]) for turn in sorted(map(int, tally.below(prefix)))]

    games, wins = tally[f"games/{order}"].count, tally[f"wins/{order}"]
    return Seating(
        order=order,
        games=games,
        win_rate=share(wins.count, games) if has_wins else None,
        turns_to_win=wins.mean(),
        won_on_turn={
            turn: share(won.count, games) for turn, won in turns_below(f"won on/{order}/")
        },
        by_turn={
            key: {turn: sums.mean() for turn, sums in turns_below(f"measure/{number}/{order}/")}
            for number, key in enumerate(measures)
        },
    )


def _card(tally: Tally, code: str, scale: float) -> CardResult:
    """A long game draws more cards, so results are split by the first turns' draws alone."""
    every, early = tally["score"], tally[f"early/{code}"]
    change = difference(early, every - early)
    drawn, played, stuck = (
        share(tally[f"{fate}/{code}"].count, every.count) for fate in ("drawn", "played", "stuck")
    )
    return CardResult(code, drawn, played, stuck, change and change.scaled(scale))


def _compare(gain: Sums, unit: Unit, scale: float) -> Comparison:
    change = gain.mean()
    change = change and change.scaled(scale)
    if change is None or gain.count < FEWEST_FOR_A_VERDICT or change.low <= 0 <= change.high:
        return Comparison(change, "unclear")
    is_better = (change.value < 0) if unit == "turns" else (change.value > 0)
    return Comparison(change, "better" if is_better else "worse")


def _first_games(tally: Tally) -> list[Played]:
    games = []
    for name in tally.below("game/"):
        opponent, index, result = name.split("/")
        games.append(Played(int(opponent), int(index), result, tally[f"game/{name}"].total))
    return games
