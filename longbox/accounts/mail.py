"""Sends mail, and keeps the last failure for the owner to see."""

from collections.abc import Sequence

from django.core.cache import cache
from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.utils import timezone

FAILURE = "mail-failure"
SHOWN_FOR = 30 * 24 * 3600  # seconds


class Backend(smtp.EmailBackend):
    """Whoever asked for a reset is not told: that would say which addresses have accounts."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        try:
            sent = super().send_messages(email_messages)
        except OSError as error:  # as all of smtplib's are
            cache.set(FAILURE, f"{timezone.now():%Y-%m-%d %H:%M} UTC, {error}", SHOWN_FOR)
            raise
        cache.delete(FAILURE)
        return sent


def last_failure() -> str:
    return str(cache.get(FAILURE, ""))
