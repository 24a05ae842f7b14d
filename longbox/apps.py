from django.apps import AppConfig
from django.urls import register_converter

from longbox import paths
from longbox.converters import GameConverter
from longbox.translations.compiling import compile_if_stale


class LongboxConfig(AppConfig):
    name = "longbox"

    def ready(self) -> None:
        register_converter(GameConverter, "game")
        if paths.IS_CHECKOUT:
            compile_if_stale(paths.LOCALE)
