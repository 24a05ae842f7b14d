from huey import crontab

from longbox.runtime.queue import huey


@huey.periodic_task(crontab(minute="17"))
def empty_bin() -> None:
    from playtest import leaving  # here, so that no command pays for loading the table's modules

    leaving.empty_bin()
