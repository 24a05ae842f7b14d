"""What the API takes and gives."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from lab.models import Simulation
from lab.opponents import MAX_OPPONENTS
from lab.tasks import cards_of
from longbox.web.language import interface_language
from rules.core.decks import MAX_PLAYED_CARDS
from rules.core.simulation import stages
from rules.core.simulation.report import Report, report
from rules.core.simulation.tuning.limits import USUAL_GAMES, USUAL_SWAPS
from rules.core.simulation.tuning.outcome import TuningOutcome, outcome
from rules.games import game_named

MAX_SCENARIOS = 100

GivenDeck = str | dict[str, Any]
Index = Annotated[int, Meta(ge=0)]
Games = Annotated[int, Meta(ge=1)]
Words = Annotated[str, Meta(max_length=2000)]


class NewRun(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str
    deck: GivenDeck
    against: Annotated[list[GivenDeck], Meta(max_length=MAX_OPPONENTS)] = []
    against_list: Annotated[
        Words, Meta(description="More opponents: `field`, `mine?tag=TAG` or `community?q=WORDS`.")
    ] = ""
    scenario: Annotated[
        Words | Annotated[list[Words], Meta(max_length=MAX_SCENARIOS)],
        Meta(description="In Marvel Champions: codes, `all`, `owned` or `goldfish`."),
    ] = ""
    teammates: Annotated[list[GivenDeck], Meta(max_length=MAX_OPPONENTS)] = []
    games: Games = 1000
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    bot: Annotated[str, Meta(description="`learned`, unless another is named.")] = ""
    opponent_bot: Annotated[str, Meta(description="The same as `bot`, unless it is named.")] = ""
    settings: dict[str, Any] = {}


class NewSimulation(NewRun, kw_only=True):
    """A deck is an id, `ID@VERSION` or a deck file. Without opponents, it plays a goldfish."""

    compare_with: GivenDeck | None = None
    until_clear: Annotated[bool, Meta(description="Play on past `games` if need be.")] = False


class NewTuning(NewRun, kw_only=True):
    """`games` is the whole budget. Without opponents, it plays the deck as it is."""

    games: Games = USUAL_GAMES
    swaps: int = USUAL_SWAPS
    from_cards: Annotated[Words, Meta(description="A search for the cards that it may add.")] = ""
    from_collection: bool = False
    keep: Annotated[list[Words], Meta(max_length=MAX_PLAYED_CARDS)] = []


class GameToOpen(Struct, forbid_unknown_fields=True):
    """All three count from 0."""

    index: Index
    opponent: Index = 0
    version: Index = 0


class SavedVersion(Struct):
    id: str
    url: str


class Summary(Struct):
    id: UUID
    url: str
    game: str
    state: str
    created: datetime
    is_tuning: bool
    until_clear: bool
    decks: list[str]
    teammates: list[str]
    against: list[str]
    scenarios: list[str]  # the codes of those that `against` names
    seed: int
    bot: str
    opponent_bot: str
    games_planned: int


class Described(Summary):
    """For a tuning, `result` compares the deck as it was with the one that the search chose."""

    games_played: int
    can_play_on: bool
    result: Report
    tuning: TuningOutcome | None


def summarise(simulation: Simulation) -> Summary:
    plan = simulation.plan
    return Summary(
        id=simulation.pk,
        url=simulation.get_absolute_url(),
        game=simulation.game,
        state=simulation.state,
        created=simulation.created,
        is_tuning=plan.tuning is not None,
        until_clear=bool(plan.most_games),
        decks=[deck.name for deck in plan.versions],
        against=plan.against(interface_language()),
        scenarios=[scenario.code for scenario in plan.scenarios],
        teammates=[deck.name for deck in plan.teammates],
        seed=plan.seed,
        bot=plan.bot,
        opponent_bot=plan.opponent_bot,
        games_planned=plan.total_games,
    )


def describe(simulation: Simulation) -> Described:
    game, plan, tally = game_named(simulation.game), simulation.plan, simulation.tally
    pool, has_stopped = cards_of(simulation.pk), simulation.state != Simulation.State.RUNNING
    language = interface_language()
    result = report(game, stages.compared(plan, tally), pool, tally, language)
    is_open = not (result.is_clear or plan.tuning or plan.most_games or is_from_0_1(result))
    summary = replace(summarise(simulation), games_planned=stages.games_planned(plan, tally))
    return Described(
        **asdict(summary),
        games_played=stages.games_played(tally),
        can_play_on=is_open
        if simulation.state == Simulation.State.DONE
        else has_stopped and simulation.open_shards.exists(),
        result=result,
        tuning=outcome(game, plan, pool, tally, has_stopped=has_stopped, language=language)
        if plan.tuning
        else None,
    )


def is_from_0_1(result: Report) -> bool:
    """It lacks the newer figures, and today's rules and bots may not repeat its games."""
    return any(card.used is None for card in result.cards)
