"""What `is:` can ask."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrPromise

from cards import extensions
from cards.loading import OWN, RETIRED
from cards.search.fields import shown, unknown_value
from cards.search.folding import name_key
from cards.search.index import Index
from longbox.web.language import in_both_languages
from rules.core.cards import Card, Printing
from rules.core.game import Game
from rules.core.wording import Text, same

IS, NOT = ("is", "是"), ("not", "非")

Test = Callable[[Card, Printing], object]


class Flag(NamedTuple):
    label: Text
    holds: Test


def _stat_flag(key: str, label: Text) -> Flag:
    return Flag(label, lambda card, _: card.stats.get(key))


@cache
def flags_of(game: Game) -> dict[str, Flag]:
    common: dict[str, tuple[StrPromise, Test]] = {
        "practice": (pgettext_lazy("search", "Practice"), lambda c, _: c.practice),
        "custom": (pgettext_lazy("search", "Custom"), lambda c, _: c.data.get(OWN)),
        "retired": (pgettext_lazy("search", "Retired"), lambda c, _: c.data.get(RETIRED)),
        "automated": (pgettext_lazy("search", "Automated"), lambda c, _: not c.reading.manual),
        "manual": (pgettext_lazy("search", "Manual"), lambda c, _: c.reading.manual),
        "reworded": (pgettext_lazy("search", "Reworded"), lambda c, _: c.reading.reworded),
        "vanilla": (
            pgettext_lazy("search", "No text"),
            lambda c, _: not c.text_in(game.text_language).text,
        ),
        "foil": (pgettext_lazy("search", "Foil"), lambda _, p: p.foil),
        "reprint": (pgettext_lazy("search", "Reprint"), lambda c, p: p.code != c.code),
        "double-sided": (pgettext_lazy("search", "Double-sided"), lambda c, _: c.faces),
    }
    flags = {key: Flag(in_both_languages(label), holds) for key, (label, holds) in common.items()}
    return flags | {s.key: _stat_flag(s.key, s.label) for s in game.stats if s.type == "flag"}


def all_flags(game: Game) -> dict[str, Flag | extensions.UserFlag]:
    return {**flags_of(game), **extensions.user_flags}


def flag_named(game: Game, word: str) -> str:
    flags = all_flags(game)
    wanted = name_key(word)
    for key, flag in flags.items():
        if wanted in map(name_key, (key, *flag.label)):
            return key
    known = (shown(key, flag.label) for key, flag in flags.items())
    raise unknown_value(shown(IS[0], same(IS[-1])), word, known)


def flagged(game: Game, index: Index, key: str, user: Any) -> int:
    if key in extensions.user_flags:
        pool = index.pool
        keys = extensions.user_flags[key].keys_for(user, game)
        return index.of(pool[key] for key in keys if key in pool)
    holds = flags_of(game)[key].holds
    return index.groups(f"is:{key}", lambda card, p: [bool(holds(card, p))]).get(True, 0)
