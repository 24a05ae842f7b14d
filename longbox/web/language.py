"""The reader's two languages: one for the interface and one for cards."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, TypeVar, cast

from django import template
from django.http import HttpRequest
from django.utils.translation import get_language, gettext, override
from django_stubs_ext import StrPromise
from msgspec import Struct, structs

from rules.core.cards import Pool
from rules.core.wording import EN, LANGUAGES, ZH, Text

T = TypeVar("T")
BOTH = "both"
CARD_LANGUAGES = (*LANGUAGES, BOTH)
CARD_LANGUAGE_COOKIE = "card_language"

register = template.Library()


def interface_language() -> str:
    return ZH if get_language() == ZH else EN


def card_language(request: HttpRequest) -> str:
    chosen = request.COOKIES.get(CARD_LANGUAGE_COOKIE, "")
    return chosen if chosen in CARD_LANGUAGES else interface_language()


@register.filter
def say(text: Text | None) -> str:
    """A Text in the interface language, with any mentioned card as its number."""
    return Text(*text).spoken(interface_language(), str) if text else ""


def bilingual(message: str, /, *values: object, **named: object) -> Text:
    """`gettext(message) % values` as a Text, to be stored. A value may be a Text itself."""

    def said(value: object) -> object:
        return say(value) if isinstance(value, Text) else value

    def word() -> str:
        given = {name: said(value) for name, value in named.items()} or (*map(said, values),)
        return gettext(message) % given

    return in_both_languages(word)


def in_both_languages(message: Callable[[], str] | StrPromise) -> Text:
    """A lazy message as a Text: to be stored, or to be understood in either language."""
    word = message if callable(message) else message.__str__
    return Text(*(override(language)(word)() for language in LANGUAGES))


def worded(value: T, pool: Pool) -> T:
    """The value as the API sends it: with every field, and with each Text as a sentence."""
    language = interface_language()

    def word(item: Any) -> Any:
        if item is None or isinstance(item, str | int | float):
            return item
        if isinstance(item, Text):
            return pool.say(item, language)
        if isinstance(item, list | tuple):
            return [word(each) for each in item]
        if isinstance(item, Struct):
            item = structs.asdict(item)
        elif is_dataclass(item):
            item = vars(item)
        return {key: word(each) for key, each in item.items()}

    return cast(T, word(value))
