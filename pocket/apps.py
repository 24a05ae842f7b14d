from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class PocketConfig(AppConfig):
    name = "pocket"
    menu_links = [Link(_("Pocket reader"), "pocket:reader")]
