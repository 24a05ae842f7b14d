"""A deck's history, and how any two versions or decks compare."""

from itertools import pairwise
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from decks.browsing import library
from decks.browsing.choosing import grouped
from decks.browsing.library import JudgedDeck
from decks.building import history
from decks.formats.headings import sections_of
from decks.judging import restrictions
from decks.judging.charts import charts_of
from decks.pages.deck import heading
from longbox.web.language import in_both_languages
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Text, listed, same

VERSIONS = 20  # on a page


@require_safe
def versions(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged = library.find(request.user, ref, game)
    if not (judged.saved and judged.belongs_to(request.user)):
        raise Http404
    found = history.revisions(judged.saved, every="all" in request.GET)
    page = Paginator(found, VERSIONS).get_page(request.GET.get("page"))
    shown = list(found[page.start_index() - 1 : page.end_index() + 1])  # and the one before
    blank = Deck(game=game.slug)
    files = [revision.file(game.slug) for revision in shown] + [blank]
    entries = [
        (
            revision,
            before.name if before.name != after.name else "",
            _comparison(judged, before, after),
        )
        for revision, (after, before) in zip(shown[:VERSIONS], pairwise(files), strict=False)
    ]
    context = {**heading(request, judged), "page": page, "entries": entries}
    return render(request, "decks/history.html", context)


@require_safe
def compare(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged = library.find(request.user, ref, game)
    groups = grouped(library.choices(request.user, game))
    past = []
    if judged.saved and judged.belongs_to(request.user):
        revisions = history.revisions(judged.saved, every=False)[: library.CHOICES]
        past = [(f"{ref}@{r.version}", f"v{r.version} {r.label}") for r in revisions]
    earlier = past[1][0] if len(past) > 1 and "to" not in request.GET else ref
    addresses = [request.GET.get("from") or earlier, request.GET.get("to") or ref]
    before, after = (history.find_version(request.user, each, game) for each in addresses)
    known, others = dict(past + [choice for _heading, group in groups for choice in group]), []
    for address, side in zip(addresses, (before, after), strict=True):
        if address not in known:
            others.append(
                (address, " v".join(filter(None, (side.name, address.partition("@")[2]))))
            )
            known[address] = side.name
    context = {
        **heading(request, judged),
        "sides": [
            (name, address, side, charts_of(game, side.deck, side.pool))
            for name, address, side in zip(("from", "to"), addresses, (before, after), strict=True)
        ],
        "groups": groups,
        "others": others,
        "past": past,
        "comparison": _comparison(judged, before.file, after.file),
        "names": (before.name, after.name) if before.ref == after.ref else (),
    }
    return render(request, "decks/compare.html", context)


def _comparison(judged: JudgedDeck, before: Deck, after: Deck) -> dict[str, Any]:
    """A comparison with the names of its sections, options and values."""
    found, game = history.compare(before, after), judged.game
    labels = {section.key: section.label for section in sections_of(game)}
    settings = {setting.key: setting for setting in game.construction.options}
    titles = {key: setting.label for key, setting in settings.items()}
    titles |= {
        key: in_both_languages(restrictions.kind_of(key).title) for key in restrictions.options
    }

    def worded(key: str, value: Any) -> Text:
        terms = settings[key].choices(judged.pool) if key in settings else ()
        values = value if isinstance(value, list) else [] if value is None else [value]
        words = [next((t.label for t in terms if t.key == v), same(str(v))) for v in values]
        return listed(words or ["—"])

    return {
        "cards": [
            (labels.get(line.section) or same(line.section), line)
            for line in sorted(found.cards, key=lambda line: (line.by < 0, line.section, line.card))
        ],
        "main": game.construction.sections[0].key,
        "options": [
            (titles.get(key) or same(key), *(worded(key, v) for v in pair))
            for key, pair in found.options.items()
        ],
    }
