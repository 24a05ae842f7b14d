"""The kinds of card, the Factions that Longbox has names for, and what a card costs."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from rules.core.cards import Card
from rules.core.effects.definitions import words_of
from rules.core.vocabulary import Rarity, Term
from rules.core.wording import Text, same

HERO: Final = "hero"
EQUIPMENT: Final = "equipment"
ARTIFACT: Final = "artifact"
TRAP: Final = "trap"
SPELL: Final = "spell"
MANA: Final = "mana"

KINDS = (
    Term(HERO, Text("Hero", "英雄"), ("heroes", "英雄卡")),
    Term(EQUIPMENT, Text("Equipment", "装备"), ("装备卡",)),
    Term(ARTIFACT, Text("Artifact", "神器"), ("artefact", "神器卡")),
    Term(TRAP, Text("Trap", "陷阱"), ("陷阱卡",)),
    Term(SPELL, Text("Spell", "法术"), ("法术卡",)),
    Term(MANA, Text("Mana", "法力"), ("法力卡",)),
)

# The practice cards' Factions, for their Chinese names. A card may name any other.
FACTIONS = (
    Term("ember", Text("Ember", "余烬"), color="red"),
    Term("tide", Text("Tide", "潮汐"), color="blue"),
    Term("grove", Text("Grove", "林野"), color="green"),
    Term("dusk", Text("Dusk", "暮影"), color="purple"),
)

RARITIES = (
    Rarity("C", Text("Common", "普通")),
    Rarity("U", Text("Uncommon", "罕见")),
    Rarity("R", Text("Rare", "稀有")),
    Rarity("L", Text("Legendary", "传奇")),
)

MAX_COST: Final = 99


def faction_term(key: str) -> Term:
    known = (term for term in FACTIONS if key in (term.key, term.label.zh))
    return next(known, None) or Term(key, same(key.replace("-", " ").title()))


def faction_of(card: Card) -> str:
    return next(iter(words_of(card, "faction")), "")


def price_of(card: Card) -> Counter[str]:
    """The Mana of each Faction that a card costs.

    Each item of the `mana` stat is one Mana of a Faction, or several: "tide", "2 tide". Whatever
    they leave of `cost` is paid in the card's own Faction.
    """
    price: Counter[str] = Counter()
    for item in words_of(card, "mana"):
        for count, faction in re.findall(r"(\d{0,2})-?([^\d+]*[^\d+-])", item):
            price[faction_term(faction).key] += int(count or 1)
    cost = card.stats.get("cost")
    if type(cost) is int:
        price[faction_of(card)] += max(0, min(cost, MAX_COST) - price.total())
    return +price


def price_text(price: Iterable[tuple[str, int]]) -> Text:
    parts = [(count, faction_term(faction).label) for faction, count in price]
    return Text(
        " + ".join(f"{count} {label.en}" for count, label in parts),
        "＋".join(f"{count}点{label.zh}" for count, label in parts),
    )
