"""`/api/v1/decks/`: everything that the deck pages can do."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django_filters.utils import translate_validation
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec.structs import replace
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue import pool_of
from decks import limits
from decks.api import shapes
from decks.api.typed import answer, body, language_of, parse
from decks.browsing import library
from decks.browsing.downloads import download
from decks.browsing.filters import OwnDeckFilter, PublicDeckFilter
from decks.browsing.library import JudgedDeck
from decks.building import editing, history
from decks.building.edits import Edit
from decks.collection.counts import counts_of
from decks.collection.progress import needs_of
from decks.formats.deck_file import check_header
from decks.formats.uploads import read_upload
from decks.models import DeckQuerySet, SavedDeck
from decks.pages.builder import draw_panel
from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.api.pages import Pages
from longbox.web.limits import spend
from rules.core.decks import Deck
from rules.games import all_games, game_named

DECK, DECKS = answer(shapes.DeckAnswer), answer(shapes.DeckPage)
EDITED = answer(shapes.EditAnswer)
PAGING = [OpenApiParameter("page", int), OpenApiParameter("page_size", int)]
ID = OpenApiParameter("id", str, OpenApiParameter.PATH)


def query(*names: str) -> list[OpenApiParameter]:
    return [OpenApiParameter(name, str) for name in names]


class DeckViewSet(viewsets.ViewSet):
    """Your decks, shared ones, and the ready ones, whose ids begin with `ready-`."""

    lookup_value_converter = "slug"

    @extend_schema(
        operation_id="decks_list",
        parameters=[*query(*OwnDeckFilter.base_filters, "binned"), *PAGING],
        responses=DECKS,
    )
    def list(self, request: Request) -> Response:
        """Your decks; with `binned=true`, those in your bin."""
        own = SavedDeck.objects.owned_by(request.user)
        decks = own.filter(binned__isnull=request.query_params.get("binned") != "true")
        return self._page(OwnDeckFilter, decks)

    @extend_schema(parameters=[*query(*PublicDeckFilter.base_filters), *PAGING], responses=DECKS)
    @action(detail=False)
    def public(self, request: Request) -> Response:
        return self._page(PublicDeckFilter, SavedDeck.objects.public())

    @extend_schema(parameters=query("game"), responses=answer(shapes.DeckList))
    @action(detail=False)
    def ready(self, request: Request) -> Response:
        slug = request.query_params.get("game")
        games = [game_named(slug)] if slug else all_games().values()
        decks = (deck for game in games for deck in library.ready_decks(game))
        return Response([shapes.describe(deck, language_of(request)) for deck in decks])

    @extend_schema(request=body(shapes.NewDeck), responses=answer(shapes.DeckAnswer, 201))
    def create(self, request: Request) -> Response:
        """Without a token or a session, this makes a guest account."""
        spend(request, "new deck", *limits.NEW_DECKS)
        new = parse(request, shapes.NewDeck)
        saved = self._make(new)
        judged = JudgedDeck.of(saved)
        if new.visibility != saved.visibility and saved.version == 1:
            judged = editing.apply(saved.owner, saved.id, Edit(visibility=new.visibility)).deck
        return Response(shapes.describe(judged, language_of(request)), status.HTTP_201_CREATED)

    @extend_schema(parameters=[ID, OpenApiParameter("version", int)], responses=DECK)
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(shapes.describe(self._find(pk), language_of(request)))

    @extend_schema(parameters=[ID], request=body(Edit), responses=EDITED)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Edit a deck. An edit whose `id` was seen before changes nothing."""
        return self._apply(pk, parse(request, Edit))

    @extend_schema(parameters=[ID], request=body(Deck), responses=EDITED)
    def update(self, request: Request, pk: str) -> Response:
        """Replace the list with a deck file. With a `version`, it is merged as an edit is."""
        file, current = parse(request, Deck), library.find(request.user, pk)
        check_header(file, current.game)
        edit = Edit(
            version=parse(request, shapes.Seen).version,
            name=file.name,
            sections=file.sections,
            options=dict.fromkeys(current.file.options) | file.options,
            fill=False,
        )
        return self._apply(pk, edit)

    @extend_schema(parameters=[ID, OpenApiParameter("forever", bool)], responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        """Move a deck to the bin; with `forever=true`, delete one that is already there."""
        if request.query_params.get("forever") == "true":
            get_object_or_404(self._own().exclude(binned=None), id=pk).delete()
        else:
            self._apply(pk, Edit(binned=True))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        parameters=[ID, OpenApiParameter("all", bool), *PAGING],
        responses=answer(shapes.VersionPage),
    )
    @action(detail=True)
    def versions(self, request: Request, pk: str) -> Response:
        """The versions worth going back to, newest first; with `all=true`, every edit."""
        saved, pages = get_object_or_404(self._own(), id=pk), Pages()
        found = history.revisions(saved, every=request.query_params.get("all") == "true")
        rows: Any = found.values(*shapes.VersionAnswer.__struct_fields__)
        return pages.get_paginated_response(pages.paginate_queryset(rows, request))

    @extend_schema(
        parameters=[ID, *query("with", "version")], responses=answer(shapes.ComparisonAnswer)
    )
    @action(detail=True)
    def compare(self, request: Request, pk: str) -> Response:
        """What changes from this deck to another, given as `ID` or `ID@VERSION`."""
        this = self._find(pk)
        other = history.find_version(request.user, request.query_params.get("with", pk), this.game)
        return Response(history.compare(this.file, other.file)._asdict())

    @extend_schema(
        parameters=[ID, *query("format", "lang", "version", "art", "paper")],
        responses={(200, "*/*"): OpenApiTypes.BINARY},
    )
    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        key = request.query_params.get("format", "json")
        return download(request, self._find(pk), key, language_of(request))

    @extend_schema(parameters=[ID], responses=answer(shapes.NeedList))
    @action(detail=True)
    def needs(self, request: Request, pk: str) -> Response:
        """The cards of this deck that your collection lacks."""
        found = self._find(pk)
        counts = counts_of(request.user, found.game)
        return Response(needs_of(found.file, found.pool, counts))

    def _own(self) -> DeckQuerySet:
        return SavedDeck.objects.owned_by(self.request.user)

    def _find(self, ref: str) -> JudgedDeck:
        version = self.request.query_params.get("version", "")
        return history.find_version(self.request.user, f"{ref}@{version}")

    def _page(self, filters: Any, decks: DeckQuerySet) -> Response:
        found, pages = filters(self.request.query_params, decks), Pages()
        if not found.is_valid():
            raise translate_validation(found.errors)
        page, language = pages.paginate_queryset(found.qs, self.request), language_of(self.request)
        return pages.get_paginated_response(
            [shapes.describe(judged, language) for judged in JudgedDeck.each_of(page or ())]
        )

    def _make(self, new: shapes.NewDeck) -> SavedDeck:
        request = self.request
        if new.copy is not None:
            source = history.find_version(request.user, new.copy)
            return editing.duplicate(account_for(request), source, new.key)
        game = game_named(new.game)
        pool = pool_of(game)
        if new.text is not None:
            read = read_upload(request, new.text, game, new.name)
            read.deck.name = new.name or read.deck.name
            return editing.keep(account_for(request), game, read, new.key)
        deck = Deck(game=game.slug, name=new.name, options=new.options, sections=new.sections or {})
        if new.sections is None:
            options = library.blank(game).options | new.options
            deck = game.construction.fill(replace(deck, options=options), pool)[0]
        limits.check_deck(deck)
        user = account_for(request)
        return editing.create(user, game, deck, new.notes, tags=new.tags, key=new.key)

    def _apply(self, deck_id: str, edit: Edit) -> Response:
        request, language = self.request, language_of(self.request)
        if edit.version == 0 and edit.game:
            spend(request, "new deck", *limits.NEW_DECKS)
            account_for(request)
        if not isinstance(request.user, User):
            raise Http404
        if edit.notes or edit.text or edit.sections:
            spend(request, "large edit", *limits.LARGE_EDITS)
        outcome = editing.apply(request.user, deck_id, edit)
        judged = outcome.deck
        return Response(
            shapes.EditAnswer(
                **shapes.fields_of(judged, language),
                undo=outcome.undo,
                merged=outcome.merged,
                overrode=outcome.overrode,
                theirs=outcome.theirs,
                messages=[judged.pool.say(note, language) for note in outcome.notes],
                panel=draw_panel(request._request, judged) if "panel" in request.GET else None,
            )
        )
