"""One card as a form. It is a sheet of one row, and is checked as one."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from cards.own.columns import CLEAR, columns_of, worded
from cards.own.drafting import Draft
from cards.own.exporting import rows_of
from cards.own.files import Sheet
from cards.search.names import key_for
from longbox.spreadsheets.tables import Row
from longbox.web.language import say
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import same

LEFT_OUT = ("reprint_of", "face_of", "foil", "data")


class CardForm(forms.Form):
    def __init__(self, game: Game, pool: Pool, card: Card | None, data: Any = None) -> None:
        super().__init__(data, initial=next(rows_of(card)) if card else {}, label_suffix="")
        self.game, self.pool, self.card = game, pool, card
        choices = {
            "type": game.kinds,
            "rarity": tuple(Term(r.code, r.label) for r in game.rarities),
        }
        for stat in game.stats:
            if stat.type == "flag":
                choices[stat.key] = (Term("yes", same(_("Yes"))),)
            elif not stat.many and not stat.open_ended:
                choices[stat.key] = stat.values
        # What the table needs comes first, since the picture is out of sight further down.
        columns, language = columns_of(game), game.text_language
        stats = (stat.key for stat in game.stats)
        first = ("code", "type", worded("name", language), *stats, worded("text", language))
        for key, column in ({key: columns[key] for key in first} | columns).items():
            if key not in LEFT_OUT:
                widget = _widget(key, choices.get(key, ()))
                self.fields[key] = forms.CharField(
                    label=say(column.label), required=False, widget=widget
                )
        self.fields["code"].disabled = self.fields["rarity"].disabled = card is not None

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if self.card is None and key_for(self.pool, code):
            raise forms.ValidationError(_("Another card has this number."))
        return code

    def clean(self) -> None:
        cells = {
            key: value.replace("\r\n", "\n") for key, value in self.cleaned_data.items() if value
        }
        emptied = self.initial.keys() & self.fields.keys() - cells.keys() - {"type", "set"}
        row = Row("1", dict.fromkeys(emptied, CLEAR) | cells)
        self.draft = Draft(self.game, self.pool, Sheet([row]))
        for fault in self.draft.faults:
            self.add_error(fault.key, fault.cause)
        if self.card is None and not self.draft.new and not self.errors:
            self.add_error("code", _("You have a card of this name. Give this one a number."))


def _widget(key: str, terms: tuple[Term, ...]) -> forms.Widget:
    if terms:
        blank = [] if key == "type" else [("", "")]
        return forms.Select(choices=[*blank, *((term.key, say(term.label)) for term in terms)])
    return forms.Textarea({"rows": 4}) if key.startswith("text_") else forms.TextInput()
