"""Writes terms of the search language as the reader would type them: `color:red` or `颜色:红`."""

import re

from cards.search.fields import WordField, field_names, fields_of, shown
from cards.search.flags import IS, all_flags, flag_named
from cards.search.folding import fold, name_key
from cards.search.ordering import ORDER
from cards.search.query import QueryError
from longbox.web.language import interface_language
from rules.core.game import Game
from rules.core.wording import ZH

BARE = re.compile(r'[^\s()"]+')


def written(game: Game, field: str, value: str) -> str:
    """From keys. A label stands for its key only where the search reads it back as that key."""
    if interface_language() == ZH:
        name, word = _labels(game, field, value)
        field, value = (
            name if keys_of(game, name, value)[0] == field else field,
            word if keys_of(game, field, word)[1] == value else value,
        )
    value = "".join(" " if fold(character) == '"' else character for character in value)
    return f"{field}:{value}" if BARE.fullmatch(fold(value)) else f'{field}:"{value}"'


def keys_of(game: Game, name: str, value: str) -> tuple[str, str]:
    """A field and a value by their keys, however they were typed."""
    fields = field_names(game)
    if name in IS:
        try:
            return IS[0], flag_named(game, value)
        except QueryError:
            return IS[0], value
    if name in ORDER:
        by = fields.get(name_key(value))
        return ORDER[0], "-" * value.startswith("-") + by.key if by else value
    if not (field := fields.get(name_key(name))):
        return name, value
    return field.key, (isinstance(field, WordField) and field.key_of(value)) or value


def _labels(game: Game, name: str, value: str) -> tuple[str, str]:
    fields = fields_of(game)
    if name == IS[0]:
        flag = all_flags(game).get(value)
        return IS[-1], shown(value, flag.label) if flag else value
    if name == ORDER[0]:
        by = fields.get(value.lstrip("-"))
        return ORDER[-1], value.replace(by.key, by.name) if by else value
    if not (field := fields.get(name)):
        return name, value
    words = field.words() if isinstance(field, WordField) else {}
    return field.name, words.get(value, value)
