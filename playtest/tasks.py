from huey import crontab

from longbox.jobs.progress import Progress
from longbox.jobs.running import Background
from longbox.runtime.queue import huey


@huey.periodic_task(crontab(minute="17"))
def empty_bin() -> None:
    from playtest import leaving  # here, so that no command pays for loading the table's modules

    leaving.empty_bin()


@Background
def analyse_game(progress: Progress, ending: int, seat: int) -> None:
    from playtest.review import analyses

    analyses.work_out(progress, ending, seat)
