"""Where cards can be."""

from functools import cache
from typing import Final, TypeVar

from rules.core.views import REFEREE, zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine.state import NOBODY

T = TypeVar("T")

SEAT_ZONES: Final = {
    "identity": Text("Identity", "身份"),
    "hand": Text("Hand", "手牌"),
    "deck": Text("Deck", "牌库"),
    "discard": Text("Discard", "弃牌堆"),
    "allies": Text("Allies", "盟友"),
    "play": Text("Upgrades and supports", "升级与支援"),
    "minions": Text("Engaged minions", "交战的从者"),
    "dealt": Text("Dealt", "待揭示"),
    "aside": Text("Set aside", "放在一旁"),
    "nemesis": Text("Nemesis", "宿敌"),
    "side_deck": Text("Side deck", "副牌库"),
    "second_deck": Text("Second side deck", "第二副牌库"),
    "side_discard": Text("Side discard", "副弃牌堆"),
    "outside": Text("Outside the game", "游戏外"),
}
SHARED_ZONES: Final = {
    "villain": Text("Villain", "反派"),
    "main_scheme": Text("Main scheme", "主线密谋"),
    "side_schemes": Text("Side schemes", "支线密谋"),
    "environments": Text("Environment", "环境"),
    "resolving": Text("Resolving", "结算中"),
    "boosts": Text("Boost", "增效牌"),
    "encounter": Text("Encounter deck", "遭遇牌库"),
    "encounter_discard": Text("Encounter discard", "遭遇弃牌堆"),
    "special": Text("Scenario deck", "剧本牌库"),
    "special_discard": Text("Scenario discard", "剧本弃牌堆"),
    "second_special": Text("Second scenario deck", "第二剧本牌库"),
    "second_special_discard": Text("Second scenario discard", "第二剧本弃牌堆"),
    "collection": Text("The Collection", "收藏区"),
    "villain_stages": Text("Villain stages", "反派后续阶段"),
    "scheme_stages": Text("Scheme stages", "密谋后续阶段"),
    "aside": Text("Set aside", "放在一旁"),
    "victory": Text("Victory display", "胜利区"),
    "removed": Text("Removed", "移出游戏"),
}
# These two are shown on their hosts, not as zones of their own.
ATTACHED: Final = "attached"
TUCKED: Final = "tucked"

SEATS: Final = range(4)

# The key of each zone by its name and its seat. Those who have no seat have only empty ones.
KEYS: Final = {
    name: {seat: zone_key(seat, name) for seat in (REFEREE, NOBODY, *SEATS)}
    for name in (*SEAT_ZONES, *SHARED_ZONES, ATTACHED, TUCKED)
}

IN_PLAY: Final = frozenset(
    {"identity", "allies", "play", "minions", ATTACHED}
    | {"villain", "main_scheme", "side_schemes", "environments"}
)
KEYS_IN_PLAY: Final = IN_PLAY | {key for name in IN_PLAY for key in KEYS[name].values()}
EXTRA_DECKS: Final = ("special", "second_special")
SIDE_DECKS: Final = frozenset({*KEYS["side_deck"].values(), *KEYS["second_deck"].values()})
FACE_DOWN: Final = frozenset(
    {"deck", "dealt", "side_deck", "second_deck", "encounter", *EXTRA_DECKS}
)
# Each deck, and the pile that is shuffled to refill it.
REFILLS: Final = {
    "deck": "discard",
    "side_deck": "side_discard",
    "encounter": "encounter_discard",
    "special": "special_discard",
    "second_special": "second_special_discard",
}
REFILLED: Final = {pile: deck for deck, pile in REFILLS.items()}


@cache
def name_of(key: str) -> str:
    return key.rpartition(".")[2]


@cache
def seat_of(key: str) -> int | None:
    return int(key[1]) - 1 if "." in key else None


@cache
def deck_refilled_from(key: str) -> str:
    """Empty for any zone but a discard pile."""
    name = name_of(key)
    return key.removesuffix(name) + REFILLED[name] if name in REFILLED else ""


def key_for(seat: int, name: str) -> str:
    """The shared pile of this name, or else this seat's own."""
    return name if name in SHARED_ZONES else zone_key(seat, name)


def label_of(key: str) -> Text:
    return (SEAT_ZONES if "." in key else SHARED_ZONES)[name_of(key)]


def keys(seats: list[int]) -> list[str]:
    return [*SHARED_ZONES, *(zone_key(seat, name) for seat in seats for name in SEAT_ZONES)]


def listed(key: str, cards: list[T]) -> list[T]:
    """Between the stored order and the one that is shown, where a pile's top card comes first."""
    name = name_of(key)
    is_pile = name != "dealt" and (name in FACE_DOWN or name in REFILLED or name.endswith("stages"))
    return cards[::-1] if is_pile else cards
