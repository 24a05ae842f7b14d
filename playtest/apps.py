from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class PlaytestConfig(AppConfig):
    name = "playtest"

    def ready(self) -> None:
        from longbox.accounts.export import exporting
        from playtest.own_data import export_tables, leave_seats

        exporting.connect(export_tables)
        pre_delete.connect(leave_seats, settings.AUTH_USER_MODEL)
