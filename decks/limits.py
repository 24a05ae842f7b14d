"""How large a deck and a list may be. Each limit is far above real use."""

import re
from collections.abc import Iterable, Sized
from typing import TypeVar

from django.utils.translation import gettext as _

from longbox.web.errors import TooLarge
from rules.core.decks import Deck
from rules.core.wording import Refusal

S = TypeVar("S", bound=Sized)

LIST_BYTES = 1024 * 1024
LIST_LINES = 5000
COLLECTION_LINES = 50_000
COPIES = 999
DECKS = 5000  # of one person
DECK_LINES = 1000
DECK_CARDS = 5000
HOLDING = 9999  # copies of one printing in a collection
IMPORT_BYTES = 20 * 1024 * 1024  # of all the files of one import, unzipped
IMPORT_DECKS = 500
IMPORT_LINES = 50_000
KEY_LENGTH = 60
NAME_LENGTH = 120
NOTES_LENGTH = 50_000
OPTIONS_LENGTH = 10_000
PLACE = 9999
PLACINGS = 50  # of one deck
TAGS = 20
TAG_LENGTH = 30
VERSIONS = 20_000  # of one deck: every edit makes one

# On a hosted site: how many, in how many seconds.
NEW_DECKS = (600, 3600)
LISTS_READ = (600, 60)
LINKS_FOLLOWED = (20, 60)
LARGE_EDITS = (200, 60)
DRAWN_EXPORTS = (30, 60)
SMALL_PICTURES = (120, 60)
ODDS = (240, 60)


# A null character as `repr` spells it. PostgreSQL cannot store one.
NULL_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\x00")


def check_list(text: str, lines: int = LIST_LINES) -> None:
    if len(text) > LIST_BYTES or len(text.encode(errors="replace")) > LIST_BYTES:
        raise TooLarge(_("A list can be at most 1 MB."))
    if len(text.splitlines()) > lines:
        raise TooLarge(_("A list can have at most %(lines)s lines.") % {"lines": f"{lines:,}"})


def check_deck(deck: Deck) -> None:
    lines = [line for cards in deck.sections.values() for line in cards.items()]
    if len(lines) + len(deck.sections) > DECK_LINES:
        raise too_many_cards()
    for key in (*deck.sections, *(key for key, _count in lines)):
        if not (0 < len(key) <= KEY_LENGTH and key.isprintable()):
            raise Refusal(
                _("“%(key)s” is not a card number or a section.")
                % {"key": one_line(key, KEY_LENGTH)}
            )
    for key, count in lines:
        if not 0 <= count <= COPIES:
            raise Refusal(
                _("%(count)s copies of %(key)s: a count is a whole number from 0 to 999.")
                % {"key": key, "count": count}
            )
    if sum(count for _key, count in lines) > DECK_CARDS:
        raise too_many_cards()
    if len(repr(deck.options)) > OPTIONS_LENGTH:
        raise TooLarge(_("A deck's options can be at most 10,000 characters."))
    if NULL_ESCAPE.search(repr(deck.options)):
        raise Refusal(_("A deck's options cannot contain a null character."))


def too_many_cards() -> TooLarge:
    return TooLarge(_("A deck can hold at most 5,000 cards, 1,000 of them different."))


def too_many_decks() -> TooLarge:
    return TooLarge(_("At most %d decks can be imported at once.") % IMPORT_DECKS)


def checked_name(name: str) -> str:
    too_long = _("A name can be at most %(most)d characters. This one has %(size)d.")
    return _within(one_line(name, len(name)), NAME_LENGTH, too_long)


def checked_notes(notes: str) -> str:
    too_long = _("A deck's notes can be at most %(most)d characters. These have %(size)d.")
    return _within(notes.replace("\0", ""), NOTES_LENGTH, too_long)


def checked_tags(tags: Iterable[str]) -> list[str]:
    too_long = _("A tag can be at most %(most)d characters. One has %(size)d.")
    cleaned = (_within(one_line(tag, len(tag)), TAG_LENGTH, too_long) for tag in tags)
    too_many = _("A deck can have at most %(most)d tags. This one has %(size)d.")
    return _within([*dict.fromkeys(filter(None, cleaned))], TAGS, too_many)


def one_line(words: str, length: int = NAME_LENGTH) -> str:
    """The start of some words, with no line breaks and no control characters."""
    return " ".join(words.translate(_CONTROLS).split())[:length].strip()


def _within(value: S, most: int, refusal: str) -> S:
    if len(value) > most:
        raise Refusal(refusal % {"most": most, "size": len(value)})
    return value


_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0xFEFF, 0xFFFE, 0xFFFF], " ")
