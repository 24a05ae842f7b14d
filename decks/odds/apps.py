from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class OddsConfig(AppConfig):
    name = "decks.odds"
    deck_links = [Link(_("Sample hand"), "odds:hand"), Link(_("Odds"), "odds:deck")]
