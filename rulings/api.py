from typing import Annotated, Any, Self

from django.urls import include, path, reverse
from msgspec import Meta, Struct
from msgspec.structs import asdict
from rest_framework.permissions import BasePermission, IsAdminUser
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter

from cards.catalogue import pool_of
from cards.lookup import card_key
from longbox.api.endpoints import Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.web.language import say
from rules.core.game import Game
from rules.core.wording import LANGUAGES, Refusal
from rulings import finding, positions
from rulings.forms import RulingDraft, RulingForm
from rulings.models import AddedRuling
from rulings.ruling import Authority, Ruling


class RulingSearch(Struct):
    q: Annotated[str, Meta(max_length=finding.MAX_QUERY)] = ""
    card: str = ""
    authority: Authority | None = None


class RulingAnswer(Struct):
    id: str
    url: str
    authority: Authority
    source: str
    cards: list[str]
    question: dict[str, str]  # by language
    answer: dict[str, str]
    machine_made: bool
    positions: list[int]  # those that can be opened

    @classmethod
    def of(cls, game: Game, ruling: Ruling) -> Self:
        return cls(
            ruling.id,
            reverse("rulings:ruling", args=[game, ruling.id]),
            ruling.authority,
            say(ruling.source),
            list(ruling.cards),
            dict(zip(LANGUAGES, ruling.question, strict=True)),
            dict(zip(LANGUAGES, ruling.answer, strict=True)),
            ruling.machine_made,
            positions.playable(ruling, game, pool_of(game)),
        )


class WhichPosition(Struct):
    position: int = 1


class RulingTable(Struct):
    id: str
    url: str


class Rulings(Resource):
    lookup_value_converter = "slug"

    def get_permissions(self) -> list[BasePermission]:
        return [IsAdminUser()] if self.action in ("create", "update", "destroy") else []

    def list(self, request: Request, game: Game, query: RulingSearch) -> Page[RulingAnswer]:
        """Rulings and errata: all, or those with some words, about a card or of an authority."""
        pool = pool_of(game)
        if query.card:
            rulings = finding.about(game, pool, pool[card_key(pool, query.card)])
        else:
            rulings = finding.rulings_of(game)
        found = finding.matching(rulings, game, pool, query.q, query.authority or "")
        return paged(request, found, lambda rows: [RulingAnswer.of(game, row) for row in rows])

    def retrieve(self, request: Request, game: Game, pk: str) -> RulingAnswer:
        return RulingAnswer.of(game, finding.find(game, pk))

    def create(self, request: Request, game: Game, body: RulingDraft) -> Created[RulingAnswer]:
        """Add a ruling. Only the owner and staff can."""
        return _saved(game, body)

    def update(self, request: Request, game: Game, pk: str, body: RulingDraft) -> RulingAnswer:
        """Replace a ruling that staff added."""
        return _saved(game, body, finding.added_row(game, pk))

    def destroy(self, request: Request, game: Game, pk: str) -> None:
        """Delete a ruling that staff added."""
        finding.added_row(game, pk).delete()

    @action(detail=True, methods=["post"])
    def table(
        self, request: Request, game: Game, pk: str, body: WhichPosition
    ) -> Created[RulingTable]:
        """Open a position as a table of your own. Redo plays its steps."""
        table = positions.open_position(request, game, finding.find(game, pk), body.position)
        return RulingTable(table.pk, table.get_absolute_url())


def _saved(game: Game, draft: RulingDraft, row: AddedRuling | None = None) -> RulingAnswer:
    fields: dict[str, Any] = {**asdict(draft), "cards": " ".join(draft.cards)}
    form = RulingForm(game, fields, row)
    for name, (fault, *_) in form.errors.items():
        raise Refusal(f"{name}: {fault}" if name in fields else str(fault))
    return RulingAnswer.of(game, form.save().as_ruling())


router = SimpleRouter(use_regex_path=False)
router.register("rulings", Rulings, "ruling")

urlpatterns = [path("<game:game>/", include(router.urls))]
