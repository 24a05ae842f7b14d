"""`/api/v1/decks/`: everything that the deck pages can do."""

from functools import cached_property

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.module_loading import import_string
from msgspec.structs import replace
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.api import shapes
from decks.api.shapes import DeckAnswer, EditAnswer, VersionAnswer
from decks.browsing import library
from decks.browsing.choosing import ready_matching
from decks.browsing.filters import DeckFilter, OwnDeckFilter, PublicDeckFilter
from decks.browsing.library import JudgedDeck
from decks.building import editing, history
from decks.building.edits import Edit
from decks.collection.stock import Move, Need, Stocks
from decks.formats.deck_file import check_header
from decks.formats.reading import one_of
from decks.formats.registry import file_name, format_named, write_deck
from decks.formats.uploads import read_uploads
from decks.models import DeckQuerySet, SavedDeck
from decks.pages.builder import draw_panel
from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.api.endpoints import Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.web.downloads import attachment
from longbox.web.language import interface_language
from longbox.web.limits import spend
from rules.core.decks import Deck
from rules.games import all_games, game_named


class Decks(Resource):
    """Your decks, shared ones, and the ready ones, whose ids begin with `ready-`."""

    lookup_value_converter = "slug"

    @action(detail=False)
    def public(self, request: Request, filters: PublicDeckFilter) -> Page[DeckAnswer]:
        return self._page(filters, SavedDeck.objects.public())

    @action(detail=False)
    def ready(self, request: Request, query: shapes.ReadyOfGame) -> list[DeckAnswer]:
        games = [game_named(query.game)] if query.game else all_games().values()
        decks = (deck for game in games for deck in ready_matching(game, query, self._stocks))
        return [*map(self._answer, decks)]

    def create(self, request: Request, body: shapes.NewDeck) -> Created[DeckAnswer]:
        """Without a token or a session, this makes a guest account."""
        spend(request, "new deck", *limits.NEW_DECKS)
        saved = self._make(body)
        judged = JudgedDeck.of(saved)
        if body.visibility != saved.visibility and saved.version == 1:
            judged = editing.apply(saved.owner, saved.id, Edit(visibility=body.visibility)).deck
        return self._answer(judged)

    def retrieve(self, request: Request, pk: str, query: shapes.AtVersion) -> DeckAnswer:
        return self._answer(self._find(pk, query))

    def partial_update(self, request: Request, pk: str, body: Edit) -> EditAnswer:
        """Edit a deck. An edit whose `id` was seen before changes nothing."""
        return self._apply(pk, body)

    def update(self, request: Request, pk: str, body: shapes.Replacement) -> EditAnswer:
        """Replace the list with a deck file. With a `version`, it is merged as an edit is."""
        current = library.find(request.user, pk)
        check_header(body, current.game)
        options = dict.fromkeys(current.file.options) | body.options
        edit = Edit(name=body.name, sections=body.sections, options=options, fill=False)
        return self._apply(pk, replace(edit, version=body.version))

    def destroy(self, request: Request, pk: str, query: shapes.Deletion) -> None:
        """Move a deck to the bin; with `forever=true`, delete one that is already there."""
        if query.forever:
            get_object_or_404(self._own().exclude(binned=None), id=pk).delete()
        else:
            self._apply(pk, Edit(binned=True))

    @action(detail=True)
    def versions(self, request: Request, pk: str, query: shapes.Every) -> Page[VersionAnswer]:
        """The versions worth going back to, newest first; with `all=true`, every edit."""
        found = history.revisions(get_object_or_404(self._own(), id=pk), every=query.all)
        rows = found.values_list(*VersionAnswer.__struct_fields__)
        return paged(request, rows, lambda page: (VersionAnswer(*row) for row in page))

    @action(detail=True)
    def compare(self, request: Request, pk: str, query: shapes.Against) -> history.Comparison:
        """What changes from this deck to another, given as `ID` or `ID@VERSION`."""
        this = self._find(pk, query)
        other = history.find_version(request.user, query.other or pk, this.game)
        return history.compare(this.file, other.file)

    @action(detail=True)
    def export(self, request: Request, pk: str, query: shapes.Export) -> HttpResponse:
        deck = self._find(pk, query)
        target = format_named(deck.game, query.format)
        if target.server:
            content = import_string(target.server)(request, deck, target)
        else:
            content = write_deck(target, deck.annotated, deck.game, deck.pool, interface_language())
        return attachment(content, target.content_type, file_name(deck.file, target))

    @action(detail=True)
    def needs(self, request: Request, pk: str, query: shapes.AtVersion) -> list[Need]:
        """The cards of this deck that your collection lacks."""
        found = self._find(pk, query)
        return self._stocks[found.game].needs(found.file)

    @action(detail=True)
    def moves(self, request: Request, pk: str, query: shapes.AtVersion) -> list[Move]:
        """The cards to take out of your other built decks, to play this one."""
        found = self._find(pk, query)
        return self._stocks[found.game].moves(found)

    # Last, because below it `list` would no longer name the built-in.
    def list(
        self, request: Request, filters: OwnDeckFilter, query: shapes.InBin
    ) -> Page[DeckAnswer]:
        """Your decks; with `binned=true`, those in your bin."""
        decks = self._own().filter(binned__isnull=not query.binned)
        return self._page(filters, decks)

    def _own(self) -> DeckQuerySet:
        return SavedDeck.objects.owned_by(self.request.user)

    def _find(self, ref: str, query: shapes.AtVersion) -> JudgedDeck:
        address = ref if query.version is None else f"{ref}@{query.version}"
        return history.find_version(self.request.user, address)

    @cached_property
    def _stocks(self) -> Stocks:
        return Stocks(self.request.user)

    def _answer(self, judged: JudgedDeck) -> DeckAnswer:
        return DeckAnswer.of(judged, self.request.user, lacking=self._stocks.lacking(judged.file))

    def _page(self, filters: DeckFilter, decks: DeckQuerySet) -> Page[DeckAnswer]:
        decks = filters.for_reader(decks, self._stocks)
        return paged(self.request, decks, lambda page: map(self._answer, JudgedDeck.each_of(page)))

    def _make(self, new: shapes.NewDeck) -> SavedDeck:
        request = self.request
        if new.copy is not None:
            source = history.find_version(request.user, new.copy)
            return editing.duplicate(account_for(request), source, new.key)
        game = game_named(new.game)
        pool = pool_of(game)
        if new.text is not None:
            read = one_of(read_uploads(request, new.text, game), new.name)
            read.deck.name = new.name or read.deck.name
            user, notes = account_for(request), read.notes_to_keep
            return editing.create(user, game, read.deck, notes, tags=read.tags, key=new.key)
        deck = Deck(game=game.slug, name=new.name, options=new.options, sections=new.sections or {})
        if new.sections is None:
            options = library.blank(game).options | new.options
            deck = game.construction.fill(replace(deck, options=options), pool)[0]
        limits.check_deck(deck)
        user = account_for(request)
        return editing.create(user, game, deck, new.notes, tags=new.tags, key=new.key)

    def _apply(self, deck_id: str, edit: Edit) -> EditAnswer:
        request = self.request
        if edit.version == 0 and edit.game:
            spend(request, "new deck", *limits.NEW_DECKS)
            account_for(request)
        if not isinstance(request.user, User):
            raise Http404
        if edit.notes or edit.text or edit.sections:
            spend(request, "large edit", *limits.LARGE_EDITS)
        outcome = editing.apply(request.user, deck_id, edit)._asdict()
        judged = outcome.pop("deck")
        panel = draw_panel(request._request, judged) if "panel" in request.GET else None
        return EditAnswer.of(judged, request.user, **outcome, panel=panel)
