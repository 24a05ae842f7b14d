"""Encounter cards that one hero takes on alone."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Rule


class ThwartedOnlyBy(Rule, frozen=True):
    SAYS = Text(
        "threat cannot be removed from {target} except by the thwarts of {by}",
        "{target}上的威胁只能被{by}的化解移除",
    )
    target: Cards
    by: Cards


class RevealAsIfFor(Effect, frozen=True):
    SAYS = Text(
        "reveal {target}, treating each per player icon on it as {players}",
        "揭示{target}，其上的每位玩家图标视为{players}",
    )
    target: Cards
    players: int
