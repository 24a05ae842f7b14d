"""A tally in a player's terms."""

from msgspec import Struct
from msgspec.structs import asdict

from rules.core.cards import Pool
from rules.core.decks import Difference
from rules.core.game import Game
from rules.core.simulation import advice
from rules.core.simulation.advice import MatchupAdvice, OpeningAdvice, SeldomUsed
from rules.core.simulation.counting import HALF_WINS, ORDERS, SECOND
from rules.core.simulation.lab import Lab, lab_of
from rules.core.simulation.lineups import changes
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Estimate, Sums, Tally, share
from rules.core.simulation.verdicts import Comparison, Scale, Unit, compare, is_clear, scale_of
from rules.core.wording import EN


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
    scenario: str | None = None


class Defeat(Struct):
    """One way of losing. Its shares are of all games."""

    cause: str
    games: int
    share: Estimate | None
    round: Estimate | None
    in_round: dict[int, Estimate | None]


class Seating(Struct):
    """The games in which the deck went first, or second. With no such order, all of them."""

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
    used: Estimate | None  # played, or one of its abilities was chosen
    stuck: Estimate | None
    when_drawn_early: Estimate | None  # the change in the result, in the report's unit


class Played(Struct):
    opponent: int
    index: int
    result: str
    turns: int


class Findings(Struct):
    """One version of the deck, over all of its opponents."""

    games: int
    win_rate: Estimate | None
    turns_to_win: Estimate | None
    seatings: list[Seating]
    cards: list[CardResult]
    opening_hands: list[OpeningAdvice]
    key_cards: list[MatchupAdvice]
    costly_cards: list[MatchupAdvice]
    defeats: list[Defeat]
    seldom_used: list[SeldomUsed]
    first_games: list[Played]


class Report(Findings):
    """Counts and findings are for the first version of the deck. `second` has the other's."""

    bot: str | None
    opponent_bot: str | None  # none against a goldfish
    wins: int | None
    losses: int | None
    draws: int | None
    decisions: int
    cpu_seconds: float
    unit: Unit
    is_clear: bool  # whether more games would add little
    not_automated: list[str]
    matchups: list[Matchup]
    comparison: Comparison | None
    changes: list[Difference]  # from the first version to the second
    second: Findings | None


def report(game: Game, plan: Plan, pool: Pool, tally: Tally, language: str = EN) -> Report:
    """`language` is for the names of scenarios, which are listed with the easiest first."""
    lab, compares, second = lab_of(game, plan), len(plan.versions) > 1, tally.part(SECOND)
    against = plan.against(language)
    rows = [
        [_matchup(plan, against, tally, version, n) for version in range(len(plan.versions))]
        for n in range(plan.pairings if lab.has_winner else 0)
    ]
    if plan.scenarios:
        rows.sort(key=lambda row: -sum(each.win_rate.value for each in row if each.win_rate))
    matchups = [matchup for row in rows for matchup in row]
    ours = [matchup for matchup in matchups if matchup.version == 0]
    cards = (pool[key] for key in plan.card_keys() if key in pool)
    return Report(
        **asdict(_findings(game, plan, against, tally)),
        bot=plan.bot if lab.plays_games else None,
        opponent_bot=plan.opponent_bot if plan.opponents else None,
        wins=sum(matchup.wins for matchup in ours) if ours else None,
        losses=sum(matchup.losses for matchup in ours) if ours else None,
        draws=sum(matchup.draws for matchup in ours) if ours else None,
        decisions=tally["decisions"].total,
        cpu_seconds=tally["cpu"].total / 1e9,
        unit=scale_of(game, plan).unit,
        is_clear=is_clear(game, plan, tally),
        not_automated=sorted({card.code for card in cards if card.reading.manual}),
        matchups=matchups,
        comparison=compare(game, plan, tally) if compares else None,
        changes=changes(*plan.versions) if compares else [],
        second=_findings(game, plan, against, second) if second.sums else None,
    )


