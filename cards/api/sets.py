"""Products, and the printings in them."""

from typing import Annotated

from django_filters import rest_framework as django_filters
from msgspec import Meta, Struct
from msgspec.structs import asdict
from rest_framework.request import Request

from cards import checklists, models
from cards.api.cards import language_of
from cards.api.shapes import PrintingAnswer, printing_answer
from cards.catalogue import pool_of, settle
from cards.drawing.wording import name_of, set_name
from cards.lookup import set_with_code
from longbox.api.endpoints import Endpoint
from longbox.api.pages import Page, paged
from rules.core.cards import CardSet, Pool
from rules.core.game import Game


class SetAnswer(Struct):
    code: str
    name: str
    released: str
    size: Annotated[int, Meta(description="Printings.")]


class ChecklistEntry(PrintingAnswer, kw_only=True):
    name: str


class ChecklistPart(Struct):
    rarity: str
    foil: bool
    count: int
    printings: list[ChecklistEntry]


class Checklist(SetAnswer):
    rarities: list[ChecklistPart]


class StoredPrinting(Struct):
    key: str
    code: str
    card: str
    set: str
    rarity: str
    art_tier: int
    foil: bool
    environment: str
    quantity: int


class PrintingFilter(django_filters.FilterSet):
    card = django_filters.CharFilter("card__code", "iexact")
    set = django_filters.CharFilter("card_set__code", "iexact")
    rarity = django_filters.CharFilter("rarity__code", "iexact")
    art_tier = django_filters.CharFilter("rarity__art_tier__code")
    environment = django_filters.CharFilter("environment__code", "iexact")
    foil = django_filters.BooleanFilter("foil", "isnull", exclude=True)

    class Meta:
        model = models.Printing
        fields = ()


class SetsView(Endpoint):
    def get(self, request: Request, game: Game) -> list[SetAnswer]:
        pool = pool_of(game)
        codes, language = pool.derived(checklists.contents), language_of(request, pool)
        return [_set_answer(pool, pool.sets[code], language) for code in codes]


class SetView(Endpoint):
    def get(self, request: Request, game: Game, code: str) -> Checklist:
        """A set's printings, by rarity."""
        pool = pool_of(game)
        card_set, language = set_with_code(pool, code), language_of(request, pool)
        parts = []
        for part in checklists.checklist(game, pool, card_set.code):
            entries = [
                ChecklistEntry(**asdict(printing_answer(game, p)), name=name_of(card, language))
                for card, p in part.printings
            ]
            parts.append(ChecklistPart(part.rarity.code, part.foil, len(entries), entries))
        return Checklist(**asdict(_set_answer(pool, card_set, language)), rarities=parts)


class PrintingsView(Endpoint):
    def get(self, request: Request, game: Game, filters: PrintingFilter) -> Page[StoredPrinting]:
        settle()
        printings = (
            filters.qs.filter(game=game.slug, quantity__gt=0)
            .select_related("card", "card_set", "rarity__art_tier", "environment")
            .defer("card__reading")
            .order_by("number", "position")
        )
        return paged(request, printings, lambda rows: map(_stored_printing, rows))


def _set_answer(pool: Pool, card_set: CardSet, language: str) -> SetAnswer:
    size = len(pool.derived(checklists.contents)[card_set.code])
    return SetAnswer(
        card_set.code, set_name(pool, card_set.code, language), card_set.released, size
    )


def _stored_printing(row: models.Printing) -> StoredPrinting:
    tier = row.rarity and row.rarity.art_tier
    return StoredPrinting(
        key=row.code,
        code=row.number,
        card=row.card.code,
        set=row.card_set.code,
        rarity=row.rarity.code if row.rarity else "",
        art_tier=int(tier.code) if tier else 0,
        foil=row.foil_id is not None,
        environment=row.environment.code if row.environment else "",
        quantity=row.quantity,
    )
