from typing import Any, Self
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from msgspec import Struct
from rest_framework import routers
from rest_framework.request import Request

from longbox.api.endpoints import Resource, action
from longbox.jobs.models import Job
from longbox.web.downloads import attachment
from longbox.web.language import say


class JobAnswer(Struct):
    id: UUID
    url: str
    state: str
    done: int
    total: int
    message: str
    result: Any
    download: str | None

    @classmethod
    def of(cls, job: Job) -> Self:
        url = reverse("job-detail", args=[job.pk])
        download = reverse("job-file", args=[job.pk]) if job.file_name else None
        state = str(job.state)
        return cls(job.pk, url, state, job.done, job.total, say(job.message), job.result, download)


class Jobs(Resource):
    """Long work that you started."""

    lookup_value_converter = "uuid"

    def retrieve(self, request: Request, pk: UUID) -> JobAnswer:
        return JobAnswer.of(self._find(pk))

    def destroy(self, request: Request, pk: UUID) -> None:
        """Cancel it."""
        Job.objects.filter(pk=self._find(pk).pk).unfinished().update(state=Job.State.CANCELLED)

    @action(detail=True)
    def file(self, request: Request, pk: UUID) -> HttpResponse:
        job = self._find(pk)
        if not job.file_name:
            raise Http404
        return attachment(bytes(job.file_content), job.file_type, job.file_name)

    def _find(self, pk: UUID) -> Job:
        jobs = Job.objects.filter(owner_id=self.request.user.pk or 0)
        jobs.fail_the_abandoned()
        return get_object_or_404(jobs.defer("arguments", "file_content"), pk=pk)


router = routers.SimpleRouter(use_regex_path=False)
router.register("jobs", Jobs, "job")
urlpatterns = router.urls
