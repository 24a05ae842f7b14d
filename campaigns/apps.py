from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from rules.marvel_champions.terms import SLUG


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from campaigns import receivers
        from campaigns.models import CONTEXT
        from decks.judging import contexts
        from longbox.web import navigation

        contexts.register(CONTEXT, receivers.contexts_of)
        navigation.register(navigation.Link(_("Campaign"), "campaigns:list", games=(SLUG,)))
