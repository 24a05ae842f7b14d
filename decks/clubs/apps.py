from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "decks.clubs"

    def ready(self) -> None:
        from decks.clubs.models import FORMAT_OPTION, SEALED_OPTION
        from decks.judging import restrictions
        from longbox.web import navigation

        import_module("decks.clubs.receivers")
        restrictions.options[FORMAT_OPTION] = "decks.clubs.club_formats.FormatRules"
        restrictions.options[SEALED_OPTION] = "decks.clubs.sealed.SealedPool"
        navigation.register(navigation.Link(_("Formats"), "clubs:formats"))
