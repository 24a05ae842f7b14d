from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from longbox.web.navigation import Link
from rules.core.game import Game


def _is_tunable(game: Game) -> bool:
    from rules.core.simulation.tuning.limits import why_not_tunable  # asking loads the engine

    return why_not_tunable(game) is None


class LabConfig(AppConfig):
    name = "lab"
    menu_links = [Link(_("Lab"), "lab:home")]
    deck_links = [Link(_("Lab"), "lab:deck"), Link(_("Tune"), "lab:tune", suits=_is_tunable)]
