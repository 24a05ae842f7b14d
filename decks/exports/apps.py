from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class ExportsConfig(AppConfig):
    name = "decks.exports"
    deck_links = [Link(_("Print"), "exports:deck")]
    deck_formats = ["decks.exports.formats"]
    card_panels = ["decks.exports.panels.card_pictures"]
