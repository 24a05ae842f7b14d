from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext, gettext_lazy
from rest_framework.authtoken.models import Token


class User(AbstractUser):
    """The owner is the first superuser. A guest is an account that has no name or password yet."""

    is_guest = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_username_in_any_case",
                violation_error_message=gettext_lazy("That name is taken."),
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new password shuts out whoever had the old one, so the API token goes too."""
        has_new_password = getattr(self, "_password", None) is not None
        super().save(*args, **kwargs)
        if has_new_password:
            Token.objects.filter(user=self).delete()

    @property
    def display_name(self) -> str:
        return gettext("Guest") if self.is_guest else self.username

    def session_hash_under(self, secret: str) -> str:
        return str(self._get_session_auth_hash(secret))  # type: ignore[attr-defined]

    def lock(self) -> None:
        """Until the transaction ends, so that two requests at once meet a limit in turn."""
        User.objects.select_for_update().get(pk=self.pk)
