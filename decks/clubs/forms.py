"""The form on which staff define a format."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from cards.catalogue import pool_of
from decks.clubs import bans
from decks.clubs.defining import checked_limits
from decks.clubs.models import ClubFormat
from decks.clubs.searches import cards_found
from longbox.web.errors import beside_its_field
from rules.core.game import Game


class FormatForm(forms.Form):
    name = forms.CharField(label=_("Name"))
    search = forms.CharField(
        label=_("Card search"),
        required=False,
        help_text=_("As on the Cards page. Leave it empty to allow every card."),
        widget=forms.TextInput({"autocapitalize": "off", "spellcheck": "false"}),
    )
    banned = forms.CharField(
        label=_("Banned cards"),
        required=False,
        help_text=_("A card's number or name on each line."),
        widget=forms.Textarea({"rows": 4}),
    )
    limits = forms.CharField(
        label=_("Limited cards"),
        required=False,
        help_text=_("On each line, the most copies and then the card."),
        widget=forms.Textarea({"rows": 4}),
    )
    copies = forms.IntegerField(
        label=_("Most copies of any other card"),
        required=False,
        min_value=1,
        max_value=bans.MOST_COPIES,
        help_text=_("A limit never allows more than the game does."),
    )
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, game: Game, saved: ClubFormat | None, data: QueryDict | None) -> None:
        self.game, self.pool = game, pool_of(game)
        super().__init__(data, initial=self._filled_from(saved) if saved else {}, label_suffix="")

    def clean_search(self) -> str:
        with beside_its_field(self.pool):
            cards_found(self.game, self.pool, self.cleaned_data["search"])
        return str(self.cleaned_data["search"])

    def clean_banned(self) -> list[str]:
        with beside_its_field(self.pool):
            return bans.read_bans(self.pool, self.cleaned_data["banned"])

    def clean_limits(self) -> dict[str, int]:
        with beside_its_field(self.pool):
            typed = bans.read_limits(self.pool, self.cleaned_data["limits"])
            return checked_limits(self.pool, typed)

    def _filled_from(self, saved: ClubFormat) -> dict[str, Any]:
        def written(code: str) -> str:
            return bans.written(self.pool[code]) if code in self.pool else code

        return {
            **{field: getattr(saved, field) for field in self.base_fields},
            "banned": "\n".join(map(written, saved.banned)),
            "limits": "\n".join(f"{n} {written(code)}" for code, n in saved.limits.items()),
        }
