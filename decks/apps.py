from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class DecksConfig(AppConfig):
    name = "decks"
    verbose_name = _("Decks")
    card_panels = ["decks.pages.panels.card_in_collection", "decks.pages.panels.card_in_decks"]
    set_panels = ["decks.pages.panels.set_in_collection"]
    deck_formats = [
        f"decks.formats.{name}"
        for name in ("deck_file", "typed", "table", "hero_rush", "marvel_champions")
    ]

    def ready(self) -> None:
        from cards import extensions
        from decks.collection.counts import counts_of

        extensions.user_flags["owned"] = extensions.UserFlag(_("In my collection"), counts_of)
        extensions.user_counts["owned"] = extensions.UserCount(
            pgettext_lazy("search", "Owned"), "decks.collection.stock.owned_copies"
        )
        extensions.user_counts["spare"] = extensions.UserCount(
            pgettext_lazy("search", "Spare"), "decks.collection.stock.spare_copies"
        )
