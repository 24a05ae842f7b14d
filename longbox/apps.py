from django.apps import AppConfig
from django.urls import register_converter

from longbox.runtime import paths
from longbox.translations.compiling import compile_if_stale
from longbox.web.converters import GameConverter


class LongboxConfig(AppConfig):
    name = "longbox"

    def ready(self) -> None:
        register_converter(GameConverter, "game")
        if paths.IS_CHECKOUT:
            compile_if_stale(paths.LOCALE)
