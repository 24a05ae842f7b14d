from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class OddsConfig(AppConfig):
    name = "decks.odds"

    def ready(self) -> None:
        from decks.pages import links

        links.register(links.DeckLink(_("Sample hand"), "odds:hand"))
        links.register(links.DeckLink(_("Odds"), "odds:deck"))
