"""What the record does when a table's game ends or resumes, and when an account is exported."""

from typing import TYPE_CHECKING, Any

from django.dispatch import receiver

from longbox.accounts.export import exporting
from longbox.accounts.models import User
from playtest.models import Table
from playtest.signals import outcome_changed
from rules.games import game_named

if TYPE_CHECKING:
    from playtest.history import Moment


@receiver(outcome_changed)
def record_result(table: Table, now: "Moment", **signal: Any) -> None:
    from plays.tables import keep_in_step

    keep_in_step(table, now)


@receiver(exporting)
def export_plays(user: User, **signal: Any) -> dict[str, bytes]:
    from plays import record, sheets

    games = map(game_named, set(user.plays.values_list("game", flat=True)))
    files = {game.slug: sheets.write(game, record.plays_of(user, game)) for game in games}
    return {f"plays/{slug}.csv": text.encode() for slug, text in files.items()}
