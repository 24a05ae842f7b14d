from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link
from rules.marvel_champions.terms import SLUG


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns")
    menu_links = [Link(_("Campaign"), "campaigns:list", suits=lambda game: game.slug == SLUG)]
