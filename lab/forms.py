from typing import Any

from django import forms
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from decks.browsing.choosing import grouped
from decks.browsing.library import JudgedDeck
from decks.building import history
from lab.shapes import MAX_OPPONENTS, NewSimulation
from lab.starting import game_limit
from longbox.web.language import say
from playtest.forms import deck_field, setting_field
from rules.core.bots import bots_for, default_bot
from rules.core.game import Game
from rules.core.simulation.lab import lab_of

EARLIER_VERSIONS = 20


class SimulationForm(forms.Form):
    """`decks` are those on offer, with the one to test first."""

    def __init__(self, game: Game, decks: list[JudgedDeck], user: object, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.game = game
        named = grouped(decks)
        self.fields["deck"] = deck_field(decks, decks[0] if decks else None)
        self.fields["compare_with"] = forms.ChoiceField(
            label=_("Compare it with"),
            help_text=_("Both play the same shuffles, and the lab says which did better."),
            choices=[("", _("Nothing")), *_earlier_versions(decks[:1], user), *named],
            required=False,
        )
        plays_games = lab_of(game).plays_games
        if plays_games:
            self.fields["against"] = forms.MultipleChoiceField(
                label=_("Opponents"),
                help_text=_("Choose none to goldfish."),
                choices=named,
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
        self.fields["games"] = forms.IntegerField(
            label=_("Number of games"),
            initial=1000,
            min_value=1,
            max_value=game_limit(is_slow=False),
        )
        self.main = list(self.fields)
        self.offered = [s for s in game.table.settings if s.on_form and plays_games]
        if plays_games:
            bots = [(name, say(bot.label)) for name, bot in bots_for(game).items()]
            self.fields["bot"] = forms.ChoiceField(
                label=_("Played by"), choices=bots, initial=default_bot(game)
            )
            self.fields["opponent_bot"] = forms.ChoiceField(
                label=_("Opponents played by"),
                choices=[("", _("The same bot")), *bots],
                required=False,
            )
        for setting in self.offered:
            self.fields[f"set_{setting.key}"] = setting_field(setting, pool_of(game))
        self.fields["seed"] = forms.IntegerField(
            label=_("Seed"),
            help_text=_("The same seed gives the same result."),
            min_value=0,
            max_value=2**53,
            required=False,
        )

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.main]

    def further_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.main]

    def clean_against(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["against"]
        if len(chosen) > MAX_OPPONENTS:
            raise forms.ValidationError(_("Choose at most %d opponents.") % MAX_OPPONENTS)
        return chosen

    def asked(self) -> NewSimulation:
        given = {
            name: value for name, value in self.cleaned_data.items() if value not in (None, "")
        }
        settings = {
            s.key: given.pop(f"set_{s.key}") for s in self.offered if f"set_{s.key}" in given
        }
        return NewSimulation(game=self.game.slug, settings=settings, **given)


def _earlier_versions(decks: list[JudgedDeck], user: object) -> list[tuple[str, str]]:
    return [
        (f"{deck.ref}@{old.version}", f"{deck.name} · {old.label or f'v{old.version}'}")
        for deck in decks
        if deck.saved and deck.belongs_to(user)
        for old in history.revisions(deck.saved, every=False)[1:EARLIER_VERSIONS]
    ]
