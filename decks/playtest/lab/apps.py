from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LabConfig(AppConfig):
    name = "decks.playtest.lab"

    def ready(self) -> None:
        from decks import links
        from decks.playtest.lab.own_data import export_simulations
        from longbox import navigation
        from longbox.accounts.export import exporting
        from rules.core.wording import Text

        navigation.register(navigation.Link(_("Lab"), "lab:home"))
        links.register(links.DeckLink(Text("Lab", "实验室"), "lab:deck"))
        exporting.connect(export_simulations)
