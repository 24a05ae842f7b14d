"""What the API takes and gives."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, Struct, field, json

from lab.models import Simulation
from lab.tasks import materials
from rules.core.bots import DEFAULT_BOT
from rules.core.simulation.report import Report, report
from rules.core.simulation.tally import Tally

MAX_OPPONENTS = 12

GivenDeck = str | dict[str, Any]
Index = Annotated[int, Meta(ge=0)]


class NewSimulation(Struct, kw_only=True, forbid_unknown_fields=True):
    """A deck is an id, `ID@VERSION` or a deck file. Without `against`, it plays a goldfish."""

    game: str
    deck: GivenDeck
    compare_with: GivenDeck | None = None
    against: Annotated[list[GivenDeck], Meta(max_length=MAX_OPPONENTS)] = field(
        default_factory=list
    )
    games: Annotated[int, Meta(ge=1)] = 1000
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    bot: str = DEFAULT_BOT
    opponent_bot: Annotated[str, Meta(description="The same as `bot`, unless it is named.")] = ""
    settings: dict[str, Any] = field(default_factory=dict)


class GameToOpen(Struct, forbid_unknown_fields=True):
    """All three count from 0."""

    index: Index
    opponent: Index = 0
    version: Index = 0


class Summary(Struct):
    id: UUID
    url: str
    game: str
    state: str
    created: datetime
    decks: list[str]
    against: list[str]
    seed: int
    bot: str
    opponent_bot: str
    games_planned: int


class Described(Summary):
    games_played: int
    result: Report


def summarise(simulation: Simulation) -> Summary:
    return Summary(**_summary(simulation))


def describe(simulation: Simulation) -> Described:
    tally = json.decode(simulation.tally_json, type=Tally)
    result = report(*materials(simulation.pk), tally)
    return Described(**_summary(simulation), games_played=tally["decisions"].count, result=result)


def _summary(simulation: Simulation) -> dict[str, Any]:
    plan = simulation.plan
    return {
        "id": simulation.pk,
        "url": simulation.get_absolute_url(),
        "game": simulation.game,
        "state": simulation.state,
        "created": simulation.created,
        "decks": [deck.name for deck in plan.versions],
        "against": [deck.name for deck in plan.opponents],
        "seed": plan.seed,
        "bot": plan.bot,
        "opponent_bot": plan.opponent_bot,
        "games_planned": plan.total_games,
    }
