"""Staff can take down what is shared. A private deck is nobody's business but its owner's."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from decks.building import editing
from decks.building.edits import Edit
from decks.models import SavedDeck


@admin.register(SavedDeck)
class PublicDeckAdmin(admin.ModelAdmin[SavedDeck]):
    list_display = ("name", "game", "owner", "updated")
    list_select_related = ("owner",)
    search_fields = ("name", "id")
    fields = readonly_fields = ("name", "game", "owner", "notes")
    actions = ("make_private",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedDeck]:
        return SavedDeck.objects.public()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description=_("Make private"), permissions=["change"])
    def make_private(self, request: HttpRequest, decks: QuerySet[SavedDeck]) -> None:
        for saved in decks:
            editing.apply(saved.owner, saved.id, Edit(visibility="private"))
