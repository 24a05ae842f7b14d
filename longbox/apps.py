from typing import Any

from django.apps import AppConfig, apps
from django.core.signals import request_started
from django.db.backends.signals import connection_created
from django.urls import register_converter
from django.utils.module_loading import autodiscover_modules

from longbox.runtime import health, paths
from longbox.translations.compiling import compile_if_stale
from longbox.web.converters import GameConverter


class LongboxConfig(AppConfig):
    name = "longbox"

    def ready(self) -> None:
        register_converter(GameConverter, "game")
        connection_created.connect(health.note_file)
        request_started.connect(health.leave_replaced_file)
        autodiscover_modules("receivers")
        if paths.IS_CHECKOUT:
            compile_if_stale(paths.LOCALE)


def declared(name: str) -> list[Any]:
    """All that the apps' configs list under this name, in the order of the apps."""
    return [each for app in apps.get_app_configs() for each in getattr(app, name, ())]
