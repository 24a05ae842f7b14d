import shutil
from pathlib import Path
from typing import Any

import msgspec
from huey import crontab

from cards.images.expiry import forget_unused_pictures
from cards.own.files import Sheet
from cards.own.importing import import_sheet
from cards.storing.damage import WouldDamage
from cards.syncing import Outcome, Sync
from longbox.jobs.progress import Progress
from longbox.jobs.running import Background, JobFile, Reporter
from longbox.runtime.queue import huey
from longbox.runtime.scratch import scratch_folder
from rules.core.wording import LANGUAGES, Text
from rules.games import game_named


@Background
def sync(progress: Reporter, slug: str, art: bool, force: bool = False, save: bool = False) -> Any:
    """The result says what was loaded, in each language, or lists the cards that refused it."""

    def keep(outcome: Outcome) -> Any:
        result = {**_said(outcome.summary), "warnings": [*map(_said, outcome.warnings)]}
        progress.keep(result)
        return result

    with scratch_folder() as scratch:
        copy = scratch / slug if save else None
        try:
            result = keep(Sync(game_named(slug), None, copy, art, force, progress, keep).run())
        except WouldDamage as refusal:
            progress.keep({"damaged": refusal.cards})
            raise
        if not copy:
            return result
        shutil.rmtree(copy / "art", ignore_errors=True)  # too large for a job's file
        archive = Path(shutil.make_archive(str(copy), "zip", copy))
        return JobFile(archive.name, "application/zip", archive.read_bytes())


def _said(text: Text) -> dict[str, str]:
    return {language: text.pick(language) for language in LANGUAGES}


@Background
def import_rows(progress: Progress, slug: str, sheet: dict[str, Any]) -> Any:
    imported = import_sheet(game_named(slug), msgspec.convert(sheet, Sheet), progress)
    return msgspec.to_builtins(imported)


huey.periodic_task(crontab(minute="30"))(forget_unused_pictures)
