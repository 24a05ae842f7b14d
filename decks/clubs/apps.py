from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class ClubsConfig(AppConfig):
    name = "decks.clubs"
    menu_links = [Link(_("Formats"), "clubs:formats")]
