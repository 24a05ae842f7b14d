"""The forms that start a simulation and a tuning."""

from itertools import islice
from json import dumps
from math import ceil
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrPromise

from cards.catalogue import pool_of
from cards.drawing.wording import name_in
from decks.browsing.choosing import grouped
from decks.browsing.library import JudgedDeck
from decks.building import history
from lab import opponents, scenarios
from lab.models import Simulation
from lab.opponents import MAX_OPPONENTS
from lab.shapes import NewSimulation, NewTuning
from lab.starting import game_limit, start, start_tuning
from longbox.web.language import card_language, say
from playtest.forms import choices_within, deck_field, setting_field
from rules.core.bots import bots_for, default_bot
from rules.core.game import Game
from rules.core.simulation.checking import scenario_setting
from rules.core.simulation.lab import SCENARIO
from rules.core.simulation.lineups import changes, tidied
from rules.core.simulation.tuning.limits import MAX_SWAPS, USUAL_GAMES, USUAL_SWAPS

EARLIER_VERSIONS = 20
NAMED_CHANGES = 3
USUAL_TOTAL = 1000  # games


class RunForm(forms.Form):
    """What both share. `?against=LIST` in the address ticks a list of opponents."""

    main: tuple[str, ...]  # the fields above "More options", in order
    other_ways: list[tuple[str, StrPromise]] = []  # of trying a deck, besides a scenario

    def __init__(
        self, request: HttpRequest, game: Game, deck: JudgedDeck | None, decks: list[JudgedDeck]
    ) -> None:
        super().__init__(request.POST or None, label_suffix="")
        self.game, self.chosen, self.decks, self.request = game, deck, decks, request
        self.pool, self.cooperative = pool_of(game), game.table.cooperative
        self.offered = [s for s in game.table.settings if s.on_form and s.key != SCENARIO]
        name = "" if self.cooperative else request.GET.get("against", "")
        listed = opponents.decks_in(request.user, game, name) if name else []
        self.listed, self.notice = listed[:MAX_OPPONENTS], ""
        if len(listed) > MAX_OPPONENTS:
            self.notice = _("Only the first %d decks of the list are ticked.") % MAX_OPPONENTS
        elif name and not listed:
            self.notice = _("That list has no legal deck.")
        bots = [(name, f"{say(bot.label)} ({name})") for name, bot in bots_for(game).items()]
        self.fields["bot"] = forms.ChoiceField(
            label=_("Played by"), choices=bots, initial=default_bot(game)
        )
        if self.cooperative:
            self._add_scenario()
        else:
            self._add_opponents(bots)
        for setting in self.offered:
            self.fields[f"set_{setting.key}"] = setting_field(setting, self.pool)
        self.fields["seed"] = forms.IntegerField(
            label=_("Seed"),
            help_text=_("The same seed gives the same result."),
            min_value=0,
            max_value=2**53,
            required=False,
        )

    def _add_scenario(self) -> None:
        game, setting = self.game, scenario_setting(self.game)
        labels = {
            scenarios.OWNED: _("Every scenario that I own (%(count)s)"),
            scenarios.ALL: _("Every automated scenario (%(count)s)"),
        }
        user, chosen = self.request.user, self.chosen
        counts = {
            name: len(scenarios.whole_list(user, game, name, chosen.deck)) if chosen else 0
            for name in labels
        }
        usual, *others = [(t.key, say(t.label)) for t in choices_within(setting, self.pool, None)]
        lists = [(name, labels[name] % {"count": n}) for name, n in counts.items() if n]
        self.fields["scenario"] = forms.ChoiceField(
            label=say(setting.label),
            help_text=_("A game counts only if every card in it is automated."),
            choices=[usual, *lists, *self.other_ways, *others],
            initial=usual[0],
            widget=forms.Select({"data-counts": dumps(counts)}),
            required=False,
        )
        self.fields["teammates"] = forms.MultipleChoiceField(
            label=_("Teammates"),
            help_text=_("Up to %d. The same bot plays them.") % (game.table.seat_counts[-1] - 1),
            choices=grouped(self.decks),
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def _add_opponents(self, bots: list[tuple[str, str]]) -> None:
        known = {deck.ref for deck in self.decks}
        field = opponents.decks_in(self.request.user, self.game, "field")[:MAX_OPPONENTS]
        others = [*{d.ref: d.name for d in (*self.listed, *field) if d.ref not in known}.items()]
        self.shortcuts = opponents.shortcuts(field, self.decks)
        self.fields["against"] = forms.MultipleChoiceField(
            label=_("Opponents"),
            choices=[*([(_("Community decks"), others)] if others else []), *grouped(self.decks)],
            initial=[deck.ref for deck in self.listed],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        self.fields["opponent_bot"] = forms.ChoiceField(
            label=_("Opponents played by"), choices=[("", _("The same bot")), *bots], required=False
        )

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.main if name in self.fields]

    def further_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.main]

    def given(self) -> dict[str, Any]:
        given = {
            name: value for name, value in self.cleaned_data.items() if value not in (None, "")
        }
        settings = {
            s.key: given.pop(f"set_{s.key}") for s in self.offered if f"set_{s.key}" in given
        }
        return given | {"game": self.game.slug, "settings": settings}

    def card_name(self, key: str) -> str:
        return name_in(self.pool, key, card_language(self.request))


