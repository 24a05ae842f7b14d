"""What tables do when an account is downloaded or deleted."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from longbox.accounts.export import exporting
from longbox.accounts.models import User
from longbox.api.json import encode


@receiver(exporting)
def export_tables(user: User, **signal: Any) -> dict[str, bytes]:
    """Each table as its player sees it, and no more."""
    # Imported here so that no command pays for loading the table's modules.
    from playtest import tables, viewers
    from playtest.api import answers

    return {
        f"tables/{table.pk}.json": encode(answers.state(viewers.look(table, user.pk), ""))
        for deleted in (False, True)
        for table in tables.visible_to(user.pk, deleted=deleted)
    }


@receiver(pre_delete, sender=User)
def leave_seats(instance: User, **signal: Any) -> None:
    from playtest.leaving import leave_every_table

    leave_every_table(instance)