def _findings(game: Game, plan: Plan, against: list[str], tally: Tally) -> Findings:
    lab, scale = lab_of(game, plan), scale_of(game, plan)
    games, won = tally["score"].count, tally["wins/first"] + tally["wins/second"]
    return Findings(
        games=games,
        win_rate=share(won.count, games) if lab.has_winner else None,
        turns_to_win=won.mean(least=1),
        seatings=[
            _seating(tally, order, [term.key for term in lab.measures], lab.has_winner)
            for order in ORDERS
            if tally[f"games/{order}"].count
        ],
        cards=[_card(tally, code, scale) for code in sorted(tally.below("drawn/"))],
        opening_hands=advice.opening_advice(tally, scale),
        key_cards=advice.matchup_advice(against if lab.has_winner else [], tally, scale),
        costly_cards=advice.costly_cards(against, tally, scale),
        defeats=_defeats(lab, tally),
        seldom_used=advice.seldom_used(tally),
        first_games=sorted(_first_games(tally), key=lambda game: (game.opponent, game.index)),
    )


def _matchup(plan: Plan, against: list[str], tally: Tally, version: int, opponent: int) -> Matchup:
    wins, draws, losses = (tally[f"result/{version}/{opponent}/{result}"] for result in HALF_WINS)
    games = wins.count + draws.count + losses.count
    return Matchup(
        version=version,
        opponent=opponent,
        deck=plan.versions[version].name,
        against=against[opponent] if against else None,
        games=games,
        wins=wins.count,
        losses=losses.count,
        draws=draws.count,
        win_rate=share(wins.count, games),
        turns_to_win=wins.mean(least=1),
        scenario=plan.scenarios[opponent].code if plan.scenarios else None,
    )


def _by_turn(tally: Tally, prefix: str) -> list[tuple[int, Sums]]:
    return [(turn, tally[f"{prefix}{turn}"]) for turn in sorted(map(int, tally.below(prefix)))]


def _defeats(lab: Lab, tally: Tally) -> list[Defeat]:
    games, found = tally["score"].count, []
    for cause in (term.key for term in lab.defeats):
        if (lost := tally[f"lost to/{cause}"]).count:
            rounds = {n: share(s.count, games) for n, s in _by_turn(tally, f"lost on/{cause}/")}
            found.append(Defeat(cause, lost.count, share(lost.count, games), lost.mean(1), rounds))
    return found


def _seating(tally: Tally, order: str, measures: list[str], has_wins: bool) -> Seating:
    games, wins = tally[f"games/{order}"].count, tally[f"wins/{order}"]
    return Seating(
        order=order,
        games=games,
        win_rate=share(wins.count, games) if has_wins else None,
        turns_to_win=wins.mean(least=1),
        won_on_turn={
            turn: share(won.count, games) for turn, won in _by_turn(tally, f"won on/{order}/")
        },
        by_turn={
            key: {
                n: sums.mean(least=0) for n, sums in _by_turn(tally, f"measure/{number}/{order}/")
            }
            for number, key in enumerate(measures)
        },
    )


def _card(tally: Tally, code: str, scale: Scale) -> CardResult:
    """A long game draws more cards, so results are split by the first turns' draws alone."""
    every = tally["score"]
    drawn, played, stuck = (
        share(tally[f"{fate}/{code}"].count, every.count) for fate in ("drawn", "played", "stuck")
    )
    # Use is counted together with the order of play, and 0.1.0 counted neither.
    watched = sum(tally[f"going/{order}"].count for order in ORDERS)
    used = share(tally[f"used/{code}"].count, watched)
    return CardResult(code, drawn, played, used, stuck, scale.effect(tally[f"early/{code}"], every))


def _first_games(tally: Tally) -> list[Played]:
    games = []
    for name in tally.below("game/"):
        opponent, index, result = name.split("/")
        games.append(Played(int(opponent), int(index), result, tally[f"game/{name}"].total))
    return games
