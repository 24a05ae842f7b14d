from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PlaysConfig(AppConfig):
    name = "plays"
    verbose_name = _("Plays")

    def ready(self) -> None:
        from longbox.web import navigation
        from plays import receivers  # noqa: F401

        navigation.register(navigation.Link(_("Plays"), "plays:list"))
