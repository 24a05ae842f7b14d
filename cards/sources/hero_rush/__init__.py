"""Hero Rush cards, from the publisher's list in two languages and one optional community file.

`downloading` fetches the files and `records` reads them. `numbers` finds which numbers are one
card, and `combining` makes the cards, with `texts`, `traits` and `products`.
"""

from cards.sources.hero_rush.combining import read
from cards.sources.hero_rush.downloading import download
from cards.sources.hero_rush.numbers import identities

__all__ = ["download", "identities", "read"]
