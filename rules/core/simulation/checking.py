"""Refuses a plan that cannot be played, before any work is queued."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from rules.core.bots import check_bot
from rules.core.cards import Pool
from rules.core.decks import MAX_PLAYED_CARDS
from rules.core.game import Game
from rules.core.match import Match
from rules.core.simulation.lab import SCENARIO, Trial, lab_of
from rules.core.simulation.lineups import tidied
from rules.core.simulation.plan import Plan, Scenario
from rules.core.vocabulary import Setting, settle
from rules.core.wording import Refusal, Text, listed

NO_OPPONENTS = Text(
    "{game} has no match-ups: its decks play together, against a scenario.",
    "{game}没有卡组间的对战：各卡组合作对抗剧本。",
)
NO_SCENARIOS = Text(
    "{game} has no scenarios and no teammates: its decks play against each other.",
    "{game}没有剧本，也没有队友：各卡组相互对战。",
)
NO_SUCH_SCENARIO = Text(
    "There is no scenario “{code}”. Try {known}.", "没有“{code}”剧本。可选：{known}。"
)
TEAM_NEEDS_SCENARIO = Text("A team needs a scenario to play.", "组队模拟需要选择一个剧本。")
TEAM_SIZE = Text("A team has at most {most} decks.", "一支队伍最多有{most}个卡组。")
IN_EXPERT_MODE = Text("{name} (expert)", "{name}（专家）")
DECK_SIZE = Text(
    "“{name}” cannot be tested: a deck needs from 1 to {limit} cards.",
    "无法测试“{name}”：卡组必须有1至{limit}张卡。",
)


def checked(game: Game, plan: Plan, pool: Pool) -> Plan:
    """The plan as it will be played."""
    _check_sides(game, plan, pool)
    lab = lab_of(game, plan)
    for name in (plan.bot, plan.opponent_bot) if lab.plays_games else ():
        check_bot(game, name)
    plan = replace(
        plan,
        versions=[*map(tidied, plan.versions)],
        opponents=[*map(tidied, plan.opponents)],
        teammates=[*map(tidied, plan.teammates)],
        settings=settle(game.table.settings, plan.settings, pool),
    )
    for deck in (*plan.versions, *plan.opponents, *plan.teammates):
        deck.check_known(pool)
        if (
            sum(map(deck.size, deck.sections)) > MAX_PLAYED_CARDS
            or not game.construction.opening(deck, pool).pile
        ):
            raise Refusal(DECK_SIZE.format(name=deck.name, limit=MAX_PLAYED_CARDS))
    scenarios = []
    for trial in _trials(game, plan, pool) if lab.plays_games else ():
        # Dealing raises the game's own objections.
        match = game.table.start(pool, trial.decks, trial.settings, seed=0, logged=False)
        if objection := lab.objection(trial, match):
            raise Refusal(objection)
        scenarios += [_as_dealt(trial, match)] if plan.scenarios else []
    return replace(plan, scenarios=[*dict.fromkeys(scenarios)])


def _check_sides(game: Game, plan: Plan, pool: Pool) -> None:
    table = game.table
    if plan.opponents and table.cooperative:
        raise Refusal(NO_OPPONENTS.format(game=game.name))
    if (plan.scenarios or plan.teammates) and not table.cooperative:
        raise Refusal(NO_SCENARIOS.format(game=game.name))
    if plan.teammates and not plan.scenarios:
        raise Refusal(TEAM_NEEDS_SCENARIO)
    if len(plan.teammates) >= table.seat_counts[-1]:
        raise Refusal(TEAM_SIZE.format(most=table.seat_counts[-1]))
    for scenario in plan.scenarios:
        if not scenario_setting(game).accepts(scenario.code, pool):
            known = listed(term.key for term in table.scenarios(pool))
            raise Refusal(NO_SUCH_SCENARIO.format(code=scenario.code, known=known))


def scenario_setting(game: Game) -> Setting:
    return next(setting for setting in game.table.settings if setting.key == SCENARIO)


def _trials(game: Game, plan: Plan, pool: Pool) -> Iterator[Trial]:
    """The first game of each version against each opponent."""
    for version, opponent in product(range(len(plan.versions)), range(plan.pairings)):
        yield Trial(game, pool, plan, version, opponent, 0)


def _as_dealt(trial: Trial, match: Match) -> Scenario:
    """Where the choice was left to the game, the one that it made."""
    table, pool, choices = trial.game.table, trial.pool, scenario_setting(trial.game).choices
    code, is_expert = table.scenario_of(match)
    terms = table.scenarios(pool) if code else choices(pool)
    term = next(term for term in terms if term.key == (code or trial.settings[SCENARIO]))
    name = IN_EXPERT_MODE.format(name=term.label) if code and is_expert else term.label
    return Scenario(term.key, name)


def cards_needed(game: Game, plan: Plan, pool: Pool) -> set[str]:
    """The decks' cards, and those that come with them, such as a hero or a scenario's."""
    construction, decks = game.construction, (*plan.versions, *plan.teammates)
    groups = (cards for deck in decks for _, cards in construction.companions(deck, pool))
    met = map(lab_of(game, plan).cards_met, _trials(game, plan, pool))
    return plan.card_keys().union(*groups, *met, plan.tuning.supply if plan.tuning else ())
