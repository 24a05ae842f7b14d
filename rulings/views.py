"""The list of rulings, one ruling, the panel on a card's page, and staff's form."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from cards.catalogue import pool_of
from cards.pages.links import card_url, linked_name
from longbox.accounts.permissions import staff_required
from longbox.web.language import card_language, interface_language
from rules.core.cards import Card
from rules.core.game import Game
from rules.core.wording import EN, ZH, Refusal
from rulings import drawing, finding, positions
from rulings.forms import RulingForm
from rulings.ruling import Authority, Ruling

PAGE_SIZE = 25


@require_safe
def ruling_list(request: HttpRequest, game: Game) -> HttpResponse:
    query, authority = request.GET.get("q", ""), request.GET.get("authority", "")
    if len(query) > finding.MAX_QUERY:
        raise Refusal(_("A search of the rulings can have %d characters.") % finding.MAX_QUERY)
    rulings = finding.rulings_of(game)
    found = finding.matching(rulings, game, pool_of(game), query, authority)
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    present = {ruling.authority for ruling in rulings}
    context = {
        "query": query,
        "authority": authority,
        "authorities": [each for each in Authority if each in present],
        "page": page,
        "rows": [_row(request, game, ruling) for ruling in page],
    }
    return render(request, "rulings/list.html", context)


@require_safe
def ruling_page(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    ruling = finding.find(game, pk)
    title = drawing.plain_words(ruling, ruling.question, pool_of(game), card_language(request))
    context = {"row": _row(request, game, ruling), "title": title}
    return render(request, "rulings/ruling.html", context)


def card_panel(request: HttpRequest, game: Game, card: Card) -> str:
    rows = [_row(request, game, ruling) for ruling in finding.about(game, pool_of(game), card)]
    return render_to_string("rulings/panel.html", {"rows": rows, "card": card}, request)


@require_POST
def open_position(request: HttpRequest, game: Game, pk: str, number: int) -> HttpResponse:
    return redirect(positions.open_position(request, game, finding.find(game, pk), number))


@staff_required
def edit(request: HttpRequest, game: Game, pk: str | None = None) -> HttpResponse:
    row = finding.added_row(game, pk) if pk else None
    form = RulingForm(game, request.POST if request.method == "POST" else None, row)
    if form.is_valid():
        return redirect("rulings:ruling", game, form.save().pk)
    if not (form.is_bound or row):
        form.initial["cards"] = request.GET.get("card", "")
    status = 400 if form.is_bound else 200
    return render(request, "rulings/edit.html", {"form": form, "pk": pk}, status=status)


@require_POST
@staff_required
def delete(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    finding.added_row(game, pk).delete()
    messages.success(request, _("The ruling is deleted."))
    return redirect("rulings:list", game)


def _row(request: HttpRequest, game: Game, ruling: Ruling) -> dict[str, Any]:
    pool, cards_in, language = pool_of(game), card_language(request), interface_language()
    other, address = EN if language == ZH else ZH, partial(card_url, game)
    return {
        "ruling": ruling,
        "own": drawing.version(ruling, language, pool, cards_in, address),
        "other": drawing.version(ruling, other, pool, other, address),
        "cards": [linked_name(game, pool[k], k, cards_in) for k in ruling.cards if k in pool],
        "positions": positions.playable(ruling, game, pool),
    }
