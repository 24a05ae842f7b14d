"""A position described from outside: what a scenario sets up and a table exports."""

from typing import Any

from msgspec import Struct, field

from rules.core.wording import Text


class Placed(Struct, omit_defaults=True):
    """One card in a position. The match keeps `id`; ids count from 0 without gaps."""

    id: int
    code: str
    state: dict[str, Any] = field(default_factory=dict)  # such as `face_down` or `damage`
    attached: list["Placed"] = field(default_factory=list)


class Position(Struct, omit_defaults=True):
    zones: dict[str, list[Placed]]  # by zone key; a pile lists its top card first
    turn: int | None = None  # None leaves the game to pick an ordinary turn
    active: int = 0
    phase: str | None = None
    counters: dict[str, int] = field(default_factory=dict)  # keyed like zones: `p1.life`
    settings: dict[str, Any] = field(default_factory=dict)
    seed: int = 0
    gap: Text | None = None  # what is left out, if it would not play on as its match does
