"""Cards moving and turning. `target` is the card."""

from rules.marvel_champions.engine.records import Guise, Occurrence
from rules.marvel_champions.engine.state import NOBODY


class Drawing(Occurrence, kw_only=True):
    """`seat` draws `amount` cards."""

    cards: tuple[int, ...] = ()


class CardDrawn(Occurrence, kw_only=True):
    """Caused only in games in which some text waits for a drawn card."""

    WINDOWS = ()


class Moving(Occurrence, kw_only=True):
    """From any zone to `zone`, which is out of play. From play it is a `Leaving` too."""

    zone: str = ""
    origin: str = ""  # the zone that it left
    bottom: bool = False
    host: int = NOBODY  # what it is tucked under
    down: bool = False

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, Leaving)


class Discarding(Occurrence, kw_only=True):
    """From any zone. From play it is a `Leaving` too."""

    origin: str = ""  # the zone that it left
    from_play: bool = False
    host: int = NOBODY  # what it lay under
    acted_as: str = ""  # the kind of card that it was in play, if not its own

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, Leaving)


class Entering(Occurrence, kw_only=True):
    """It enters play for `seat`. A card that attaches finds its own host unless one is given."""

    host: int = NOBODY
    played: bool = False
    acts_as: str = ""  # it enters face down, as a card of this kind
    trait: str = ""  # which it then has
    exhausted: bool = False
    bearing: int = NOBODY  # a card that is attached to it from the start
    origin: str = ""

    def gathers(self, part: Occurrence) -> bool:
        return part.target == self.target


class Leaving(Occurrence, kw_only=True):
    """It leaves play, for `zone` or else its discard pile."""

    zone: str = ""
    bottom: bool = False
    host: int = NOBODY  # what it is tucked under
    down: bool = False
    with_host: int = NOBODY  # its host, if that has gone: then nothing can keep it in play
    controller: int = NOBODY  # as it left
    gone: bool = False  # an interrupt has already sent it on its way
    guise: Guise | None = None  # as it left


class Attaching(Occurrence, kw_only=True):
    host: int
    again: bool = False  # it lay there already


class Exhausting(Occurrence, kw_only=True):
    pass


class Readying(Occurrence, kw_only=True):
    pass


class DeckReset(Occurrence, kw_only=True):
    """A deck has run out, and has been made anew from its discard pile."""

    WINDOWS = ()
    zone: str


class Looking(Occurrence, kw_only=True):
    WINDOWS = ()
    cards: tuple[int, ...]


class Swapping(Occurrence, kw_only=True):
    other: int


class ControlChange(Occurrence, kw_only=True):
    """`seat` takes control of a card in play."""
