from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class PlaysConfig(AppConfig):
    name = "plays"
    verbose_name = _("Plays")
    menu_links = [Link(_("Plays"), "plays:list")]
