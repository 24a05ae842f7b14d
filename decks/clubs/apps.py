from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class ClubsConfig(AppConfig):
    name = "decks.clubs"
    menu_links = [Link(_("Formats"), "clubs:formats")]

    def ready(self) -> None:
        from decks.clubs.models import FORMAT_OPTION, SEALED_OPTION
        from decks.judging import restrictions

        restrictions.options[FORMAT_OPTION] = "decks.clubs.club_formats.FormatRules"
        restrictions.options[SEALED_OPTION] = "decks.clubs.sealed.SealedPool"
