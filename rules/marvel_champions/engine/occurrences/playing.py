"""What players do, and the passing of time."""

from rules.marvel_champions.engine.records import Occurrence


class Playing(Occurrence, kw_only=True):
    """`seat` plays the card `target`."""


class FormChange(Occurrence, kw_only=True):
    face: int = 0


class Beginning(Occurrence, kw_only=True):
    period: str  # "round", "player phase", "villain phase", "turn", or "step 1" and so on


class Ending(Occurrence, kw_only=True):
    period: str
