from cards import syncing
from longbox.jobs.running import Progress, background
from rules.core.wording import LANGUAGES
from rules.games import game_named


@background
def sync(progress: Progress, slug: str, art: bool) -> dict[str, str]:
    """The result says what was loaded, in each language."""
    summary = syncing.sync(game_named(slug), art=art, report=progress)
    return {language: summary.pick(language) for language in LANGUAGES}
