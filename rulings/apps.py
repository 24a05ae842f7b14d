from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RulingsConfig(AppConfig):
    name = "rulings"
    verbose_name = _("Rulings")

    def ready(self) -> None:
        from cards import extensions
        from longbox.web import navigation

        extensions.card_panels.append("rulings.views.card_panel")
        navigation.register(navigation.Link(_("Rulings"), "rulings:list"))
