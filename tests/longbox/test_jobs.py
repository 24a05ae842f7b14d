from datetime import timedelta

import pytest
from django.utils import timezone

from longbox.jobs.models import Job
from longbox.jobs.running import JOBS_AT_ONCE, JobFile, background
from longbox.web.errors import TooFast
from rules.core.wording import Refusal, Text


@background
def errand(progress, ending):
    if ending == "cancel":
        Job.objects.update(state=Job.State.CANCELLED)
    progress(1, 2, Text("Half way", "一半"))
    if ending == "refuse":
        raise Refusal(Text("No.", "不行。"))
    return JobFile('a "b".txt', "text/plain", b"done") if ending == "file" else 1 / 0


def test_a_file_is_only_for_the_jobs_owner(api, player, owner):
    url = f"/api/v1/jobs/{errand.start(player, ending='file').pk}/file/"
    api.force_authenticate(player)
    assert api.get(url).getvalue() == b"done"
    api.force_authenticate(owner)
    assert api.get(url).status_code == 404


def test_a_refusal_is_told_in_the_readers_language(api, player):
    api.force_authenticate(player)
    job = api.get(f"/api/v1/jobs/{errand.start(player, ending='refuse').pk}/?lang=zh-hans").json()
    assert (job["state"], job["message"]) == ("failed", "不行。")


@pytest.mark.parametrize(("ending", "state"), [("cancel", "cancelled"), ("crash", "failed")])
def test_other_endings(player, ending, state):
    assert errand.start(player, ending=ending).state == state


@pytest.mark.parametrize("state", ["running", "waiting"])
def test_jobs_at_once_are_limited_but_lost_ones_do_not_count(player, state):
    Job.objects.bulk_create(Job(owner=player, state=state) for _ in range(JOBS_AT_ONCE))
    with pytest.raises(TooFast):
        errand.start(player, ending="file")
    Job.objects.update(updated=timezone.now() - timedelta(hours=2))
    assert errand.start(player, ending="file").state == "done"
