"""The engine's topics. Importing one enters its functions in the `handlers`."""

from functools import cache
from importlib import import_module
from typing import Final

from rules.marvel_champions.tree.storing import import_all

TOPICS: Final = ("nouns", "logic", "constants", "piles", "harm", "enemies", "playing", "scenarios")


@cache
def load_topics() -> None:
    import_all(*(import_module(f"{__package__}.{topic}") for topic in TOPICS))
