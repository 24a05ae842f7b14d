from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LabConfig(AppConfig):
    name = "lab"

    def ready(self) -> None:
        from decks.pages import links
        from lab.own_data import export_simulations
        from longbox.accounts.export import exporting
        from longbox.web import navigation

        navigation.register(navigation.Link(_("Lab"), "lab:home"))
        links.register(links.DeckLink(_("Lab"), "lab:deck"))
        exporting.connect(export_simulations)
