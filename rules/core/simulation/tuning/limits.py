"""Refuses a tuning that cannot be done, before any game is played."""

from collections.abc import Iterable, Mapping
from typing import Final

from msgspec.structs import replace

from rules.core.cards import Card, Pool
from rules.core.decks import MAX_PLAYED_CARDS, Deck
from rules.core.game import Game
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import MatchLab, lab_of
from rules.core.simulation.plan import Plan, Tuning
from rules.core.simulation.tuning.schedule import fewest_games
from rules.core.simulation.tuning.swapping import Swapper
from rules.core.wording import Refusal, Text, listed, mention

USUAL_GAMES: Final = 4000
USUAL_SWAPS: Final = 8
MAX_GAMES: Final = 40_000
MAX_SLOW_GAMES: Final = 200
MAX_SWAPS: Final = 20
MAX_CANDIDATES: Final = 2000

NO_BOT = Text(
    "{game} decks cannot be tuned: no bot plays this game yet.",
    "{game}的卡组无法调优：还没有机器人会玩这个游戏。",
)
NO_SCENARIO = Text("Choose a scenario to tune the deck for.", "请选择一个剧本，调优将针对它进行。")
SHARED_DECK = Text(
    "In {game} every seat plays from the same cards, so no list wins more than another.",
    "{game}的所有座位共用同一套牌，因此没有哪份牌表的胜率更高。",
)
BUDGET = Text(
    "With these bots and opponents, a tuning takes from {least} to {most} games, not {games}.",
    "使用这些机器人和对手时，调优的局数须在{least}至{most}之间，而不是{games}。",
)
SWAPS = Text(
    "A tuning makes from 1 to {most} swaps, not {swaps}.",
    "调优可替换1至{most}张卡，而不是{swaps}张。",
)
ILLEGAL = Text("Only a legal deck can be tuned. {problem}", "只能调优合法的卡组。{problem}")
NOT_IN_DECK = Text(
    "Only a card in the deck can be kept, and it has no {cards}.",
    "只能锁定卡组中的卡，而卡组中没有{cards}。",
)
ALL_LOCKED = Text("Every card is kept, so none can be swapped.", "所有卡都已锁定，无卡可换。")
TOO_MANY_CARDS = Text(
    "A tuning chooses among at most {most} cards, and there are {count}. Narrow them by a search.",
    "调优最多从{most}张卡中挑选，现有{count}张。请用搜索缩小范围。",
)
NONE_FITS = Text(
    "None of those cards is both automated and a legal addition to this deck.",
    "这些卡中，没有既已自动化、又能合法加入该卡组的卡。",
)


def why_not_tunable(game: Game) -> Text | None:
    if not (game.has_part("lab") and isinstance(lab_of(game), MatchLab)):
        return NO_BOT.format(game=game.name)
    return SHARED_DECK.format(game=game.name) if game.table.shared_deck else None


def check_tunable(game: Game) -> None:
    if reason := why_not_tunable(game):
        raise Refusal(reason)


def tuning_plan(
    game: Game,
    plan: Plan,
    pool: Pool,
    *,
    swaps: int,
    cards: Iterable[Card],
    owned: Mapping[str, int] | None = None,
    keep: Iterable[str] = (),
) -> Plan:
    """A plan that tunes its deck with some of `cards`, within the copies `owned` of each.

    Without opponents, it plays the deck as it is. A cooperative game needs a scenario.
    """
    check_tunable(game)
    if not game.table.cooperative:
        plan = replace(plan, opponents=plan.opponents or plan.versions)
    elif not lab_of(game, plan).has_winner:
        raise Refusal(NO_SCENARIO)
    least, most = fewest_games(plan), MAX_SLOW_GAMES if plan.is_slow else MAX_GAMES
    if not least <= plan.games <= most:
        raise Refusal(BUDGET.format(least=least, most=most, games=plan.games))
    if not 1 <= swaps <= MAX_SWAPS:
        raise Refusal(SWAPS.format(most=MAX_SWAPS, swaps=swaps))
    plan = checked(game, plan, pool)
    deck = plan.versions[0]
    for problem in game.construction.problems(deck, pool):
        if problem.severity == "error":
            raise Refusal(ILLEGAL.format(problem=problem.message))
    tuning = Tuning(swaps=swaps, supply={}, locked=_locked(game, deck, pool, keep))
    free = (card for card in cards if _is_free(game, card))
    supply = _supply(Swapper(game, deck, tuning, pool), free, owned)
    return replace(plan, tuning=replace(tuning, supply=supply))


def _locked(game: Game, deck: Deck, pool: Pool, keep: Iterable[str]) -> list[str]:
    """A card that is not automated stays too: played without its text, it would look bad."""
    cards = [entry.card for name in deck.sections for entry in deck.entries(name, pool)]
    kept = {pool[key].code for key in keep}
    if absent := kept - {card.code for card in cards}:
        raise Refusal(NOT_IN_DECK.format(cards=listed(map(mention, sorted(absent)))))
    return sorted(kept | {card.code for card in cards if not _is_free(game, card)})


def _is_free(game: Game, card: Card) -> bool:
    return not card.reading.manual and lab_of(game).can_swap(card)


def _supply(
    swapper: Swapper, cards: Iterable[Card], owned: Mapping[str, int] | None
) -> dict[str, int]:
    if not swapper.loose:
        raise Refusal(ALL_LOCKED)
    copies = {
        card.code: MAX_PLAYED_CARDS if owned is None else owned.get(card.code, 0)
        for card in cards
        if swapper.construction.section_for(card) == swapper.section
    }
    spare = sorted(code for code, most in copies.items() if most > swapper.held[code])
    if len(spare) > MAX_CANDIDATES:
        raise Refusal(TOO_MANY_CARDS.format(most=MAX_CANDIDATES, count=len(spare)))
    if not (supply := {code: copies[code] for code in spare if swapper.fits(code)}):
        raise Refusal(NONE_FITS)
    return supply
