from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = _("Decks")
    card_panels = ["decks.pages.panels.card_in_collection", "decks.pages.panels.card_in_decks"]
    set_panels = ["decks.pages.panels.set_in_collection"]
    deck_formats = [
        f"decks.formats.{name}"
        for name in ("deck_file", "typed", "table", "hero_rush", "marvel_champions")
    ]
