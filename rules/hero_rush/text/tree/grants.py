"""What `Give` puts on a card."""

from __future__ import annotations

from typing import Literal

import msgspec

from rules.hero_rush.text.tree.expressions import Cards, Cause, Place, Quantity, Scaled
from rules.hero_rush.text.tree.nodes import Keyword, Node, StatName


class Add(Node, frozen=True):
    stat: StatName
    amount: Quantity  # negative for a reduction


class Become(Node, frozen=True):
    stat: StatName
    value: Quantity


class Gain(Node, frozen=True):
    keyword: Keyword


class Lose(Node, frozen=True):
    """Loses one keyword, or with None all its effects."""

    keyword: Keyword | None = None


class Borrow(Node, frozen=True):
    """Has the printed abilities and keywords of `cards` (which may hold a pick) as its own."""

    cards: Cards


class SecondAttack(Node, frozen=True):
    """Has a second attack chance, which `only` may limit."""

    only: AttackOnly | None = None


class AttackOnly(Node, frozen=True):
    """Can attack only characters among `cards` and Openings in `openings`.

    Here "you" and "enemy" are seen from the ability's card, as everywhere.
    """

    cards: Cards | None = None
    openings: tuple[Place, ...] = ()


class Cannot(Node, frozen=True):
    what: Literal[
        "attack", "attack_opening", "be_attacked", "move", "base_move", "battle_move",
        "be_attached", "activate",
    ] = msgspec.field(name="deed")  # fmt: skip


class Stays(Node, frozen=True):
    """`verb` is not done to it by any of these causes. "return" is to a hand or deck."""

    causes: tuple[Cause, ...]
    verb: Literal["retreat", "trim", "cover", "return", "move", "swap"] = "retreat"


class Immune(Node, frozen=True):
    """Is not affected by the effects that `to` describes."""

    to: Cause


class Distance(Node, frozen=True):
    """The distance between it and each of `cards` is `value`."""

    cards: Cards
    value: Quantity


class Rescale(Node, frozen=True):
    """Each reduction (or with `up`, increase) of its `stat` has size `size * times + plus`."""

    stat: StatName
    up: bool = False
    times: int = 1
    plus: Quantity = 0  # negative to shrink it, never past 0


Grant = (
    Add | Become | Gain | Lose | Borrow | SecondAttack | AttackOnly | Cannot | Stays | Immune
    | Distance | Rescale
)  # fmt: skip
# "while": as long as the continuous ability works. "lasting": until the card leaves the field.
Duration = Literal["turn", "while", "lasting"]


def is_increase(add: Add) -> bool:
    size = add.amount.times if isinstance(add.amount, Scaled) else add.amount
    return not isinstance(size, int) or size >= 0
