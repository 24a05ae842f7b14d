from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PocketConfig(AppConfig):
    name = "pocket"

    def ready(self) -> None:
        from longbox.web import navigation

        navigation.register(navigation.Link(_("Pocket reader"), "pocket:reader"))
