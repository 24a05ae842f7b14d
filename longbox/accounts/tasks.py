from huey import crontab

from longbox.accounts import sessions
from longbox.runtime.queue import huey

huey.periodic_task(crontab(minute="0"))(sessions.forget_idle)
