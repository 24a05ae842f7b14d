from django.utils import timezone
from huey import crontab

from longbox.jobs.models import KEPT_FOR, Job
from longbox.jobs.running import run_job
from longbox.runtime.queue import huey
from longbox.runtime.scratch import forget_abandoned


@huey.periodic_task(crontab())
def tend_jobs() -> None:
    """Delete the expired, and queue again those that wait: the queue may have lost them."""
    if (expired := Job.objects.filter(created__lt=timezone.now() - KEPT_FOR)).exists():
        expired.only("pk").delete()
    Job.objects.fail_the_abandoned()
    for pk in [*Job.objects.filter(state=Job.State.WAITING).values_list("pk", flat=True)]:
        run_job(pk)


huey.periodic_task(crontab(minute="45"))(forget_abandoned)
