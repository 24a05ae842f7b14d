"""Phrases about stages that are more than one node."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.scenarios.stages import Advance


@means
def advance_to(stage: str | int) -> Advance:
    return Advance(str(stage).upper())
