from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from rules.marvel_champions.terms import SLUG


class CampaignsConfig(AppConfig):
    name = "decks.campaigns"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from decks import contexts
        from decks.campaigns import receivers
        from decks.campaigns.models import CONTEXT
        from longbox import navigation

        contexts.register(CONTEXT, receivers.contexts_of)
        navigation.register(navigation.Link(_("Campaign"), "campaigns:list", games=(SLUG,)))
