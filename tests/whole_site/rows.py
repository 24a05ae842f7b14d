"""Looking at the whole database, and putting it back as it was."""

from contextlib import contextmanager

from django.apps import apps
from django.db import connection, transaction

from playtest.models import Part

WRITES = ("INSERT", "UPDATE", "DELETE")


def everything_stored():
    """Every row that is not a card, a ruling or Django's own, by its model and key."""
    left_out = ("cards", "rulings", "sessions", "contenttypes", "auth")
    return {
        (model, row[model._meta.pk.attname]): {
            name: bytes(value) if isinstance(value, memoryview) else value
            for name, value in row.items()
            if (model, name) != (Part, "used")  # anyone's deal renews the cards that tables share
        }
        for model in apps.get_models()
        if model._meta.app_label not in left_out and not model._meta.proxy
        for row in model._base_manager.values()
    }


@contextmanager
def undone():
    """Rolls back whatever is done inside. Yields the statements that have been run so far."""
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with transaction.atomic():
        with connection.execute_wrapper(note):
            yield statements
        transaction.set_rollback(True)
