"""The pages around a table, and the two fragments that the table's page loads on demand."""

from typing import TypeVar

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST
from rest_framework.exceptions import APIException

from cards.catalogue import pool_of
from decks.browsing import library
from decks.browsing.choosing import featured
from decks.collection.counts import owned_packs
from longbox.accounts.guests import account_for
from longbox.api.inputs import from_form
from longbox.web.errors import status_of
from longbox.web.language import card_language, interface_language
from longbox.web.limits import spend
from playtest import (
    actions,
    drawing,
    history,
    invitations,
    leaving,
    positions,
    tables,
    viewers,
    watching,
)
from playtest.api.requests import LogPart
from playtest.forms import JoinForm, NewTableForm
from playtest.lessons.opening import open_lesson
from playtest.lessons.shipped import lessons_of
from playtest.links import origin_of
from playtest.models import Seat, Table
from playtest.names import seat_names
from playtest.seating import needs_deck
from playtest.viewers import Viewer
from rules.core.game import Game
from rules.core.scenarios.file import MAX_BYTES
from rules.core.wording import Refusal

T = TypeVar("T")


def table_list(request: HttpRequest, game: Game, refusal: Refusal | None = None) -> HttpResponse:
    user_id = request.user.pk or 0
    playing = tables.visible_to(user_id).filter(slug=game.slug)
    page = Paginator(playing, 24).get_page(request.GET.get("page"))
    rows = [
        (Viewer(table, user_id), zip(seat_names(table), table.seating, strict=True))
        for table in page
    ]
    binned = (
        tables.visible_to(user_id, deleted=True).filter(slug=game.slug).order_by("-binned")[:20]
    )
    context = {
        "rows": rows,
        "page": page,
        "binned": binned,
        "refusal": refusal,
        "ready": featured(game),
    }
    return render(
        request, "playtest/list.html", context, status=status_of(refusal) if refusal else 200
    )


def new_table(request: HttpRequest, game: Game) -> HttpResponse:
    """A POST that names only a deck starts at once, with every default."""
    ref = request.POST.get("deck1") or request.GET.get("deck")
    decks = library.choices(request.user, game, first=ref)
    if request.method != "POST":
        packs = owned_packs(request.user, game, pool_of(game)) if "owned" in request.GET else None
        context = {"form": NewTableForm(game, decks, packs=packs), "packs": packs}
        return render(request, "playtest/new.html", context)
    if "who1" in request.POST:
        form = NewTableForm(game, decks, request.POST)
    else:
        form = NewTableForm.with_defaults(game, decks, bots="bots" in request.POST)
    if form.is_valid():
        spend(request, "tables", *tables.OPENING_RATE)
        owner, first = account_for(request), form.cleaned_data["first"]
        try:
            return redirect(
                tables.open_table(owner, game, form.places(), form.settings(), first=first)
            )
        except Refusal as refusal:
            form.add_error(None, pool_of(game).say(refusal.text, interface_language()))
    return render(request, "playtest/new.html", {"form": form}, status=400)


@require_POST
def open_scenario(request: HttpRequest, game: Game) -> HttpResponse:
    upload = request.FILES.get("scenario")
    content = upload.read(MAX_BYTES + 1) if upload else b""
    try:
        return redirect(positions.open_scenario(request, content))
    except Refusal as refusal:
        return table_list(request, game, refusal)


@never_cache
@ensure_csrf_cookie
def table_page(request: HttpRequest, game: Game, pk: str = "", key: str = "") -> HttpResponse:
    try:
        table, user_id = visited(request, game, pk, key)
    except Http404:
        if key:
            raise
        return render(request, "playtest/not_seated.html", status=404)
    if table.is_replay and not key:
        return redirect(table)
    viewer = viewers.look(table, user_id, numbers_in(request, LogPart).seat)
    context = {
        "table": table,
        "viewer": viewer,
        "api": reverse("watched-detail" if key else "table-detail", args=[key or pk]),
        "state": drawing.draw(viewer, card_language(request), origin_of(request)),
        "mat_stylesheet": drawing.mat_stylesheet(game),
        "plays": bool(viewer.seats),
        "friends": [
            s for s in table.seating if s.kind == Seat.Kind.FRIEND and s.user_id != user_id
        ],
    }
    return render(request, "playtest/table.html", context)


