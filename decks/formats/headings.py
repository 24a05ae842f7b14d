"""The lines of a list that are not cards: headings, the deck's name and its options."""

import json
import re
from functools import cache
from typing import Any

from cards.search.folding import name_key
from rules.core.cards import Pool
from rules.core.decks import MAYBE, Deck, Section
from rules.core.game import Game
from rules.core.vocabulary import Setting
from rules.core.wording import Text

MAYBE_SECTION = Section(MAYBE, Text("Maybe", "备选"))
MAYBE_WORDS = ("maybeboard", "sideboard", "considering", "备牌", "候选", "备选区")
MAIN_WORDS = ("main", "main deck", "mainboard", "deck", "deck list", "主卡组", "卡组", "牌组")
NAME_WORDS = ("name", "deck", "deck name", "title", "名称", "卡组", "卡组名", "卡组名称", "牌组")
TOTAL_WORDS = ("total", "cards", "合计", "总计", "共")
SIZE = re.compile(r"\d+ ?(?:cards?|[张張级])?", re.IGNORECASE)
GROUP = ""  # a heading that only groups cards, such as a colour

Choices = tuple[set[str], dict[str, set[str]]]  # an option's keys, and those of each spelling


def sections_of(game: Game) -> tuple[Section, ...]:
    return (*game.construction.sections, MAYBE_SECTION)


def heading_named(game: Game, words: str) -> str | None:
    """The section that these words head, GROUP for another heading, or None."""
    return _headings(game).get(name_key(SIZE.sub("", words)))


def is_name_label(words: str) -> bool:
    return name_key(words) in map(name_key, NAME_WORDS)


def setting_named(game: Game, words: str) -> Setting | None:
    wanted = name_key(words)
    for setting in game.construction.options:
        spellings = map(name_key, (setting.key, setting.key.removesuffix("s"), *setting.label))
        if wanted in spellings:
            return setting
    return None


def read_option(setting: Setting, words: str, pool: Pool) -> Any:
    """The value that a person means by these words. Raises ValueError if none, or several."""
    if setting.type == "number":
        return int(words)
    if setting.type == "flag":
        return bool(("false", "no", "否", "true", "yes", "是").index(name_key(words)) // 3)
    keys, spellings = _choices(setting, pool)

    def choice(word: str) -> str:
        (key,) = {word.strip()} & keys or spellings.get(name_key(word), set())
        return key

    if setting.type == "choice":
        return choice(words)
    return [choice(word) for word in re.split("[,;/+、]", words) if word.strip()]


def _choices(setting: Setting, pool: Pool) -> Choices:
    """Worked out once, because a list may have an option on each of its thousands of lines."""
    known = pool.derived(_known_choices)
    if setting.key not in known:
        terms = setting.choices(pool) if setting.choices else ()
        spellings: dict[str, set[str]] = {}
        for term in terms:
            for name in (term.key, *term.label, *term.aliases):
                spellings.setdefault(name_key(name), set()).add(term.key)
        known[setting.key] = {term.key for term in terms}, spellings
    return known[setting.key]


def _known_choices(pool: Pool) -> dict[str, Choices]:
    return {}


def write_options(deck: Deck, game: Game, pool: Pool, language: str) -> list[str]:
    """A line for each option. What the game does not know goes out as JSON, and so returns."""
    settings = {setting.key: setting for setting in game.construction.options}
    lines, other = [], {}
    for key, value in deck.options.items():
        setting = settings.get(key)
        if setting is None or not setting.accepts(value, pool):
            other[key] = value
            continue
        values = value if isinstance(value, list) else [value]
        terms = setting.choices(pool) if setting.choices else ()
        labels = [term.label.pick(language) for term in terms if term.key in values]
        line = f"{setting.label.pick(language)}: {', '.join(map(str, values))}"
        obvious = list(map(name_key, labels)) in ([], [name_key(str(value)) for value in values])
        lines.append(line if obvious else f"{line}  # {', '.join(labels)}")
    return [*lines, f"options: {json.dumps(other)}"] if other else lines


@cache
def _headings(game: Game) -> dict[str, str]:
    terms = [*game.kinds, *(term for stat in game.stats for term in stat.values)]
    groups = [word for term in terms for word in (term.key, *term.label)]
    groups += [word for stat in game.stats for word in (*stat.label, *stat.aliases)]
    groups += [plural for w in groups for plural in (f"{w}s", f"{w[:-1]}ies", f"{w}卡", f"{w}色")]
    has_main = any(section.key == "main" for section in game.construction.sections)
    meanings = [
        ([word for word in (*groups, *TOTAL_WORDS) if len(word.encode()) > 1], GROUP),
        (MAIN_WORDS, "main" if has_main else GROUP),
        (MAYBE_WORDS, MAYBE),
        *(((section.key, *section.label), section.key) for section in sections_of(game)),
    ]
    return {name_key(word): meaning for words, meaning in meanings for word in words}
