from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.catalogue import pool_of
from cards.drawing.tiles import draw
from cards.loading import RETIRED
from cards.own.exporting import CONTENT_TYPES
from cards.own.forms import CardForm
from cards.own.importing import chosen_cards, store_draft
from cards.own.removing import remove
from longbox.accounts.permissions import staff_required
from longbox.web.language import card_language
from rules.core.game import Game

LISTED = 200


@staff_required
def studio(request: HttpRequest, game: Game) -> HttpResponse:
    pool = pool_of(game)
    own = chosen_cards(pool, "")
    context = {"own": own[:LISTED], "count": len(own), "sets": pool.sets, "formats": CONTENT_TYPES}
    context["retired"] = [card for card in pool if RETIRED in card.data][:LISTED]
    return render(request, "own/studio.html", context)


@staff_required
def edit(request: HttpRequest, game: Game, code: str | None = None) -> HttpResponse:
    pool = pool_of(game)
    if code and code not in pool:
        raise Http404
    if code and "remove" in request.POST:
        remove(game, [code])
        return redirect("own:studio", game=game)
    card = pool[code] if code else None
    form = CardForm(game, pool, card, request.POST or None)
    is_live = "live" in request.GET
    if form.is_valid() and not is_live:
        store_draft(form.draft)
        return redirect("cards:card", game=game, code=next(iter(form.draft.cards)))
    if form.is_bound:
        card = next(iter(game.read(c for c in form.draft.cards.values() if c.texts)), None)
    context = {
        "form": form,
        "card": card,
        "picture": card and draw(game, card, card_language(request)),
    }
    return render(request, "own/picture.html" if is_live else "own/edit.html", context)
