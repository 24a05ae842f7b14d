"""Marvel Champions cards, from MarvelCDB's data and a community's Chinese translation.

`downloading` fetches the files and `records` reads them. `reading` makes the cards, with `faces`,
`pictures`, `translations`, `markup` and `set_names`.
"""

from cards.sources.marvel_champions.downloading import download
from cards.sources.marvel_champions.reading import identities, read

__all__ = ["download", "identities", "read"]
