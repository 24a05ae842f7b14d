"""How much of a set a collection has."""

from collections.abc import Mapping

from msgspec import Struct

from cards.checklists import Part, checklist, contents
from rules.core.cards import Pool
from rules.core.game import Game


class Progress(Struct):
    """How many of some printings are owned at least once."""

    label: str
    owned: int = 0
    total: int = 0


class SetProgress(Struct):
    set: str
    owned: int
    total: int
    rarities: list[Progress]


def progress_by_set(game: Game, pool: Pool, counts: Mapping[str, int]) -> list[SetProgress]:
    return [set_progress(game, pool, counts, code) for code in pool.derived(contents)]


def set_progress(game: Game, pool: Pool, counts: Mapping[str, int], code: str) -> SetProgress:
    whole = SetProgress(code, 0, 0, [])
    for (rarity, foil, _printings), keys in pool.derived(_keys_by_rarity, game, code):
        label = f"{rarity.code}{' ✦' if foil else ''}"
        tally = Progress(label, sum(map(counts.__contains__, keys)), len(keys))
        whole.total += tally.total
        whole.owned += tally.owned
        whole.rarities += [tally] if rarity.code else []
    return whole


def _keys_by_rarity(pool: Pool, game: Game, code: str) -> list[tuple[Part, list[str]]]:
    parts = checklist(game, pool, code)
    return [(part, [hit.printing.key for hit in part.printings]) for part in parts]