class SimulationForm(RunForm):
    main = ("deck", "compare_with", "against", "scenario", "set_expert", "games", "until_clear")
    other_ways = [("", gettext_lazy("No games: only deal hands"))]

    def __init__(
        self, request: HttpRequest, game: Game, deck: JudgedDeck | None, decks: list[JudgedDeck]
    ) -> None:
        super().__init__(request, game, deck, decks)
        self.fields["deck"] = deck_field(decks, deck)
        earlier = self._earlier_versions()
        self.fields["compare_with"] = forms.ChoiceField(
            label=_("Compare it with"),
            help_text=_("Both play the same shuffles, and the lab says which did better."),
            choices=[
                ("", _("Nothing")),
                *([(_("Its earlier versions"), earlier)] if earlier else []),
                *grouped(decks),
            ],
            required=False,
        )
        if not self.cooperative:
            self.fields["against"].help_text = _("Choose none to goldfish.")
        self.fields["games"] = forms.IntegerField(
            label=_("Number of games"),
            help_text=_("For each deck, against each opponent."),
            initial=10 * ceil(USUAL_TOTAL / max(len(self.listed), 1) / 10),
            min_value=1,
            max_value=game_limit(is_slow=False),
            widget=forms.NumberInput({} if self.is_bound else {"data-total": USUAL_TOTAL}),
        )
        self.fields["until_clear"] = forms.BooleanField(
            label=_("Then play on until the answer is clear"), required=False
        )

    def start(self) -> Simulation:
        """A comparison runs from old to new, whichever of the two was chosen first."""
        asked = NewSimulation(**self.given())
        other = str(asked.compare_with or "")
        edited = {deck.ref: deck.saved.updated.timestamp() for deck in self.decks if deck.saved}
        if other and edited.get(other, 0) < edited.get(str(asked.deck), 0):
            asked.deck, asked.compare_with = other, asked.deck
        return start(self.request, asked)

    def _earlier_versions(self) -> list[tuple[str, str]]:
        """Each with its date, and with what it had that the deck has not, and the reverse."""
        deck, choices = self.chosen, []
        if not (deck and deck.saved and deck.belongs_to(self.request.user)):
            return []
        for old in history.revisions(deck.saved, every=False)[1:EARLIER_VERSIONS]:
            found = changes(tidied(deck.file), tidied(old.file(self.game.slug)))
            named = [f"{c.by:+} {self.card_name(c.card)}" for c in islice(found, NAMED_CHANGES)]
            differences = ", ".join(named + ["…"] * (len(found) > NAMED_CHANGES))
            date = f"{timezone.localtime(old.created):%Y-%m-%d %H:%M}"
            parts = (f"v{old.version}", old.label, date, differences or _("the same cards"))
            choices.append((f"{deck.ref}@{old.version}", " · ".join(filter(None, parts))))
        return choices


class TuningForm(RunForm):
    main = (
        "against",
        "scenario",
        "set_expert",
        "from_cards",
        "from_collection",
        "keep",
        "swaps",
        "games",
    )

    def __init__(
        self, request: HttpRequest, game: Game, deck: JudgedDeck, decks: list[JudgedDeck]
    ) -> None:
        super().__init__(request, game, deck, decks)
        self.ref = deck.ref
        if not self.cooperative:
            self.fields["against"].help_text = _("Choose none to play against the deck as it is.")
        self.fields["from_cards"] = forms.CharField(
            label=_("Cards that it may add"),
            help_text=_("A card search. Leave it empty for all cards."),
            max_length=2000,
            required=False,
        )
        self.fields["from_collection"] = forms.BooleanField(
            label=_("Only copies that are in my collection"), required=False
        )
        entries = deck.deck.entries(game.construction.sections[0].key, self.pool)
        self.fields["keep"] = forms.MultipleChoiceField(
            label=_("Cards that it must keep"),
            choices=[(e.key, f"{e.copies}× {self.card_name(e.key)}") for e in entries],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        self.fields["swaps"] = forms.IntegerField(
            label=_("Most copies to swap"), initial=USUAL_SWAPS, min_value=1, max_value=MAX_SWAPS
        )
        most = game_limit(is_slow=False, is_tuning=True)
        self.fields["games"] = forms.IntegerField(
            label=_("Games in all"),
            help_text=_("At most %d. With fewer than the usual, it seldom finds a gain.") % most,
            initial=USUAL_GAMES,
            min_value=1,
            max_value=most,
        )

    def start(self) -> Simulation:
        return start_tuning(self.request, NewTuning(deck=self.ref, **self.given()))
