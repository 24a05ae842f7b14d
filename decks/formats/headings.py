"""The lines of a list that are not cards: headings, totals and the deck's name."""

import re
from functools import cache

from django.utils.translation import pgettext_lazy

from cards.search.folding import name_key
from longbox.web.language import in_both_languages
from rules.core.decks import MAYBE, Section
from rules.core.game import Game

MAYBE_WORDS = ("maybeboard", "sideboard", "sb", "considering", "备牌", "候选", "备选区")
MAIN_WORDS = ("main", "main deck", "mainboard", "deck", "deck list", "主卡组", "卡组", "牌组")
NAME_WORDS = ("name", "deck", "deck name", "title", "名称", "卡组", "卡组名", "卡组名称", "牌组")
TOTAL_WORDS = (
    *("total", "totals", "cards", "totalcards", "grandtotal", "size", "decksize", "cardcount"),
    *("合计", "总计", "共", "总数", "卡组张数"),
)
SIZE = re.compile(r"\d+ ?(?:cards?|[张張级])?", re.IGNORECASE)
GROUP = ""  # a heading that only groups cards, such as a colour


@cache
def sections_of(game: Game) -> tuple[Section, ...]:
    return (
        *game.construction.sections,
        Section(MAYBE, in_both_languages(pgettext_lazy("section", "Maybe"))),
    )


def heading_named(game: Game, words: str) -> str | None:
    """The section that these words head, GROUP for another heading, or None."""
    return _headings(game).get(name_key(SIZE.sub("", words)))


def is_name_label(words: str) -> bool:
    return name_key(words) in map(name_key, NAME_WORDS)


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
