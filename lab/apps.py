from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link


class TunableGames:
    """Asks one game at a time, since asking loads its engine."""

    def __contains__(self, slug: object) -> bool:
        from rules.core.simulation.tuning.limits import why_not_tunable
        from rules.games import game_named

        return why_not_tunable(game_named(str(slug))) is None


class LabConfig(AppConfig):
    name = "lab"
    menu_links = [Link(_("Lab"), "lab:home")]
    deck_links = [Link(_("Lab"), "lab:deck"), Link(_("Tune"), "lab:tune", games=TunableGames())]
