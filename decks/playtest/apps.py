from django.apps import AppConfig


class PlaytestConfig(AppConfig):
    name = "decks.playtest"

    def ready(self) -> None:
        from decks.playtest.own_data import export_tables
        from longbox.accounts.export import exporting

        exporting.connect(export_tables)
