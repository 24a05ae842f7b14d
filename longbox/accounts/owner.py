"""The link that `start` prints."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.db.models import QuerySet

from longbox.accounts.models import User

USUAL_NAME = "owner"


def _signer(owner: User) -> signing.TimestampSigner:
    """Choosing a password spends a link, and so does any sign-in of an owner who has one.

    Until then the link is their only way in, and it keeps working.
    """
    used = owner.last_login if owner.has_usable_password() else ""
    salt = f"owner-link {owner.password} {used}"
    return signing.TimestampSigner(salt=salt, sep=".", fallback_keys=[])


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
    owner = the_owner()
    # Spelt out, because `reverse` would import every view into the process that starts the server.
    return f"/account/owner/{_signer(owner).sign(str(owner.pk))}/"


def owner_of_link(token: str) -> User | None:
    # A hosted site's link ends up in logs, so it does not last.
    lifetime = timedelta(hours=1) if settings.HOSTED else timedelta(days=7)
    for owner in owners():
        with suppress(signing.BadSignature):
            _signer(owner).unsign(token, max_age=lifetime)
            return owner
    return None
