"""Sending cards out of play, or from one pile to another."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect


class Discard(Effect, frozen=True):
    SAYS = Text("discard {target}", "弃置{target}")
    target: Cards
