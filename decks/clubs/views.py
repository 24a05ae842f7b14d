"""The pages of formats and sealed pools."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.drawing.wording import set_name
from decks import limits
from decks.browsing.library import blank
from decks.building import editing
from decks.clubs import defining
from decks.clubs.assumptions import assumptions
from decks.clubs.club_formats import rules_of
from decks.clubs.forms import FormatForm
from decks.clubs.models import FORMAT_OPTION, SEALED_OPTION, ClubFormat
from decks.clubs.sealed import MOST_BOOSTERS, sets_to_open
from decks.clubs.shapes import FormatAnswer, PoolQuery
from decks.judging.restrictions import check_usable
from longbox.accounts.guests import account_for
from longbox.accounts.permissions import staff_required
from longbox.api.inputs import from_page
from longbox.web.language import interface_language, say
from longbox.web.limits import spend
from rules.core.game import Game
from rules.core.wording import Refusal


@require_safe
def formats(request: HttpRequest, game: Game) -> HttpResponse:
    found = [FormatAnswer.of(game, each) for each in ClubFormat.objects.filter(game=game.slug)]
    return render(request, "clubs/formats.html", {"formats": found})


def one_format(request: HttpRequest, game: Game, key: str) -> HttpResponse:
    saved = defining.stored(game, key)
    if request.method == "POST":
        return _start_deck(request, game, {FORMAT_OPTION: saved.key}, saved.name)
    context = {"format": saved, "rules": rules_of(game, saved)}
    return render(request, "clubs/format.html", context)


@staff_required
def edit(request: HttpRequest, game: Game, key: str | None = None) -> HttpResponse:
    saved = defining.stored(game, key) if key else None
    if saved and "delete" in request.POST:
        defining.delete(saved)
        return redirect("clubs:formats", game=game)
    form = FormatForm(game, saved, request.POST or None)
    if form.is_valid():
        given = defining.Definition(**form.cleaned_data)
        try:
            return redirect(defining.define(game, given, saved.key if saved else None))
        except Refusal as refusal:
            form.add_error(None, say(refusal.text))
    return render(request, "clubs/edit.html", {"form": form, "format": saved})


def sealed(request: HttpRequest, game: Game) -> HttpResponse:
    pool, opened, refused = pool_of(game), None, ""
    if "set" in request.GET:
        try:
            opened = from_page(request.GET, PoolQuery).open(game)
        except Refusal as refusal:
            refused = say(refusal.text)
    if opened and not request.GET.get("seed", "").strip():
        return redirect(opened.url)  # so that a reload or a link finds the same pool
    if opened and request.method == "POST":
        return _start_deck(request, game, {SEALED_OPTION: str(opened.ticket)}, opened.label)
    usual = {"boosters": game.construction.booster.usual}
    context: dict[str, Any] = {
        "sets": [
            (code, set_name(pool, code, interface_language())) for code in sets_to_open(game, pool)
        ],
        "given": opened.ticket if opened else usual | request.GET.dict(),
        "most_boosters": MOST_BOOSTERS,
        "refusal": refused,
        "assumptions": assumptions(game, opened),
    }
    if opened:
        context.update(opened=opened, cards=sorted(opened.cards.items()), size=opened.cards.total())
    return render(request, "clubs/sealed.html", context, status=400 if refused else 200)


def _start_deck(
    request: HttpRequest, game: Game, options: dict[str, str], name: str
) -> HttpResponse:
    spend(request, "new deck", *limits.NEW_DECKS)
    empty = blank(game)
    deck = replace(empty, name=limits.one_line(name), options=empty.options | options)
    check_usable(deck)
    saved = editing.create(account_for(request), game, deck)
    return redirect("decks:edit", game=game, ref=saved.id)
