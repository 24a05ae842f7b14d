from typing import Any

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter

from cards.catalogue import pool_of
from cards.drawing.wording import spoken
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.web.downloads import attachment
from longbox.web.language import card_language, interface_language, worded
from longbox.web.limits import spend
from longbox.web.vocabulary import speak_of
from playtest import actions, advice, invitations, leaving, positions, tables, viewers, watching
from playtest.api import answers, requests
from playtest.api.answers import Drawn, Hint, Invitation, Options, Reason, State, Summary
from playtest.api.requests import Showing
from playtest.deck_choice import deck_for
from playtest.drawing import draw
from playtest.history import Moment
from playtest.lessons.opening import open_lesson
from playtest.links import origin_of
from playtest.models import Table
from playtest.names import seat_names, with_names
from playtest.seating import Place, needs_deck
from playtest.viewers import Log
from rules.core.match import IllegalMove
from rules.games import game_named


class TableResource(Resource):
    @property
    def user_id(self) -> int:
        return self.request.user.pk or 0

    def shown(self, table: Table, query: Showing, now: Moment | None = None) -> State | Drawn:
        speak_of(table.game)
        viewer, origin = viewers.look(table, self.user_id, query.seat, now), origin_of(self.request)
        if query.draw:
            return Drawn(table.version, draw(viewer, card_language(self.request), origin))
        return answers.state(viewer, origin)


class SeenTable(TableResource):
    table: Table  # found by `check_permissions`

    def retrieve(self, request: Request, pk: str, query: requests.Polling) -> State | Drawn | None:
        """The table as your seat sees it, or as anyone does by its watching link."""
        return None if query.since == self.table.version else self.shown(self.table, query)

    @action(detail=True)
    def log(self, request: Request, pk: str, query: requests.LogPart) -> Log:
        """A stretch of the log. Pass its `earlier` as `until` to read further back."""
        seat = actions.acting_seat(self.table, self.user_id, query.seat)
        page, pool = viewers.log_page(self.table, seat, query.until)
        return Log(worded(page.lines, pool), page.earlier)


