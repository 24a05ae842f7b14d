from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from longbox.accounts.models import User


class AnyCaseBackend(ModelBackend):
    """Phones capitalise the first letter of a name."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, *args: Any, **kwargs: Any
    ) -> User | None:
        names = User.objects.filter(username__iexact=username).values_list("username", flat=True)
        return super().authenticate(request, names.first() or username, *args, **kwargs)
