from datetime import timedelta

import pytest
from django.utils import timezone, translation

from longbox.jobs import running
from longbox.jobs.models import Job
from longbox.jobs.running import JOBS_AT_ONCE, Background, JobFile
from longbox.jobs.tasks import tend_jobs
from longbox.web.errors import TooFast
from rules.core.wording import Refusal, Text


@Background
def errand(progress, ending):
    if ending == "cancel":
        Job.objects.update(state=Job.State.CANCELLED)
    progress(1, 2, Text("Half way", "一半"))
    if ending == "speak":
        return translation.gettext("Sign in")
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


def test_a_job_that_the_queue_lost_runs_later_in_its_owners_language(player, monkeypatch):
    with monkeypatch.context() as patch, translation.override("zh-hans"):
        patch.setattr(running, "run_job", lambda job_id: None)
        job = errand.start(player, ending="speak")
    tend_jobs()
    job.refresh_from_db()
    assert (job.state, job.result) == ("done", "登录")


def test_files_have_a_quota_for_each_and_for_all(player, owner, monkeypatch):
    monkeypatch.setattr(running, "FILE_BYTES_EACH", 2 * len(b"done"))
    monkeypatch.setattr(running, "FILE_BYTES_IN_ALL", 3 * len(b"done"))
    players = [errand.start(player, ending="file") for _ in range(3)]
    assert {*Job.objects.all()} == {*players[1:]}
    owners = [errand.start(owner, ending="file") for _ in range(2)]
    assert {*Job.objects.all()} == {players[2], *owners}


def test_a_file_expires_though_nobody_starts_another_job(player):
    old, new = (errand.start(player, ending="file") for _ in range(2))
    Job.objects.filter(pk=old.pk).update(created=timezone.now() - timedelta(hours=25))
    tend_jobs()
    assert [*Job.objects.all()] == [new]


def test_a_dead_job_is_noticed_after_the_clock_is_set_back(player, monkeypatch):
    now = timezone.now()
    Job.objects.create(owner=player, state="running", updated=now + timedelta(days=300))
    tend_jobs()
    assert Job.objects.get().state == "running"
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(minutes=4))
    tend_jobs()
    assert Job.objects.get().state == "failed"
