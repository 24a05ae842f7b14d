"""The link that `start` prints."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.db.models import QuerySet

from longbox.accounts.models import User

USUAL_NAME = "owner"


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="owner-link", sep=".", fallback_keys=[])


def owners() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True)


def the_owner() -> User:
    """Whoever runs `start` gets in, even after the admin has demoted or disabled every owner."""
    if owner := owners().order_by("pk").first():
        return owner
    is_taken = User.objects.filter(username__iexact=USUAL_NAME).exists()
    name = f"{USUAL_NAME}-{secrets.token_hex(3)}" if is_taken else USUAL_NAME
    return User.objects.create_superuser(name)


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
    return owners().filter(pk=key).first()
