from datetime import timedelta

from django.utils import timezone
from huey import crontab

from campaigns.models import Campaign
from longbox.runtime.queue import huey

BIN_DAYS = 30


@huey.periodic_task(crontab(minute="23"))
def empty_bin() -> None:
    Campaign.objects.filter(binned__lt=timezone.now() - timedelta(days=BIN_DAYS)).delete()
