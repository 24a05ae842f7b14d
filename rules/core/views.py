"""What one seat may see of a match. Pages, the API and logs are made from nothing else."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Final, Literal, TypeVar

from msgspec import Struct, field

from rules.core.wording import Text

# A verb and its arguments. It survives JSON as a list.
Move = tuple[str | int, ...]
Carrier = TypeVar("Carrier", bound=Any)  # a card with a list of `attached` ones

SPECTATOR: Final = -1  # sees only what is public
REFEREE: Final = -2  # sees everything: for scenarios and tests, never for a request


def seat_word(seat: int) -> str:
    """A seat inside a move, where a bare number would be a card."""
    return f"p{seat + 1}"


def seat_named(word: str) -> int:
    return int(word[1:]) - 1


@cache
def zone_key(seat: int | None, name: str) -> str:
    """`p1.hand` for the first seat's hand; a zone that nobody owns has its bare name."""
    return name if seat is None else f"{seat_word(seat)}.{name}"


class CardView(Struct, omit_defaults=True):
    """One physical card. Its identity is hidden unless the engine fills in `code`."""

    id: int
    code: str | None = None  # the key it has in the deck, or the number of the face that is up
    face_down: bool = False
    turned: bool = False  # exhausted, tapped or defending
    stats: dict[str, int] = field(default_factory=dict)  # current values of Game.stats
    counters: dict[str, int] = field(default_factory=dict)  # damage, threat and the like
    marks: dict[str, Text] = field(default_factory=dict)  # keywords, statuses, "attacker"
    attached: list["CardView"] = field(default_factory=list)
    menu: tuple[str, ...] = ()  # the free moves that suit this card; empty offers them all


def with_attachments(cards: Iterable[Carrier]) -> Iterator[Carrier]:
    for card in cards:
        yield card
        if card.attached:
            yield from with_attachments(card.attached)


class ZoneView(Struct, omit_defaults=True):
    name: str
    label: Text
    seat: int | None
    count: int
    cards: list[CardView] = field(default_factory=list)  # empty where only the count is public

    @property
    def key(self) -> str:
        return zone_key(self.seat, self.name)


class Counter(Struct):
    """A number that belongs to a seat or to the table: life, summons left."""

    name: str
    label: Text
    seat: int | None
    value: int


class Choice(Struct, omit_defaults=True):
    """A legal answer. The table lights up `card` or `zone`; with neither it is a button."""

    move: Move
    label: Text
    card: int | None = None
    zone: str | None = None
    ends: bool = False  # the answer that moves on: pass, done, end the phase
    repeats: bool = False  # it does just what an earlier choice does, so it needs no button


class Shortcut(Struct):
    """A free move that a prompt offers as a button."""

    label: Text
    verb: str
    arguments: dict[str, int | str]


class Prompt(Struct, omit_defaults=True):
    text: Text
    choices: list[Choice]
    source: str | None = None  # the card whose text is being carried out
    shown: list[CardView] = field(default_factory=list)  # cards that no zone shows now
    picked: list[int] = field(default_factory=list)  # cards already chosen in this action
    cancellable: bool = False  # an action is half chosen, and has revealed nothing
    # For a card that has a choice, but not the one that a player would look for first: why not.
    reasons: dict[int, Text] = field(default_factory=dict)
    shortcuts: list[Shortcut] = field(default_factory=list)


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # empty for a draw, or a loss against the game itself
    reason: Text


class View(Struct, omit_defaults=True):
    seat: int
    turn: int
    active: int  # whose turn it is
    phase: str
    phase_label: Text
    to_act: int | None
    zones: list[ZoneView]
    counters: list[Counter] = field(default_factory=list)
    prompt: Prompt | None = None  # only for the seat that must answer it
    outcome: Outcome | None = None

    def cards(self) -> Iterator[CardView]:
        """Every card that it shows, face up or not."""
        for zone in self.zones:
            yield from with_attachments(zone.cards)
        if self.prompt:
            yield from self.prompt.shown


class LogLine(Struct, frozen=True, omit_defaults=True):
    """Something that happened. `secret` replaces `text` for `seat` alone."""

    text: Text
    seat: int | None = None  # who did it; the table puts their name in front
    secret: Text | None = None
    kind: Literal["turn", "play", "battle", "effect", "free", "manual"] = "play"

    def seen_by(self, seat: int) -> Text:
        return self.secret if self.secret and seat in (self.seat, REFEREE) else self.text
