"""A card that someone is typing: read it, and for the owner, keep it."""

from itertools import count
from typing import Annotated

from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.models import Source
from cards.search.names import named
from cards.storing import store
from longbox.web.language import say
from rules.core.cards import Card, CardList, CardSet, CardText, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, ZH, Refusal

MAX_ABILITY = 300
MAX_ABILITIES = 8
MAX_NUMBER = 99_999
TRIED = CardSet("TRY", {EN: "Tried cards", ZH: "试做卡牌"})

Word = Annotated[str, Meta(max_length=40)]


class Draft(Struct):
    text: Annotated[str, Meta(description="One ability to a line.")]
    name: Annotated[str, Meta(max_length=80)] = ""
    type: Word = ""
    traits: Annotated[list[Word], Meta(max_length=12)] = []
    stats: dict[str, Word | int] = {}


def stats_asked(game: Game) -> list[Stat]:
    """The stats that a drawn card shows."""
    return [stat for stat in game.stats if stat.corner or stat.key == game.frame_stat]


def read_draft(game: Game, draft: Draft) -> Card:
    """The card that a draft describes, with its text read."""
    kind = draft.type.strip() or game.kinds[0].key
    if kind not in {term.key for term in game.kinds}:
        raise _not_a_value(kind, _("Card type"))
    traits = tuple(filter(None, map(str.strip, draft.traits)))
    text = CardText(draft.name.strip(), _checked(draft.text), traits, origin="user")
    typed = {key: str(value).strip() for key, value in draft.stats.items()}
    stats = {key: _value(game, key, value) for key, value in typed.items() if value}
    (card,) = game.read([Card(TRIED.code, kind, {game.text_language: text}, stats)])
    return card


def _checked(text: str) -> str:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MAX_ABILITIES:
        raise Refusal(_("A card can have at most %d lines of text.") % MAX_ABILITIES)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_ABILITY:
            raise Refusal(
                _("Line %(line)d has %(length)d characters. An ability can have at most %(limit)d.")
                % {"line": number, "length": len(line), "limit": MAX_ABILITY}
            )
    return "\n".join(lines)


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
