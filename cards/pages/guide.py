"""Pages that explain: how to play, and how to search."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from cards.search.fields import WordField, fields_of
from cards.search.flags import all_flags
from cards.search.index import Index
from cards.search.spelling import written
from longbox.web.language import interface_language
from longbox.web.vocabulary import in_readers_terms
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import EN, ZH

EXAMPLES = 30  # values shown for one field


@require_safe
def guide(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        rules: str = render_to_string(f"games/{game.slug}/guide.{interface_language()}.html")
    except TemplateDoesNotExist:
        rules = ""  # a new game has its glossary before it has a guide
    traits = pool_of(game).derived(_traits) if game.text_language == ZH else []
    terms = [(term, _other_spellings(game, term)) for term in game.glossary]
    context = {"rules": mark_safe(in_readers_terms(rules)), "traits": traits, "terms": terms}
    return render(request, "cards/guide.html", context)


def _other_spellings(game: Game, term: Term) -> list[str]:
    """Those that belong to neither vocabulary, for a page speaks in one."""
    known = {word.lower() for pair in game.synonyms.pairs for word in pair}
    return [each for each in term.aliases if known.isdisjoint(each.lower().split())]


def _traits(pool: Pool) -> list[tuple[str, str]]:
    """English and Chinese, for someone who holds cards that they cannot read."""
    pairs = (zip(c.text_in(EN).traits, c.text_in(ZH).traits, strict=False) for c in pool)
    return sorted({(en, zh) for traits in pairs for en, zh in traits if en != zh})


@require_safe
def search_help(request: HttpRequest, game: Game) -> HttpResponse:
    index = pool_of(game).derived(Index)

    def row(key: str, values: Iterable[str]) -> dict[str, Any]:
        terms = [written(game, key, value) for value in values]
        name = written(game, key, "").partition(":")[0]
        return {"name": name, "terms": [(term, term.partition(":")[2]) for term in terms]}

    rows = []
    for field in fields_of(game).values():
        choices = field.choices(index)[:EXAMPLES] if isinstance(field, WordField) else []
        rows.append(row(field.key, (term.key for term in choices)) | {"field": field})
    orders = [written(game, "order", name) for name in ("name", "-name")]
    context = {"rows": [*rows, row("is", all_flags(game))], "orders": orders}
    return render(request, "cards/search_help.html", context)
