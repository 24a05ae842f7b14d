"""What rulebooks say of how a scenario is laid out. The facts are in `inserts.yaml`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

Layout = Literal[
    "stacked",  # the first is in play, and the others are its later stages
    "together",  # the first stage of each title is in play, in a random row
    "shuffled",  # a random one is in play, and the others are the villain deck
    "random",  # a random one is in play, and the others are set aside
    "first",  # the first is in play, and the others are set aside
    "aside",  # text brings them all
]


class Draw(Struct, frozen=True, forbid_unknown_fields=True):
    """Modular sets that the players choose, or else that are taken at random."""

    count: int
    usual: tuple[str, ...]
    per_hero: int = 0
    aside: bool = False
    only: tuple[str, ...] | None = None  # where not any set will do, the others that will

    def unfit(self, chosen: Sequence[str]) -> list[str]:
        """Those that are only shuffled in besides."""
        fitting = chosen if self.only is None else (*self.usual, *self.only)
        return [name for name in chosen if name not in fitting]


class Insert(Struct, frozen=True, forbid_unknown_fields=True):
    standard: tuple[str, ...] = ()  # the villains' faces
    expert: tuple[str, ...] = ()  # where they differ
    villains: Layout = "stacked"
    schemes: tuple[str, ...] = ()  # where they belong to another set
    schemes_aside: bool = False  # all but the first, for text to bring
    fixed: tuple[str, ...] = ()  # sets that cannot be swapped, whatever the card calls them
    modular: tuple[str, ...] = ()
    draw: Draw | None = None
    aside: tuple[str, ...] = ()  # sets that begin set aside, even their Setup cards
    cards: tuple[str, ...] = ()  # faces from outside its sets, which begin set aside
    obligations: bool = True  # those of the heroes
    closed: bool = False  # it takes no other set, no obligation and no nemesis
    unplayed: bool = False  # it has rules that the table leaves to the players


def insert_for(code: str) -> Insert:
    return _inserts().get(code) or Insert()


@cache
def _inserts() -> dict[str, Insert]:
    return msgspec.yaml.decode(
        Path(__file__).with_suffix(".yaml").read_bytes(), type=dict[str, Insert]
    )
