from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ExportsConfig(AppConfig):
    name = "decks.exports"

    def ready(self) -> None:
        from cards import extensions
        from decks import formats
        from decks.pages import links

        links.register(links.DeckLink(_("Print"), "exports:deck"))
        formats.modules.append("decks.exports.formats")
        extensions.card_panels.append("decks.exports.panels.card_pictures")
