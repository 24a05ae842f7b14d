"""A deck's options as lines of a list, such as `Aspect: Justice`."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from cards.search.folding import name_key, romanised
from decks.formats.base import Draft, Unread
from decks.formats.placing import CANDIDATES, SUGGESTED_LINES
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.vocabulary import Setting, Term

NEAR_ENOUGH = 60  # out of 100
BETWEEN = re.compile("[,;/+、]")


class Choices(NamedTuple):
    keys: list[str]
    spellings: dict[str, list[str]]  # the keys that each folded spelling means


class OptionLine(NamedTuple):
    number: int
    text: str
    setting: Setting
    words: str


def setting_named(game: Game, words: str) -> Setting | None:
    wanted = name_key(words)
    for setting in game.construction.options:
        spellings = map(name_key, (setting.key, setting.key.removesuffix("s"), *setting.label))
        if wanted in spellings:
            return setting
    return None


def take_option(draft: Draft, line: OptionLine) -> bool:
    """Set the option, if the words or the user's pick mean exactly one value."""
    words = draft.picks.get((line.number, line.text), line.words)
    try:
        draft.options[line.setting.key] = _value(line.setting, words, draft.pool)
    except ValueError:
        return False
    return True


def settle_option(draft: Draft, line: OptionLine) -> None:
    """Of several values with one name, take the one that the cards imply. Otherwise ask."""
    setting, pool = line.setting, draft.pool
    candidates: list[str] = []
    if setting.type in ("choice", "choices") and len(draft.unread) < SUGGESTED_LINES:
        choices = pool.derived(_choices, setting.choices)
        implied = draft.game.construction.fill(draft.deck(), pool)[0].options.get(setting.key)
        if implied in _meant(line.words, choices):
            draft.options[setting.key] = implied
            return
        words = _words(line.words)[:CANDIDATES] if setting.type == "choices" else [line.words]
        each = (_meant(word, choices) or _near(word, choices) for word in words)
        candidates = [",".join(keys) for keys in islice(product(*each), CANDIDATES)]
    draft.miss(Unread(line.number, line.text, candidates=candidates, setting=setting))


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
        labels = [term.label.pick(language) for term in setting.choices(pool) if term.key in values]
        line = f"{setting.label.pick(language)}: {', '.join(map(str, values))}"
        obvious = list(map(name_key, labels)) in ([], [name_key(str(value)) for value in values])
        lines.append(line if obvious else f"{line}  # {', '.join(labels)}")
    return [*lines, f"options: {json.dumps(other)}"] if other else lines


def _value(setting: Setting, words: str, pool: Pool) -> Any:
    """Raises ValueError if the words mean no value, or several."""
    if setting.type == "number":
        return int(words)
    if setting.type == "flag":
        return bool(("false", "no", "否", "true", "yes", "是").index(name_key(words)) // 3)

    def choice(word: str) -> str:
        (key,) = _meant(word, pool.derived(_choices, setting.choices))
        return key

    return choice(words) if setting.type == "choice" else [*map(choice, _words(words))]


def _words(words: str) -> list[str]:
    return [word.strip() for word in BETWEEN.split(words) if word.strip()]


def _meant(word: str, choices: Choices) -> list[str]:
    return [word] if word in choices.keys else choices.spellings.get(name_key(word), [])


def _near(word: str, choices: Choices) -> list[str]:
    """The values with the nearest names; if none is near, all of a short list."""
    sounds = {spelling: romanised(spelling) for spelling in choices.spellings}
    found = process.extract(romanised(word), sounds, scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH)
    near = [key for *_score, spelling in found for key in choices.spellings[spelling]]
    return [*dict.fromkeys(near or (choices.keys if len(choices.keys) <= CANDIDATES else ()))]


def _choices(pool: Pool, terms_in: Callable[[Pool], Sequence[Term]]) -> Choices:
    """Worked out once, because a list may have an option on each of its thousands of lines."""
    terms, spellings = terms_in(pool), dict[str, list[str]]()
    for term in terms:
        for name in {*map(name_key, (term.key, *term.label, *term.aliases))}:
            spellings.setdefault(name, []).append(term.key)
    return Choices([term.key for term in terms], spellings)
