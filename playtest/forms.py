"""The new-table form, built from what a game's TableRules declare, and the form for joining."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from decks.browsing.choosing import grouped
from decks.browsing.library import JudgedDeck
from longbox.web.language import say
from playtest.models import Seat
from playtest.seating import Place
from rules.core.bots import bots_for, default_bot
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.vocabulary import Setting, Term


class NewTableForm(forms.Form):
    """`decks` are those on offer, with the one to test first. `packs` limits the settings."""

    def __init__(
        self, game: Game, decks: list[JudgedDeck], data: Any = None, packs: set[str] | None = None
    ) -> None:
        super().__init__(data, label_suffix="")
        self.game, self.decks = game, {deck.ref: deck for deck in decks}
        rules = game.table
        self.numbers = range(1, rules.seat_counts[-1] + 1)
        seated = rules.seat_count(decks[0].deck) if decks else rules.seat_counts[0]
        rivals = [deck for deck in decks[1:] if deck.saved is None] or decks
        for number in self.numbers:
            self.fields[f"who{number}"] = self._who_field(number, seated)
            if decks and (number == 1 or not rules.shared_deck):
                usual = decks[0] if number == 1 else rivals[(number - 2) % len(rivals)]
                self.fields[f"deck{number}"] = deck_field(decks, usual)
        self.fields["first"] = forms.TypedChoiceField(
            label=_("Who begins"),
            choices=[("", _("Leave it to chance"))]
            + [(n - 1, _("Seat %(number)s") % {"number": n}) for n in self.numbers],
            coerce=int,
            empty_value=None,
            required=False,
        )
        self.offered = [setting for setting in rules.settings if setting.on_form]
        for setting in self.offered:
            self.fields[f"set_{setting.key}"] = setting_field(setting, pool_of(game), packs)
        self.needs_packs = any(setting.needs for setting in self.offered)

    @classmethod
    def with_defaults(cls, game: Game, decks: list[JudgedDeck], bots: bool) -> "NewTableForm":
        """The form as if it had been sent untouched, or with a bot in place of each goldfish."""
        data = {name: field.initial for name, field in cls(game, decks).fields.items()}
        for name, value in data.items():
            if bots and name.startswith("who") and value == Seat.Kind.GOLDFISH:
                data[name] = f"bot:{default_bot(game)}"
        return cls(game, decks, data)

    def seat_rows(self) -> list[tuple[forms.BoundField, forms.BoundField | None]]:
        return [
            (self[f"who{n}"], self[f"deck{n}"] if f"deck{n}" in self.fields else None)
            for n in self.numbers
        ]

    def setting_rows(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name == "first" or name.startswith("set_")]

    def places(self) -> list[Place]:
        places = []
        for number in self.numbers:
            kind, _colon, bot = self.cleaned_data[f"who{number}"].partition(":")
            chosen = self.decks.get(self.cleaned_data.get(f"deck{number}", ""))
            brings_deck = chosen and kind in (Seat.Kind.OWNER, Seat.Kind.BOT)
            if kind:
                places.append(Place(kind, chosen.deck if chosen and brings_deck else None, bot))
        return places

    def settings(self) -> dict[str, Any]:
        given = {s.key: self.cleaned_data[f"set_{s.key}"] for s in self.offered}
        return {key: value for key, value in given.items() if value not in (None, "")}

    def _who_field(self, number: int, seated: int) -> forms.Field:
        rules = self.game.table
        choices: list[tuple[str, str]] = [(Seat.Kind.OWNER, _("Yourself"))]
        usual: str = Seat.Kind.OWNER
        if number > 1:
            choices = [
                (Seat.Kind.OWNER, _("You, with another hand")),
                (Seat.Kind.FRIEND, _("A friend, by link")),
            ]
        bots = [(f"bot:{name}", say(bot.label)) for name, bot in bots_for(self.game).items()]
        if number > 1 and rules.cooperative:
            choices += bots
        elif number > 1:
            choices = [(Seat.Kind.GOLDFISH, _("A goldfish that does nothing")), *bots, *choices]
            usual = Seat.Kind.GOLDFISH
        optional = number > rules.seat_counts[0]
        return forms.ChoiceField(
            label=_("Seat %(number)s") % {"number": number},
            choices=[("", _("Nobody")), *choices] if optional else choices,
            initial=usual if number <= seated else "",
            required=not optional,
        )


class JoinForm(forms.Form):
    def __init__(self, decks: list[JudgedDeck] | None, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["name"] = forms.CharField(
            label=_("Your name at this table"), max_length=40, required=False
        )
        if decks is not None:
            self.fields["deck"] = deck_field(decks, decks[0] if decks else None)


def deck_field(decks: list[JudgedDeck], usual: JudgedDeck | None) -> forms.Field:
    return forms.ChoiceField(
        label=_("Deck"),
        choices=grouped(decks),
        initial=usual.ref if usual else None,
    )


def setting_field(setting: Setting, pool: Pool, packs: set[str] | None = None) -> forms.Field:
    common: dict[str, Any] = {
        "label": say(setting.label),
        "help_text": say(setting.help) if setting.help else "",
        "initial": setting.default,
        "required": False,
    }
    if setting.type == "flag":
        return forms.BooleanField(**common)
    if setting.type == "number":
        return forms.IntegerField(min_value=setting.minimum, max_value=setting.maximum, **common)
    choices = [(term.key, say(term.label)) for term in choices_within(setting, pool, packs)]
    if setting.type == "choices":
        widget = forms.CheckboxSelectMultiple
        return forms.MultipleChoiceField(choices=choices, widget=widget, **common)
    if setting.default not in dict(choices):
        choices.insert(0, ("", _("As usual")))
        common["initial"] = ""
    return forms.ChoiceField(choices=choices, **common)


def choices_within(setting: Setting, pool: Pool, packs: set[str] | None) -> list[Term]:
    terms = [*setting.choices(pool)]
    if packs is None or not (needs := setting.needs):
        return terms
    return [term for term in terms if all(_is_in(packs, card) for card in needs(pool, term.key))]


def _is_in(packs: set[str], card: Card) -> bool:
    return card.practice or any(printing.set in packs for printing in card.printings)
