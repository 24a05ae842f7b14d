from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from rules.core.wording import Text


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = _("Decks")

    def ready(self) -> None:
        from cards import extensions
        from decks.collection.counts import owned_keys

        import_module("decks.receivers")
        extensions.register_flag("owned", Text("In my collection", "已收藏"), owned_keys)
        extensions.card_panels.append("decks.pages.panels.card_in_collection")
        extensions.card_panels.append("decks.pages.panels.card_in_decks")
        extensions.set_panels.append("decks.pages.panels.set_in_collection")
