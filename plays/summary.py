"""Results added up by each thing that a player compares."""

from typing import Final

from django.db.models import Count, Q, QuerySet
from msgspec import Struct

from plays.columns import Column, columns_of
from plays.models import Play
from rules.core.game import Game

MOST_ROWS: Final = 200
AGAINST_SCENARIOS: Final = (("deck",), ("hero",), ("scenario", "mode"), ("mode",))
AGAINST_DECKS: Final = (("deck",), ("deck", "against"))


class Tally(Struct):
    names: list[str]
    plays: int
    won: int
    lost: int
    drawn: int


class Breakdown(Struct):
    by: list[str]
    labels: list[str]
    rows: list[Tally]  # the most played first


def breakdowns(game: Game, plays: QuerySet[Play]) -> list[Breakdown]:
    columns = {column.key: column for column in columns_of(game)}
    groupings = AGAINST_SCENARIOS if game.table.cooperative else AGAINST_DECKS
    return [_breakdown(plays, [columns[key] for key in keys]) for keys in groupings]


def _breakdown(plays: QuerySet[Play], columns: list[Column]) -> Breakdown:
    keys = [column.key for column in columns]
    counts = {each: Count("pk", filter=Q(result=each)) for each in ("won", "lost", "drawn")}
    found = plays.values(*keys).annotate(plays=Count("pk"), **counts).order_by("-plays", *keys)
    rows = [
        Tally([column.shown(row.pop(column.key)) for column in columns], **row)
        for row in found[:MOST_ROWS]
    ]
    return Breakdown(keys, [str(column.label) for column in columns], rows)
