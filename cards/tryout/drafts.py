"""A card that someone is typing: read it, and for the owner, keep it."""

from functools import cache
from itertools import count
from typing import Annotated, NamedTuple

from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.models import Source
from cards.search.folding import simplified
from cards.search.names import named
from cards.storing import store
from cards.tryout.pasting import split_name, unwrapped
from longbox.web.language import say
from rules.core.cards import Card, CardList, CardSet, CardText, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, ZH, Refusal

MAX_ABILITY = 300
MAX_ABILITIES = 8
MAX_WRAPPED = 24  # lines, before they are joined
MAX_NUMBER = 99_999
TRIED = CardSet("TRY", {EN: "Tried cards", ZH: "试做卡牌"})

Word = Annotated[str, Meta(max_length=40)]


class Draft(Struct):
    text: Annotated[str, Meta(description="One ability to a line.")]
    name: Annotated[str, Meta(max_length=80)] = ""
    type: Word = ""
    traits: Annotated[list[Word], Meta(max_length=12)] = []
    stats: dict[str, Word | int] = {}


class Line(NamedTuple):
    text: str
    literal: str
    is_read: bool


class Tried(NamedTuple):
    card: Card
    lines: list[Line]  # of a card that is not read in full: what each line says by itself

    @property
    def literal(self) -> str:
        read = (line.literal for line in self.lines if line.literal)
        return self.card.reading.literal or "\n".join(read)


def stats_asked(game: Game) -> list[Stat]:
    """The stats that a drawn card shows."""
    return [stat for stat in game.stats if stat.corner or stat.key == game.frame_stat]


def read_draft(game: Game, draft: Draft) -> Tried:
    """The card that a draft describes, with its text read."""
    kind = draft.type.strip() or game.kinds[0].key
    if kind not in {term.key for term in game.kinds}:
        raise _not_a_value(kind, _("Card type"))
    typed = {key: str(value).strip() for key, value in draft.stats.items()}
    stats = {key: _value(game, key, value) for key, value in typed.items() if value}
    tidy = simplified if game.text_language == ZH else str
    name, traits = tidy(draft.name).strip(), [tidy(trait).strip() for trait in draft.traits]
    lines = [line.strip() for line in draft.text.splitlines() if line.strip()]
    _check(lines, MAX_WRAPPED)
    pasted_name, lines = split_name([*map(tidy, lines)], name)
    if pasted_name and (not name or named(pool_of(game), name)):  # such as the page's example
        name = pasted_name

    @cache
    def read(text: str) -> Card:
        words = CardText(name, text, tuple(filter(None, traits)), origin="user")
        return game.read([Card(TRIED.code, kind, {game.text_language: words}, stats)])[0]

    if len(lines) > MAX_ABILITIES or read("\n".join(lines)).reading.manual:
        lines = unwrapped(lines, lambda line: not read(line).reading.manual, MAX_ABILITY)
    _check(lines, MAX_ABILITIES)
    card = read("\n".join(lines))
    alone = [(line, read(line).reading) for line in lines if card.reading.manual]
    return Tried(card, [Line(line, its.literal, not its.manual) for line, its in alone])


def _check(lines: list[str], most: int) -> None:
    if len(lines) > most:
        raise Refusal(_("A card can have at most %d lines of text.") % most)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_ABILITY:
            raise Refusal(
                _("Line %(line)d has %(length)d characters. An ability can have at most %(limit)d.")
                % {"line": number, "length": len(line), "limit": MAX_ABILITY}
            )


def _value(game: Game, key: str, typed: str) -> int | str:
    stat = next((stat for stat in stats_asked(game) if stat.key == key), None)
    if not stat:
        raise Refusal(_("A tried card has no “%s”.") % key[:40])
    if stat.type == "number" and typed.isdecimal() and int(typed) <= MAX_NUMBER:
        return int(typed)
    if typed not in {term.key for term in stat.values}:
        raise _not_a_value(typed, say(stat.label))
    return typed


def _not_a_value(value: str, label: str) -> Refusal:
    return Refusal(_("“%(value)s” is not a value of %(label)s.") % {"value": value, "label": label})


def keep(game: Game, card: Card) -> str:
    """Add the card to the catalogue under a new number, which is returned."""
    pool, name = pool_of(game), card.text_in(game.text_language).name
    if not name:
        raise Refusal(_("Give the card a name first."))
    # A name can be a card's identity, and then storing would overwrite the other card.
    for other in named(pool, name):
        if name in (text.name for text in other.texts.values()):
            raise Refusal(
                _("%(code)s already has the name %(name)s.") % {"code": other.code, "name": name}
            )
    code = next(code for n in count(1) if (code := f"{TRIED.code}-{n:03}") not in pool)
    numbered = replace(card, code=code, printings=(Printing(code, TRIED.code),))
    store(game, CardList([TRIED], [numbered]), Source.OWN)
    return code
