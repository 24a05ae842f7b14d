"""Search fields whose values come from a card's compiled text."""

from rules.core.vocabulary import Stat

TAGS: tuple[Stat, ...] = ()
