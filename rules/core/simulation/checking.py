"""Refuses a plan that cannot be played, before any work is queued."""

from itertools import product

from msgspec.structs import replace

from rules.core.bots import check_bot
from rules.core.cards import Pool
from rules.core.decks import MAX_PLAYED_CARDS
from rules.core.game import Game
from rules.core.simulation.lab import Trial, lab_of
from rules.core.simulation.lineups import tidied
from rules.core.simulation.plan import Plan
from rules.core.vocabulary import settle
from rules.core.wording import Refusal, Text

NO_OPPONENTS = Text(
    "{game} has no match-ups: too much of its card text is played by hand.",
    "{game}不支持对战模拟：它的许多卡牌文本需要手动处理。",
)
DECK_SIZE = Text(
    "“{name}” cannot be tested: a deck needs from 1 to {limit} cards.",
    "无法测试“{name}”：卡组必须有1至{limit}张卡。",
)


def checked(game: Game, plan: Plan, pool: Pool) -> Plan:
    """The plan as it will be played."""
    plays_games = lab_of(game).plays_games
    if plan.opponents and not plays_games:
        raise Refusal(NO_OPPONENTS.format(game=game.name))
    for name in (plan.bot, plan.opponent_bot) if plays_games else ():
        check_bot(game, name)
    plan = replace(
        plan,
        versions=[*map(tidied, plan.versions)],
        opponents=[*map(tidied, plan.opponents)],
        settings=settle(game.table.settings, plan.settings, pool),
    )
    for deck in (*plan.versions, *plan.opponents):
        deck.check_known(pool)
        if (
            sum(map(deck.size, deck.sections)) > MAX_PLAYED_CARDS
            or not game.construction.opening(deck, pool).pile
        ):
            raise Refusal(DECK_SIZE.format(name=deck.name, limit=MAX_PLAYED_CARDS))
    if plays_games:  # dealing raises the game's own objections
        for version, opponent in product(range(len(plan.versions)), range(plan.pairings)):
            decks = Trial(game, pool, plan, version, opponent, 0).decks
            game.table.start(pool, decks, plan.settings, seed=0, logged=False)
    return plan


def cards_needed(game: Game, plan: Plan, pool: Pool) -> set[str]:
    """The decks' cards, and those that come with them, such as a hero."""
    construction = game.construction
    groups = (cards for deck in plan.versions for _, cards in construction.companions(deck, pool))
    return plan.card_keys().union(*groups, plan.tuning.supply if plan.tuning else ())
