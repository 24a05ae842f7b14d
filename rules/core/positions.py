"""What a scenario sets up and a table exports, and its checks."""

from collections.abc import Collection, Container
from typing import Any, Final

from msgspec import Struct, field

from rules.core.cards import Pool
from rules.core.views import with_attachments
from rules.core.wording import Refusal, Text, listed

LARGEST: Final = 1_000_000

UNKNOWN = Text("“{word}” is not one of {known}.", "“{word}”不是以下之一：{known}。")
BAD_VALUE = Text("“{value}” is not a value of {name}.", "“{value}”不是{name}的有效值。")
MISPLACED = Text("{code} cannot be in {zone}.", "{code}不能位于{zone}。")
NO_SUCH_CARD = Text("There is no card {code}.", "没有编号为{code}的卡牌。")
BAD_IDS = Text("Card ids must count from 0 without gaps.", "卡牌编号必须从0起连续。")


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


def require(word: object, known: Collection[Any]) -> None:
    if word not in list(known):  # a file may give a list or a mapping, which has no hash
        raise Refusal(UNKNOWN.format(word=word, known=listed(map(str, known))))


def number(name: str, value: object, low: int = 0, high: int = LARGEST) -> int:
    if not isinstance(value, int) or not low <= value <= high:
        raise Refusal(BAD_VALUE.format(value=value, name=name))
    return int(value)


def check_cards(position: Position, pool: Pool, stand_ins: Container[str] = ()) -> None:
    cards = [card for zone in position.zones.values() for card in with_attachments(zone)]
    if sorted(card.id for card in cards) != list(range(len(cards))):
        raise Refusal(BAD_IDS)
    for card in cards:
        if card.code not in pool and card.code not in stand_ins:
            raise Refusal(NO_SUCH_CARD.format(code=card.code))
