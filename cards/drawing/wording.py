"""Which words a reader sees for a card, given their card language."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from longbox.web.language import BOTH, interface_language
from longbox.web.vocabulary import in_readers_terms, print_in_readers_terms
from rules.core.cards import Card, CardText, Face, Pool
from rules.core.markup import plain
from rules.core.vocabulary import Stat, Term
from rules.core.wording import EN, LANGUAGES, ZH, Text, same


def languages_of(language: str) -> tuple[str, ...]:
    """The languages that a choice of card language shows, the interface's first."""
    if language != BOTH:
        return (language,)
    return (ZH, EN) if interface_language() == ZH else LANGUAGES


def text_of(side: Card | Face, language: str) -> CardText:
    """A face's words. Where it has no English text, the literal translation stands in."""
    text = _text_of(side, language)
    reword = in_readers_terms if text.origin in ("literal", "machine") else print_in_readers_terms
    reworded = reword(text.text)
    return text if reworded == text.text else replace(text, text=reworded)


def _text_of(side: Card | Face, language: str) -> CardText:
    language = languages_of(language)[0]
    fallback = side.texts.get(EN) or next(iter(side.texts.values()))
    text = side.texts.get(language, fallback)
    if isinstance(side, Card) and EN not in side.texts and language not in side.texts:
        traits = side.reading.literal_traits or text.traits
        text = replace(text, traits=traits, text="" if side.reading.literal else text.text)
    if text.text:
        return text
    if language != ZH and isinstance(side, Card) and side.reading.literal:
        return replace(text, text=side.reading.literal, origin="literal")
    written = next((other for other in (fallback, *side.texts.values()) if other.text), None)
    return replace(text, text=written.text, origin=written.origin) if written else text


def name_of(side: Card | Face, language: str) -> str:
    names = (plain(text_of(side, one).name) for one in languages_of(language))
    return " / ".join(dict.fromkeys(names))


def name_in(pool: Pool, key: str, language: str) -> str:
    """The name of the face that a key means, or else the key."""
    card = pool.get(key)
    return name_of(side_of(card, key), language) if card else key


def set_name(pool: Pool, code: str, language: str) -> str:
    names = pool.sets[code].names if code in pool.sets else {}
    return names.get(language) or names.get(EN) or code


def side_of(card: Card, key: str) -> Card | Face:
    """The face that a key names: the front, unless it is a back's own number."""
    return next((face for face in card.faces if face.code == key), card)


def spoken(pool: Pool, text: Text, language: str) -> str:
    """A sentence in the interface language, with its cards named in the card language."""
    return Text(*text).spoken(interface_language(), lambda key: name_in(pool, key, language))


def term_of(terms: tuple[Term, ...], key: str) -> Term:
    """The declared term, or one made up for a value that only the data has."""
    known = next((term for term in terms if term.key == key), None)
    return known or Term(key, same(key.replace("_", " ").title() if key.islower() else key))


def value_of(stat: Stat, value: Any) -> str:
    """A stat's value in the interface language."""
    language = interface_language()
    if stat.type == "flag":
        return _("Yes")
    items = value if isinstance(value, list | tuple) else [value]
    if stat.type == "word":
        items = [term_of(stat.values, str(item)).label.for_reader(language) for item in items]
    return ", ".join(map(str, items))
