from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TunableGames:
    """Asks one game at a time, since asking loads its engine."""

    def __contains__(self, slug: object) -> bool:
        from rules.core.simulation.tuning.limits import why_not_tunable
        from rules.games import game_named

        return why_not_tunable(game_named(str(slug))) is None


class LabConfig(AppConfig):
    name = "lab"

    def ready(self) -> None:
        from decks.pages import links
        from lab.own_data import export_simulations
        from longbox.accounts.export import exporting
        from longbox.web import navigation

        navigation.register(navigation.Link(_("Lab"), "lab:home"))
        links.register(links.DeckLink(_("Lab"), "lab:deck"))
        links.register(links.DeckLink(_("Tune"), "lab:tune", TunableGames()))
        exporting.connect(export_simulations)
