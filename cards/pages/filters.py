"""The browser's filters, made from what a game declares and what its cards have."""

from collections.abc import Hashable
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from cards import checklists, extensions
from cards.drawing.frames import color_of
from cards.drawing.wording import set_name
from cards.search.fields import NumberField, WordField, fields_of
from cards.search.flags import all_flags, flagged
from cards.search.folding import fold, romanised
from cards.search.index import Index
from cards.search.ordering import orders_of
from longbox.web.language import interface_language, say
from rules.core.cards import Pool
from rules.core.game import Game

MOST_NUMBERS = 14  # a number with more values than this is typed instead


class Option(NamedTuple):
    value: str
    label: str
    color: str = ""


class Filter(NamedTuple):
    field: str
    label: str
    options: list[Option]


def drawn(pool: Pool, game: Game, wording: Hashable) -> SafeString:
    """For `pool.derived`, which then keeps them in each `present_wording`."""
    context = {"chips": _chips(game, pool), "menus": _menus(game, pool)}
    return render_to_string("cards/filters.html", context)


def _chips(game: Game, pool: Pool) -> list[Filter]:
    index, fields = pool.derived(Index), fields_of(game)
    keys = [
        game.frame_stat,
        "type",
        *(stat.key for stat in game.stats if stat.corner in ("cost", "second") or stat.values),
        *(tag.key for tag in game.tags),
        "rarity",
    ]
    filters = []
    for field in (fields[key] for key in dict.fromkeys(keys) if key in fields):
        options = []
        if isinstance(field, WordField):
            options = [
                Option(
                    term.key,
                    term.key if field.key == "rarity" else say(term.label),
                    color_of(term) if field.key == game.frame_stat else "",
                )
                for term in field.choices(index)
            ]
        elif isinstance(field, NumberField) and len(field.groups(index)) <= MOST_NUMBERS:
            numbers = sorted(n for n in field.groups(index) if isinstance(n, int))
            options = [Option(str(number), str(number)) for number in numbers]
        filters.append(Filter(field.key, say(field.label), options))
    filters.append(Filter("is", _("Only"), _flags(game, index)))
    return [found for found in filters if len(found.options) > 1]


def _flags(game: Game, index: Index) -> list[Option]:
    """Those that tell some cards from the rest."""
    useless = (0, index.layout.everything)
    return [
        Option(key, say(flag.label))
        for key, flag in all_flags(game).items()
        if key in extensions.user_flags or flagged(game, index, key, None) not in useless
    ]


def _menus(game: Game, pool: Pool) -> list[Filter]:
    language = interface_language()
    sets = [
        Option(fold(code), set_label(pool, code, language))
        for code in pool.derived(checklists.contents)
    ]
    traits = {fold(trait): trait for card in pool for trait in card.text_in(language).traits}
    by_sound = sorted(traits, key=romanised)
    return [
        Filter("set", _("Set"), sets),
        Filter("trait", _("Trait"), [Option(value, traits[value]) for value in by_sound]),
        Filter("order", _("Sort by"), [Option(f.key, say(f.label)) for f in orders_of(game)]),
    ]


def set_label(pool: Pool, code: str, language: str) -> str:
    """A code in capitals is printed on the cards, so players know the set by it."""
    name = set_name(pool, code, language)
    return f"{code} {name}" if code.isupper() and name != code else name
