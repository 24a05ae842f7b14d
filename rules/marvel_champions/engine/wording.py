"""What the table calls its buttons, statuses, stats and keywords."""

from functools import lru_cache
from typing import Final

from rules.core.wording import Text, same
from rules.marvel_champions import GAME

DISCARD: Final = Text("Discard", "弃置")
DONE: Final = Text("Done", "完成")
GO_ON: Final = Text("Go on", "继续")

_TERMS: Final = {term.key: term.label for term in GAME.glossary}
STAT_NAMES: Final = {stat.key: stat.label for stat in GAME.stats} | {
    "ally_limit": Text("Ally limit", "盟友上限")
}

STATUS_NAMES: Final = {
    "stunned": _TERMS["stunned"],
    "confused": _TERMS["confused"],
    "tough": Text("Tough", "坚韧"),
}

# `Text.format` for the labels and refusals that are made again at every prompt.
worded: Final = lru_cache(maxsize=2048)(Text.format)


def keyword_name(word: str) -> Text:
    return _TERMS.get(word) or STAT_NAMES.get(word) or same(word.removeprefix("trait:").title())
