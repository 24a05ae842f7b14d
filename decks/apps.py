from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from rules.core.wording import Text


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = _("Decks")

    def ready(self) -> None:
        from cards import extensions
        from decks import collection
        from decks.pages import panels

        import_module("decks.receivers")
        extensions.register_flag("owned", Text("In my collection", "已收藏"), collection.owned_keys)
        extensions.register_panel(panels.card_in_collection)
        extensions.register_panel(panels.card_in_decks)
        extensions.register_set_panel(panels.set_in_collection)
