from typing import Any

import msgspec

from cards import syncing
from cards.own.files import Sheet
from cards.own.importing import import_sheet
from longbox.jobs.progress import Progress
from longbox.jobs.running import background
from rules.core.wording import LANGUAGES
from rules.games import game_named


@background
def sync(progress: Progress, slug: str, art: bool) -> dict[str, str]:
    """The result says what was loaded, in each language."""
    summary = syncing.sync(game_named(slug), art=art, report=progress)
    return {language: summary.pick(language) for language in LANGUAGES}


@background
def import_rows(progress: Progress, slug: str, sheet: dict[str, Any]) -> Any:
    imported = import_sheet(game_named(slug), msgspec.convert(sheet, Sheet), progress)
    return msgspec.to_builtins(imported)