class Tables(SeenTable):
    lookup_value_regex = "[0-9a-f]{16}"

    def check_permissions(self, request: Request) -> None:
        """To a stranger a table does not exist, whatever is asked of it."""
        super().check_permissions(request)
        if pk := self.kwargs.get("pk"):
            hosts_only = self.action in ("destroy", "restore", "invite")
            self.table = (tables.hosted_by if hosts_only else tables.find)(self.user_id, pk)
            speak_of(self.table.game)

    def list(self, request: Request, query: requests.Listing) -> Page[Summary]:
        """The tables at which you sit, most recently played first."""
        found = tables.visible_to(self.user_id, deleted=query.deleted)
        if query.game:
            found = found.filter(slug=game_named(query.game).slug)
        return paged(request, found, lambda rows: (answers.summary(t, self.user_id) for t in rows))

    def create(
        self, request: Request, query: Showing, body: requests.NewTable
    ) -> Created[State] | Created[Drawn]:
        """Open a table from decks, a scenario file or a lesson."""
        if body.scenario is not None:
            return self.shown(positions.open_scenario(request, body.scenario.encode()), query)
        game = game_named(body.game)
        if body.lesson:
            return self.shown(open_lesson(request, game, body.lesson), query)
        spend(request, "tables", *tables.OPENING_RATE)
        places = [Place(s.kind, deck_for(request.user, game, s.deck), s.bot) for s in body.seats]
        more: dict[str, Any] = {"name": body.name.strip(), "first": body.first, "seed": body.seed}
        table = tables.open_table(account_for(request), game, places, body.settings, **more)
        return self.shown(table, query)

    def destroy(self, request: Request, pk: str) -> None:
        """Delete a table of yours. It can be restored for 30 days, and friends keep it."""
        leaving.put_in_bin(self.table)

    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str, query: Showing) -> State | Drawn:
        leaving.restore(self.table)
        return self.shown(self.table, query)

    @action(detail=True, methods=["post"], url_path="actions")
    def act(self, request: Request, pk: str, query: Showing, body: actions.Action) -> State | Drawn:
        """Move, undo, restart and the rest. `advance` lets a bot make its next move."""
        if body.action in ("advance", "reshuffle"):
            spend(request, "thinking", *actions.THINKING_RATE)
        try:
            now = actions.perform(self.table, self.user_id, body)
        except IllegalMove as refusal:
            pool = pool_of(self.table.game)
            raise type(refusal)(spoken(pool, refusal.text, card_language(request))) from None
        return self.shown(self.table, query, now)

    @action(detail=True)
    def hint(self, request: Request, pk: str) -> Hint:
        """A move that a bot would make in your place, and why."""
        spend(request, "thinking", *actions.THINKING_RATE)
        choice, why = advice.hint(self.table, actions.acting_seat(self.table, self.user_id))
        pool, language = pool_of(self.table.game), interface_language()
        label = pool.say(with_names(choice.label, seat_names(self.table)), language)
        return Hint(pool.say(why, language), choice.move, label, self.table.version)

    @action(detail=True, url_path="why-not")
    def why_not(self, request: Request, pk: str, query: requests.OfCard) -> Reason:
        """Why no move is offered for a card."""
        seat = actions.acting_seat(self.table, self.user_id, query.seat)
        shown = viewers.shown_to(self.table, seat)
        reason = advice.why_not(shown.match, seat, ("card", query.card))
        return Reason(spoken(shown.pool, reason, card_language(request)))

    @action(detail=True)
    def scenario(self, request: Request, pk: str) -> HttpResponse:
        """The position as a scenario file. Refused where it would show a friend's cards."""
        content, name = positions.write(self.table).encode(), f"{self.table.slug}-position.yaml"
        return attachment(content, "application/yaml; charset=utf-8", name)

    @action(detail=True, methods=["post"])
    def invite(
        self, request: Request, pk: str, query: Showing, body: requests.Inviting
    ) -> State | Drawn:
        """Empty a friend's seat and make a new link to it, once that friend has agreed."""
        invitations.ask_for_new_link(self.table, body.seat)
        return self.shown(self.table, query)

    @action(detail=True, methods=["post"], url_path="watching")
    def allow_watching(self, request: Request, pk: str, query: Showing) -> State | Drawn:
        """Give the table a `watching_url`, which shows anyone what is public."""
        watching.allow(self.table)
        return self.shown(self.table, query)

    @allow_watching.mapping.delete
    def stop_watching(self, request: Request, pk: str) -> None:
        """Switch the watching link off."""
        watching.stop(self.table)

    @action(detail=False)
    def choices(self, request: Request, query: requests.OfGame) -> Options:
        """A game's seat counts, settings, bots, free moves and lessons."""
        return answers.options(game_named(query.game))


class Invitations(TableResource):
    lookup_value_regex = "[0-9a-f]{32}"

    def retrieve(self, request: Request, pk: str) -> Invitation:
        """What the last part of a seat's link invites you to."""
        seat = invitations.invited_seat(pk)
        needed = needs_deck(seat.table, seat)
        return Invitation(seat.table.slug, seat.index, seat.is_open, seat.handovers, needed)

    @action(detail=True, methods=["post"])
    def join(
        self, request: Request, pk: str, query: Showing, body: requests.Joining
    ) -> State | Drawn:
        seat = invitations.invited_seat(pk)
        deck, name = deck_for(request.user, seat.table.game, body.deck), body.name.strip()
        return self.shown(invitations.join(seat, account_for(request), deck, name), query)


class Watching(SeenTable):
    """A table as anyone sees it, by the last part of its watching link."""

    lookup_value_regex = "[0-9a-f]{32}"
    user_id = viewers.WATCHER

    def check_permissions(self, request: Request) -> None:
        self.table = watching.watched(self.kwargs["pk"])
        speak_of(self.table.game)


router = SimpleRouter()
router.register("tables/invitations", Invitations, basename="invitation")
router.register("tables/watched", Watching, basename="watched")
router.register("tables", Tables, basename="table")
urlpatterns = router.urls
