"""How much of a set a collection has."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from decks.collection.products import printings_by_set
from rules.core.cards import Pool
from rules.core.game import Game


class Progress(Struct):
    """How many of some printings are owned at least once."""

    label: str
    owned: int = 0
    total: int = 0


class SetProgress(NamedTuple):
    whole: Progress
    rarities: list[Progress]


def progress_by_set(game: Game, pool: Pool, counts: Mapping[str, int]) -> dict[str, SetProgress]:
    return {code: set_progress(game, pool, counts, code) for code in pool.derived(_keys_by_rarity)}


def set_progress(game: Game, pool: Pool, counts: Mapping[str, int], code: str) -> SetProgress:
    order = {rarity.code: place for place, rarity in enumerate(game.rarities)}
    groups = pool.derived(_keys_by_rarity).get(code, {})
    whole, rarities = Progress(code), []
    for rarity, foil in sorted(groups, key=lambda group: (order.get(group[0], len(order)), group)):
        keys, tally = groups[rarity, foil], Progress(f"{rarity}{' ✦' if foil else ''}")
        tally.total, tally.owned = len(keys), sum(map(counts.__contains__, keys))
        whole.total += tally.total
        whole.owned += tally.owned
        rarities += [tally] if rarity else []
    return SetProgress(whole, rarities)


def _keys_by_rarity(pool: Pool) -> dict[str, dict[tuple[str, bool], list[str]]]:
    """For each set, the keys of its printings by rarity and foil."""
    found: dict[str, dict[tuple[str, bool], list[str]]] = {}
    for code, pairs in pool.derived(printings_by_set).items():
        for _, p in pairs:
            found.setdefault(code, {}).setdefault((p.rarity, p.foil), []).append(p.key)
    return found
