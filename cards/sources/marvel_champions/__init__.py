"""Marvel Champions cards, from MarvelCDB's data and a community's Chinese translation."""

from cards.sources.marvel_champions.reading import read

__all__ = ["read"]
