"""The link that `start` prints."""

from datetime import timedelta

from django.conf import settings
from django.core import signing

from longbox.accounts.models import User

RESERVED_NAME = "owner"


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="owner-link", sep=".", fallback_keys=[])


def the_owner() -> User:
    owner = User.objects.filter(is_superuser=True).order_by("pk").first()
    return owner or User.objects.create_superuser(RESERVED_NAME)


def sign_in_path() -> str:
    # Spelt out, because `reverse` would import every view into the process that starts the server.
    return f"/account/owner/{_signer().sign(str(the_owner().pk))}/"


def owner_of_link(token: str) -> User | None:
    # A hosted site's link ends up in logs, so it does not last.
    lifetime = timedelta(hours=1) if settings.HOSTED else timedelta(days=7)
    try:
        key = _signer().unsign(token, max_age=lifetime)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=key, is_superuser=True, is_active=True).first()
