"""How often an ability may be used, or a title played."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.occurrences.harm import Attack
from rules.marvel_champions.engine.playing.habits import key_of
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.playing.limits import MaxUses, OncePer
from rules.marvel_champions.tree.script import Ability

PERIODS: Final = ("round", "phase", "turn")


class Allowance(NamedTuple):
    """Each use is one entry in a `used` dict, which lasts until the period's end."""

    used: dict[str, str]
    key: str
    most: int
    period: str

    def _free(self) -> str | None:
        for n in range(self.most):
            if (key := f"{self.key}#{n}") not in self.used:
                return key
        return None

    def is_spent(self) -> bool:
        return self._free() is None

    def take(self) -> None:
        if key := self._free():
            self.used[key] = self.period


def allowances(scene: Scene, ability: Ability) -> Iterator[Allowance]:
    board, piece = scene.board, scene.card
    for limit in ability.limits:
        if not isinstance(limit, (OncePer, MaxUses)):
            continue
        period = limit.per if limit.per in PERIODS else "phase"
        instance = "" if limit.per in PERIODS else _instance(scene, limit.per)
        if isinstance(limit, MaxUses):
            key = f"{board.printed(piece).name}{instance}"
            yield Allowance(board.state.used, key, limit.n, period)
        elif ability.timing != "resource" or not instance:  # a payment taps each source once
            key = key_of(board, piece, ability) + instance
            key += f"/{scene.seat}" if limit.player else ""
            key += f"/{_aspect(scene)}" if limit.aspect else ""
            yield Allowance(piece.used, key, 1, period)


def _instance(scene: Scene, per: str | None) -> str:
    """Names the one attack, or whatever else set the ability off."""
    attack = scene.this(Attack) if per == "attack" else None
    return f"@{attack.id if attack else scene.use.trigger}"


def _aspect(scene: Scene) -> str:
    card = scene.trigger.target if scene.trigger else NOBODY
    return "" if card == NOBODY else scene.board.definition(scene.board.pieces[card]).faction


def renew(board: Board, period: str) -> None:
    for used in filter(None, (board.state.used, *[p.used for p in board.pieces if p.used])):
        for key in [key for key, until in used.items() if until == period]:
            del used[key]