@never_cache
def watchers(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    table, _user_id = visited(request, game, pk)
    if request.method == "POST":
        (watching.stop if "stop" in request.POST else watching.allow)(table)
        return redirect(request.path)
    return render(request, "playtest/watchers.html", {"table": table, "origin": origin_of(request)})


def faces(request: HttpRequest, game: Game, pk: str = "", key: str = "") -> HttpResponse:
    """Whole cards, as this table began with them."""
    table, _user_id = visited(request, game, pk, key)
    kept = history.present(table).pool if table.is_dealt else pool_of(game)
    drawn = drawing.draw_faces(game, kept, request.GET.getlist("code"), card_language(request))
    return JsonResponse(drawn)


@never_cache
def log_page(request: HttpRequest, game: Game, pk: str = "", key: str = "") -> HttpResponse:
    table, user_id = visited(request, game, pk, key)
    asked = numbers_in(request, LogPart)
    seat = actions.acting_seat(table, user_id, asked.seat)
    page, pool = viewers.log_page(table, seat, asked.until)
    html = drawing.draw_log(page.lines, seat_names(table), seat, pool, card_language(request))
    return JsonResponse({"html": html, "earlier": page.earlier})


@require_POST
def delete_table(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    leaving.put_in_bin(tables.hosted_by(request.user.pk, pk))
    return redirect(reverse("playtest:list", kwargs={"game": game}, query={"deleted": 1}))


@require_POST
def restore_table(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    leaving.restore(tables.hosted_by(request.user.pk, pk))
    return redirect("playtest:list", game=game)


@never_cache
def join_table(request: HttpRequest, game: Game, invitation: str) -> HttpResponse:
    """Opening the link takes nothing, so a chat program's preview cannot use up the seat."""
    seat = invitations.invited_seat(invitation)
    table = seat.table
    if table.slug != game.slug:
        raise Http404
    if seat.index in table.seats_of(request.user.pk):
        return redirect(table)
    invitations.check_open_to(seat, request.user.pk)
    decks = library.choices(request.user, game) if needs_deck(table, seat) else None
    form = JoinForm(decks, request.POST if request.method == "POST" else None)
    if form.is_valid():
        ref = form.cleaned_data.get("deck")
        deck = library.find(request.user, ref, game).deck if ref else None
        try:
            name = form.cleaned_data["name"]
            return redirect(invitations.join(seat, account_for(request), deck, name))
        except Refusal as refusal:
            form.add_error(None, pool_of(game).say(refusal.text, interface_language()))
    return render(request, "playtest/join.html", {"form": form, "seat": seat})


def numbers_in(request: HttpRequest, query: type[T]) -> T:
    try:
        return from_form(request.GET, query)
    except APIException as error:
        raise Refusal(_("A seat or a step must be a whole number.")) from error


def visited(request: HttpRequest, game: Game, pk: str, key: str = "") -> tuple[Table, int]:
    """The table that an id or a watching key names, and who looks at it."""
    user_id = viewers.WATCHER if key else request.user.pk or 0
    table = watching.watched(key) if key else tables.find(user_id, pk)
    if table.slug != game.slug:
        raise Http404
    return table, user_id


def lesson_list(request: HttpRequest, game: Game) -> HttpResponse:
    """A POST begins the lesson that it names."""
    if request.method == "POST":
        return redirect(open_lesson(request, game, request.POST.get("lesson", "")))
    return render(request, "playtest/lessons.html", {"lessons": lessons_of(game).values()})
