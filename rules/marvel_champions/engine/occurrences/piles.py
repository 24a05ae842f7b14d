"""Cards moving and turning. `target` is the card."""

from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY


class Drawing(Occurrence, kw_only=True):
    """`seat` draws `amount` cards."""


class Discarding(Occurrence, kw_only=True):
    origin: str = ""  # the zone that it left


class Entering(Occurrence, kw_only=True):
    """It enters play for `seat`. A card that attaches finds its own host unless one is given."""

    host: int = NOBODY
    played: bool = False


class Leaving(Occurrence, kw_only=True):
    """It leaves play, for `zone` or else its discard pile."""

    zone: str = ""


class Exhausting(Occurrence, kw_only=True):
    pass


class Readying(Occurrence, kw_only=True):
    pass
