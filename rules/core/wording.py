"""Sentences in both interface languages, with cards named by number until they are shown."""

import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Final, NamedTuple

EN: Final = "en"
ZH: Final = "zh-hans"
LANGUAGES: Final = (EN, ZH)

MENTION: Final = re.compile("⟦([^⟦⟧]+)⟧")

# Puts English that uses our terms into those which the present reader prefers. See `synonyms`.
readers_terms: ContextVar[Callable[[str], str]] = ContextVar("readers_terms", default=str)


class Text(NamedTuple):
    """One sentence or label, in English and Simplified Chinese."""

    en: str
    zh: str

    def pick(self, language: str) -> str:
        return self.zh if language == ZH else self.en

    def format(self, **values: object) -> "Text":
        """Fill `{name}` slots. A value that is itself a Text gives each language its own side."""
        chinese = values.copy()
        for name, value in chinese.items():
            if isinstance(value, Text):
                values[name], chinese[name] = value
        return Text(self.en.format_map(values), self.zh.format_map(chinese))

    def spoken(self, language: str, name_of: Callable[[str], str]) -> str:
        """The sentence as plain text, with each mentioned card replaced by `name_of(number)`."""
        return MENTION.sub(lambda found: name_of(found[1]), self.for_reader(language))

    def for_reader(self, language: str) -> str:
        """One side, in the reader's vocabulary. `pick` is for what is stored or parsed again."""
        return self.zh if language == ZH else readers_terms.get()(self.en)


def same(words: str) -> Text:
    """Words that need no translation, such as a number."""
    return Text(words, words)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def mention(code: str) -> str:
    """Stands for a card inside a Text, so that each reader sees it in their own card language."""
    return f"⟦{code}⟧"


def listed(items: Iterable[Text | str]) -> Text:
    texts = [item if isinstance(item, Text) else same(item) for item in items]
    return Text(", ".join(text.en for text in texts), "、".join(text.zh for text in texts))


class Refusal(Exception):
    """Input that Longbox will not take. It is shown as one line and has changed nothing.

    The rules give a Text. The web layer gives a string that is already in the reader's language.
    """

    code = "refused"

    def __init__(self, text: Text | str) -> None:
        super().__init__(text)
        self.text = text if isinstance(text, Text) else same(text)

    def __str__(self) -> str:
        return self.text.spoken(EN, str)
