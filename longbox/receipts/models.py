from django.conf import settings
from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """What a request was answered. It has no status while the request is being carried out."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    signed_in = models.CharField(max_length=64, blank=True)  # the browser that it signed in
    status = models.PositiveSmallIntegerField(null=True)
    headers = models.JSONField(default=dict)
    content = models.BinaryField(null=True)  # none if it was too large to keep
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.fingerprint
