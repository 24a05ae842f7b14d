"""Hero Rush cards, from the publisher's list in two languages and one community file."""

from cards.sources.hero_rush.combining import read
from cards.sources.hero_rush.downloading import download

__all__ = ["download", "read"]
