"""The tables in "Download my data": each as its player sees it, and no more."""

from typing import Any

from longbox.accounts.models import User
from longbox.api.json import encode


def export_tables(user: User, **signal: Any) -> dict[str, bytes]:
    # Imported here so that no command pays for loading the table's modules.
    from decks.playtest import sight, tables
    from decks.playtest.api import answers

    return {
        f"tables/{table.pk}.json": encode(answers.state(sight.look(table, user.pk), ""))
        for table in tables.visible_to(user.pk).prefetch_related("seats")
    }
