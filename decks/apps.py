from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = _("Decks")

    def ready(self) -> None:
        from cards import extensions
        from decks.collection.counts import owned_keys

        import_module("decks.receivers")
        extensions.register_flag("owned", _("In my collection"), owned_keys)
        extensions.user_counts["owned"] = extensions.UserCount(
            pgettext_lazy("search", "Owned"), "decks.collection.stock.owned_copies"
        )
        extensions.user_counts["spare"] = extensions.UserCount(
            pgettext_lazy("search", "Spare"), "decks.collection.stock.spare_copies"
        )
        extensions.card_panels.append("decks.pages.panels.card_in_collection")
        extensions.card_panels.append("decks.pages.panels.card_in_decks")
        extensions.set_panels.append("decks.pages.panels.set_in_collection")
