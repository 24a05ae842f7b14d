from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created
from django.urls import register_converter

from longbox.runtime import health, paths
from longbox.translations.compiling import compile_if_stale
from longbox.web.converters import GameConverter


class LongboxConfig(AppConfig):
    name = "longbox"

    def ready(self) -> None:
        register_converter(GameConverter, "game")
        connection_created.connect(health.note_file)
        request_started.connect(health.leave_replaced_file)
        if paths.IS_CHECKOUT:
            compile_if_stale(paths.LOCALE)
