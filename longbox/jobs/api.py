from io import BytesIO

from django.db.models import QuerySet
from django.http import FileResponse, Http404
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, routers, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request

from longbox.jobs.models import Job
from longbox.web.language import say


class JobSerializer(serializers.ModelSerializer[Job]):
    url = serializers.SerializerMethodField()
    message = serializers.SerializerMethodField()
    download = serializers.SerializerMethodField()

    class Meta:
        model = Job
        fields = ("id", "url", "state", "done", "total", "message", "result", "download")
        read_only_fields = fields

    def get_url(self, job: Job) -> str:
        return reverse("job-detail", args=[job.pk])

    def get_message(self, job: Job) -> str:
        return say(job.message)

    def get_download(self, job: Job) -> str | None:
        return reverse("job-file", args=[job.pk]) if job.file_name else None


class JobViewSet(mixins.RetrieveModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Job]):
    """Long work that you started. Deleting a job cancels it."""

    queryset = Job.objects.defer("arguments", "file_content")
    serializer_class = JobSerializer
    lookup_value_converter = "uuid"

    def get_queryset(self) -> QuerySet[Job]:
        jobs = self.queryset.filter(owner_id=self.request.user.pk or 0)
        jobs.fail_the_abandoned()
        return jobs

    def perform_destroy(self, instance: Job) -> None:
        Job.objects.filter(pk=instance.pk).unfinished().update(state=Job.State.CANCELLED)

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(detail=True)
    def file(self, request: Request, pk: str) -> FileResponse:
        job = self.get_object()
        if not job.file_name:
            raise Http404
        return FileResponse(
            BytesIO(job.file_content),
            as_attachment=True,
            filename=job.file_name,
            content_type=job.file_type,
        )


router = routers.SimpleRouter(use_regex_path=False)
router.register("jobs", JobViewSet)
urlpatterns = router.urls
