"""Marvel Champions cards, from MarvelCDB's data and a community's Chinese translation."""

from cards.sources.marvel_champions.downloading import download
from cards.sources.marvel_champions.reading import read

__all__ = ["download", "read"]
