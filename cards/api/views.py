from django.db.models import QuerySet
from django.http import HttpResponse
from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from cards import checklists, models, tasks
from cards.api import serializers, shapes
from cards.api.listing import language_for, listing
from cards.api.shapes import Json
from cards.catalogue import has_real_cards, pool_of
from cards.drawing.wording import name_of, set_name
from cards.lookup import card_key, set_with_code
from cards.search.fields import WordField, fields_of
from cards.search.finding import search
from cards.search.index import Index
from cards.syncing import check_syncable
from longbox.accounts.guests import account_for
from longbox.jobs.api import JobSerializer
from longbox.web.language import interface_language, say
from longbox.web.limits import spend
from rules.core.cards import CardSet, Pool
from rules.core.game import Game
from rules.games import all_games

SYNCS_AN_HOUR = 20
LANGUAGE = OpenApiParameter("lang", description="`en`, `zh-hans`, or another that the cards have.")


def _language(request: Request, pool: Pool) -> str:
    return language_for(pool, request.query_params.get("lang") or interface_language())


@extend_schema(
    operation_id="cards_list",
    tags=["cards"],
    parameters=[
        OpenApiParameter("q", description="A search, such as `c:red lv>=4`. Empty matches all."),
        LANGUAGE,
        OpenApiParameter("page", int),
        OpenApiParameter("page_size", int, description="60 by default, and at most 500."),
    ],
    responses=serializers.CardPage,
)
@api_view(["GET"])
def cards(request: Request, game: Game) -> HttpResponse:
    """Search the cards. A search that finds nothing suggests near names and numbers."""
    return listing(request._request, game, request.user, interface_language())


@extend_schema(
    operation_id="cards_retrieve",
    tags=["cards"],
    parameters=[LANGUAGE],
    responses=serializers.CardDetail,
)
@api_view(["GET"])
def card(request: Request, game: Game, code: str) -> Response:
    """One card, by any of its numbers."""
    pool = pool_of(game)
    found = pool[card_key(pool, code)]
    return Response(shapes.detail_json(game, pool, found, _language(request, pool)))


def _set_json(pool: Pool, card_set: CardSet, language: str) -> Json:
    return {
        "code": card_set.code,
        "name": set_name(card_set, language),
        "released": card_set.released,
        "size": len(pool.derived(checklists.contents)[card_set.code]),
    }


@extend_schema(
    operation_id="sets_list",
    tags=["cards"],
    parameters=[LANGUAGE],
    responses=serializers.CardSet(many=True),
)
@api_view(["GET"])
def sets(request: Request, game: Game) -> Response:
    pool = pool_of(game)
    codes, language = pool.derived(checklists.contents), _language(request, pool)
    return Response([_set_json(pool, pool.sets[code], language) for code in codes])


@extend_schema(
    operation_id="sets_retrieve",
    tags=["cards"],
    parameters=[LANGUAGE],
    responses=serializers.Checklist,
)
@api_view(["GET"])
def checklist(request: Request, game: Game, code: str) -> Response:
    """A set's printings, by rarity."""
    pool = pool_of(game)
    card_set, language = set_with_code(pool, code), _language(request, pool)
    parts = [
        {
            "rarity": part.rarity.code,
            "foil": part.foil,
            "count": len(part.printings),
            "printings": [
                shapes.printing_json(game, printing) | {"name": name_of(card, language)}
                for card, printing in part.printings
            ],
        }
        for part in checklists.checklist(game, pool, card_set.code)
    ]
    return Response(_set_json(pool, card_set, language) | {"rarities": parts})


@extend_schema(
    operation_id="glossary_list", tags=["cards"], responses=serializers.GlossaryTerm(many=True)
)
@api_view(["GET"])
def glossary(request: Request, game: Game) -> Response:
    return Response([shapes.term_json(term) for term in game.glossary])


def _game_json(game: Game) -> Json:
    pool = pool_of(game)
    index = pool.derived(Index)
    return {
        "slug": game.slug,
        "name": say(game.name),
        "cards": len(search(game, pool, "")),
        "synced": has_real_cards(pool),
        "search_fields": [
            {
                "key": field.key,
                "name": say(field.label),
                "aliases": field.aliases,
                "values": [t.key for t in field.choices(index)]
                if isinstance(field, WordField)
                else [],
            }
            for field in fields_of(game).values()
        ],
    }


@extend_schema(
    operation_id="games_list", tags=["cards"], responses=serializers.GameSummary(many=True)
)
@api_view(["GET"])
def games(request: Request) -> Response:
    """The games, and the fields by which each can be searched."""
    return Response([_game_json(game) for game in all_games().values()])


@extend_schema(
    operation_id="sync_create",
    tags=["cards"],
    request=serializers.Sync,
    responses={202: JobSerializer},
)
@api_view(["POST"])
@permission_classes([IsAdminUser])
def sync(request: Request, game: Game) -> Response:
    """Start downloading the real cards. Only the owner and staff can."""
    check_syncable(game)
    given = serializers.Sync(data=request.data)
    given.is_valid(raise_exception=True)
    spend(request, "sync", SYNCS_AN_HOUR, 3600)
    job = tasks.sync.start(account_for(request), slug=game.slug, **given.validated_data)
    return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class PrintingFilter(filters.FilterSet):
    card = filters.CharFilter("card__code", "iexact")
    set = filters.CharFilter("card_set__code", "iexact")
    rarity = filters.CharFilter("rarity__code", "iexact")
    art_tier = filters.CharFilter("rarity__art_tier__code")
    environment = filters.CharFilter("environment__code", "iexact")
    foil = filters.BooleanFilter("foil", "isnull", exclude=True)

    class Meta:
        model = models.Printing
        fields = ()


@extend_schema(tags=["cards"])
class Printings(generics.ListAPIView[models.Printing]):
    queryset = (
        models.Printing.objects.filter(quantity__gt=0)
        .select_related("card", "card_set", "rarity__art_tier", "environment")
        .defer("card__reading")
        .order_by("number", "position")
    )
    serializer_class = serializers.Printing
    filterset_class = PrintingFilter

    def get_queryset(self) -> QuerySet[models.Printing]:
        return self.queryset.filter(game=self.kwargs["game"].slug)
