"""Where the owner corrects a card or a translation. A sync keeps every corrected field."""

from typing import Any

import msgspec
from django import forms
from django.contrib import admin
from django.db.models import QuerySet, TextField
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards import models
from cards.catalogue import changing, pool_of, settle
from cards.own import cells
from cards.own.conventions import Conventions
from cards.storing.readings import refresh_readings
from longbox.web.language import say
from rules.core.wording import Refusal
from rules.games import game_named

Value = int | str | bool | None
ONE_LINE = {"name", "subname"}


# What each JSON column must hold, or the pool could not be loaded again.
SHAPES: dict[str, Any] = {
    "stats": dict[str, Value | list[str]],
    "data": dict[str, Any],
    "names": dict[str, str],
    "traits": list[str],
}


class CorrectionForm(forms.ModelForm[Any]):
    """Checks the JSON fields, and notes which fields the owner changed."""

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or {}
        for name, value in list(cleaned.items()):
            if name in SHAPES:
                cleaned[name] = value = value or SHAPES[name]()
                try:
                    msgspec.convert(value, SHAPES[name])
                except msgspec.ValidationError as error:
                    self.add_error(name, str(error))
            elif isinstance(value, str):
                cleaned[name] = value.replace("\r\n", "\n")
        return cleaned

    def save(self, commit: bool = True) -> Any:
        row = self.instance
        # A browser sends line breaks as CRLF, which Django alone would count as a change.
        changed = [n for n in self.changed_data if self.cleaned_data[n] != self.initial.get(n)]
        if isinstance(row, models.CardText) and changed and "origin" not in changed:
            row.origin = models.Origin.USER
            changed.append("origin")
        columns = [row._meta.get_field(name).attname for name in changed]
        row.corrected = sorted({*row.corrected, *columns})
        return super().save(commit)


class CardForm(CorrectionForm):
    def clean_stats(self) -> Any:
        """A changed value is read as a cell of an imported sheet is."""
        stats, game = self.cleaned_data["stats"] or {}, game_named(self.instance.game)
        if not isinstance(stats, dict):
            return stats
        declared = {stat.key: stat for stat in game.stats}
        conventions = Conventions(game, pool_of(game))
        for key, value in stats.items():
            if value == self.initial["stats"].get(key):
                continue
            try:
                if key not in declared:
                    raise Refusal(_("Choose one of: %s.") % ", ".join(declared))
                is_list = isinstance(value, list) and declared[key].many
                cell = " / ".join(map(str, value)) if is_list else str(value)
                if isinstance(value, list | dict) and not is_list:
                    raise Refusal(gettext("It takes one value."))
                stats[key] = cells.stat(cell, declared[key], conventions)
            except Refusal as refusal:
                raise forms.ValidationError(f"{key}: {say(refusal.text)}") from refusal
        required = conventions.required.get(self.instance.kind, set())
        if lost := sorted(required & self.initial["stats"].keys() - stats.keys()):
            raise forms.ValidationError(_("A card of this type needs: %s.") % ", ".join(lost))
        return stats

    def clean_kind(self) -> str:
        kinds = [kind.key for kind in game_named(self.instance.game).kinds]
        if self.cleaned_data["kind"] not in (*kinds, self.initial["kind"]):
            raise forms.ValidationError(_("Choose one of: %s.") % ", ".join(kinds))
        return str(self.cleaned_data["kind"])


class Corrections(admin.TabularInline[Any, Any]):
    form = CorrectionForm
    extra = 0
    can_delete = False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name in ONE_LINE:
            kwargs["widget"] = forms.TextInput({"size": 60})
        elif isinstance(db_field, TextField) or db_field.name in SHAPES:
            kwargs["widget"] = forms.Textarea({"rows": 5 if db_field.name == "text" else 1})
        return super().formfield_for_dbfield(db_field, request, **kwargs)


class CardTextInline(Corrections):
    model = models.CardText
    template = "admin/edit_inline/stacked.html"
    readonly_fields = ["corrected"]


class TraitNameInline(Corrections):
    model = models.TraitName


class CodedAdmin(admin.ModelAdmin[Any]):
    """Rows are added by a sync or an import, and not removed here: decks may use them."""

    list_display = ["code", "game"]
    list_filter = ["game"]
    search_fields = ["code"]
    readonly_fields = ["game", "code"]
    ordering = ("game", "code")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        settle()
        return super().get_queryset(request)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        game = game_named(form.instance.game)
        with changing(game) as catalogue:
            super().save_related(request, form, formsets, change)
            refresh_readings(game, catalogue)


@admin.register(models.Card)
class CardAdmin(CodedAdmin):
    form = CardForm
    list_display = ["code", "name", "game", "kind", "source"]
    list_filter = ["game", "source", "kind"]
    search_fields = ["code", "texts__name", "printings__number"]
    readonly_fields = ["game", "code", "source", "faces", "corrected"]
    inlines = (CardTextInline,)
    actions = ("forget_corrections",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Card]:
        return super().get_queryset(request).prefetch_related("texts")

    @admin.display(description=_("name"))
    def name(self, card: models.Card) -> str:
        return next((text.name for text in card.texts.all()), "")

    @admin.action(description=_("Let the next sync undo my corrections"), permissions=["change"])
    def forget_corrections(self, request: HttpRequest, cards: QuerySet[models.Card]) -> None:
        ids = list(cards.values_list("id", flat=True))
        models.Card.objects.filter(id__in=ids).update(corrected=[])
        for model in (models.CardText, models.Printing):
            model.objects.filter(card__in=ids).update(corrected=[])


@admin.register(models.Printing)
class PrintingAdmin(CodedAdmin):
    form = CorrectionForm
    list_display = ["code", "game", "card_set", "rarity", "foil"]
    list_select_related = ("card_set", "rarity", "foil")
    # These make up its key, which decks and collections hold.
    readonly_fields = ["game", "code", "card", "number", "rarity", "foil", "corrected"]


@admin.register(models.CardSet)
class CardSetAdmin(CodedAdmin):
    form = CorrectionForm


@admin.register(models.Trait)
class TraitAdmin(CodedAdmin):
    search_fields = ["code", "names__name"]
    inlines = (TraitNameInline,)


@admin.register(models.Rarity)
class RarityAdmin(CodedAdmin):
    readonly_fields = ["game", "code", "art_tier"]


admin.site.register((models.Environment, models.Foil, models.ArtTier), CodedAdmin)
