"""Tables of sentence patterns, and the tidying that lets one pattern cover many printings."""

import re
from collections.abc import Callable
from typing import Final, Generic, TypeVar

from rules.marvel_champions.text.misprints import corrected
from rules.marvel_champions.text.script import Unread

T = TypeVar("T")

LONGEST_PHRASE: Final = 320  # twice any real sentence; it bounds the search for a reading

SLOTS: Final = {
    "<it>": r"(.+?)",
    "<n>": r"(\d{1,3}(?: ?\[per_hero\])?|an?)",
    "<icons>": r"((?:\[\w+\] ?)+?)",
    "<trait>": r"\{([^{}]+)\}",
    "<word>": r"([a-z-]+)",
}

KEPT_ASIDES: Final = re.compile(r"attack\)|thwart\)|defense\)|\((limit|max) |instead", re.I)
REMINDER: Final = re.compile(r"<(?:i|em)>\s*(\([^<>]*\)\.?)\s*</(?:i|em)>")
BARE_REMINDER: Final = re.compile(r"(?<=\.)\s\((?:When|This|While|Shuffle) [^()]*\.\)")
TRAIT: Final = re.compile(r"\[\[([^\[\]]+)\]\]")


class Phrases(Generic[T]):
    """Patterns with slots, tried in order. A builder that raises Unread passes to the next."""

    def __init__(self, *rules: tuple[str, Callable[..., T]]) -> None:
        self._rules = [(self._compile(pattern), build) for pattern, build in rules]

    @staticmethod
    def _compile(pattern: str) -> re.Pattern[str]:
        for slot, expression in SLOTS.items():
            pattern = pattern.replace(slot, expression)
        return re.compile(pattern, re.I)

    def read(self, phrase: str) -> T:
        phrase = phrase.strip(" .")
        if len(phrase) <= LONGEST_PHRASE:
            for pattern, build in self._rules:
                if found := pattern.fullmatch(phrase):
                    try:
                        return build(*found.groups())
                    except Unread:
                        continue
        raise Unread(phrase)


def plain_name(name: str) -> str:
    """A title or trait without what drifts between printings: case, punctuation, an article."""
    return re.sub(r"^the\b|\W", "", name.casefold())


def paragraphs(text: str, name: str) -> list[str]:
    """The text without markup or reminders: `~` is the card itself and `{name}` a trait."""
    text = TRAIT.sub(lambda found: f"{{{plain_name(found[1])}}}", corrected(text))
    text = re.sub(r"<hr ?/?>", "\n", text)
    text = re.sub(r"</?b/?>|\[star\]", "", text)
    text = REMINDER.sub(lambda found: found[1] if KEPT_ASIDES.search(found[1]) else "", text)
    text = BARE_REMINDER.sub("", re.sub(r"</?(?:i|em)>", "", text))
    if title := re.escape(name.replace("’", "'").removeprefix("The ")):
        # "Ace's Bow" is another card, but "Ace's attacks" are this one's.
        text = re.sub(rf"(?:\b[Tt]he )?(?<![\w{{-]){title}(?![\w-]|'s? (?:[A-Z]|bow))", "~", text)
    joined: list[str] = []
    for line in filter(None, (" ".join(line.split()) for line in text.split("\n"))):
        if joined and (line[0] in "•-" or joined[-1].endswith(":")):
            joined[-1] += " " + re.sub(r"^- ?", "• ", line)
        else:
            joined.append(line)
    return joined


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=\.)(?<!\b[A-Z]\.)\s+|(?<=\.\))\s+", text) if part]


def icons(printed: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\[(\w+)\]", printed))
