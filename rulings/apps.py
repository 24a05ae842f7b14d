from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class RulingsConfig(AppConfig):
    name = "rulings"
    verbose_name = _("Rulings")
    menu_links = [Link(_("Rulings"), "rulings:list")]
    card_panels = ["rulings.views.card_panel"]
