"""The check of a ruling that staff write, on the page and through the API alike."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct

from cards.catalogue import pool_of
from cards.lookup import card_key
from longbox.web.errors import beside_its_field
from rules.core.game import Game
from rules.core.scenarios import read_scenarios
from rules.core.wording import Refusal
from rulings import positions
from rulings.models import AddedRuling
from rulings.ruling import Authority

MAX_RULINGS = 1000  # that staff add to one game
MAX_POSITIONS = 5
SEPARATORS = re.compile(r"[\s,;，；、]+")


class RulingDraft(Struct):
    """A question and its answer, in one language or both."""

    question_en: str = ""
    answer_en: str = ""
    question_zh: str = ""
    answer_zh: str = ""
    machine_made: bool = False
    cards: list[str] = []
    authority: Authority = Authority.CLUB
    source: str = ""
    scenario: str = ""


class RulingForm(forms.ModelForm[AddedRuling]):
    cards = forms.CharField(
        label=gettext_lazy("Card numbers"),
        help_text=gettext_lazy("The ruling stands on the page of each of these cards."),
        max_length=400,
        required=False,
    )

    class Meta:
        model = AddedRuling
        fields = RulingDraft.__struct_fields__
        widgets = {name: forms.Textarea({"rows": 3}) for name in ("answer_en", "answer_zh")}
        help_texts = {
            "scenario": gettext_lazy(
                "Optional: a scenario, such as a table exports. Any steps must go as written."
            )
        }

    def __init__(self, game: Game, data: Any = None, row: AddedRuling | None = None) -> None:
        row = row or AddedRuling(game=game.slug)
        super().__init__(data, instance=row, initial={"cards": " ".join(row.cards)})
        self.game, self.pool = game, pool_of(game)

    def clean_cards(self) -> list[str]:
        typed = filter(None, SEPARATORS.split(self.cleaned_data["cards"]))
        with beside_its_field(self.pool):
            return list(dict.fromkeys(card_key(self.pool, number) for number in typed))

    def clean_scenario(self) -> str:
        text: str = self.cleaned_data["scenario"]
        with beside_its_field(self.pool):
            scenarios = read_scenarios(text.encode()) if text else []
            if len(scenarios) > MAX_POSITIONS:
                raise Refusal(_("A ruling can have at most %d positions.") % MAX_POSITIONS)
            for scenario in scenarios:
                positions.rehearse(scenario, self.game, self.pool)
        return text

    def clean(self) -> None:
        super().clean()
        written = [
            [bool(self.cleaned_data.get(f"{part}_{language}")) for part in ("question", "answer")]
            for language in ("en", "zh")
        ]
        if not self.errors and not any(map(all, written)):
            self.add_error(None, _("Write both a question and an answer in at least one language."))
        others = AddedRuling.objects.filter(game=self.game.slug).exclude(pk=self.instance.pk)
        if others.count() >= MAX_RULINGS:
            self.add_error(None, _("Staff can add at most %d rulings to a game.") % MAX_RULINGS)
