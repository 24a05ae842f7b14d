"""A seat's analysis of a game: worked out once, in the background, and kept with the game."""

from django.db import transaction
from msgspec import convert, to_builtins

from longbox.accounts.models import User
from longbox.jobs.models import Job
from longbox.jobs.progress import Progress
from playtest import history
from playtest.models import Analysis, Stretch
from playtest.review import replays
from playtest.review.analysing import Findings, analyse
from playtest.review.replays import Standpoint
from playtest.tasks import analyse_game
from rules.core import bots
from rules.core.game import Game

ANALYSIS_RATE = (60, 3600)  # analyses in so many seconds, on a hosted site


def is_possible(game: Game) -> bool:
    return "master" in bots.bots_for(game)


def stored(at: Standpoint) -> Findings | None:
    kept = Analysis.objects.filter(ending=at.replay.ending_id, seat=at.seat).first()
    return convert(kept.findings, Findings) if kept else None


def under_way(user: User, at: Standpoint) -> Job | None:
    user.jobs.fail_the_abandoned()
    same = {"arguments__ending": at.replay.ending_id, "arguments__seat": at.seat}
    return user.jobs.unfinished().filter(kind=analyse_game.kind, **same).first()


def work_out(progress: Progress, ending_id: int, seat: int) -> None:
    endings = Stretch.objects.filter(pk=ending_id)
    if (ending := endings.select_related("table").first()) is None:
        raise history.Stale
    if ending.analyses.filter(seat=seat).exists():
        return
    findings = analyse(replays.holding(ending.table, ending.last), seat, progress)
    with transaction.atomic():
        if not endings.select_for_update().exists():  # it was played anew meanwhile
            raise history.Stale
        ending.analyses.get_or_create(seat=seat, defaults={"findings": to_builtins(findings)})
