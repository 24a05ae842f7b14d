"""Noun phrases.

`cards`, `players` and `places` have the phrases themselves, `filters` the words that describe a
card, and `pronouns` those that point back. What other topics build on is named here.
"""

from rules.marvel_champions.tree.nouns.cards import Choose, Described, Identity, These
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.nouns.players import Actor, Seats
from rules.marvel_champions.tree.nouns.pronouns import Implied

__all__ = ["Actor", "Choose", "Described", "Filter", "Identity", "Implied", "Seats", "These"]
