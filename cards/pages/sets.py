"""The list of a game's sets, and each one's checklist."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import checklists, extensions
from cards.catalogue import pool_of
from cards.drawing.wording import set_name
from cards.lookup import set_with_code
from cards.pages.filters import set_label
from cards.pages.links import linked_name
from longbox.web.language import card_language, interface_language
from rules.core.game import Game


@require_safe
def sets(request: HttpRequest, game: Game) -> HttpResponse:
    pool = pool_of(game)
    listed = [
        {
            "set": pool.sets[code],
            "name": set_name(pool, code, interface_language()),
            "cards": len({hit.card.code for hit in hits}),
            "printings": len(hits),
        }
        for code, hits in pool.derived(checklists.contents).items()
    ]
    return render(request, "cards/sets.html", {"sets": listed})


@require_safe
def checklist(request: HttpRequest, game: Game, code: str) -> HttpResponse:
    pool, language = pool_of(game), card_language(request)
    card_set = set_with_code(pool, code)
    parts = [
        (part, [(linked_name(game, h.card, h.key, language), h.printing) for h in part.printings])
        for part in checklists.checklist(game, pool, card_set.code)
    ]
    context = {
        "set": card_set,
        "name": set_label(pool, card_set.code, interface_language()),
        "parts": parts,
        "panels": extensions.drawn("set_panels", request, game, card_set),
    }
    return render(request, "cards/checklist.html", context)
