"""Everything that one user has stored, as a zip file."""

from io import BytesIO
from typing import cast
from zipfile import ZIP_DEFLATED, ZipFile

from django.dispatch import Signal

from longbox.accounts.models import User
from longbox.api.json import encode

# Sent with `user`. Each receiver returns its part, as {file name: bytes}.
exporting = Signal()


def archive_of(user: User) -> BytesIO:
    account = {"username": user.username, "email": user.email, "joined": user.date_joined}
    files = {"account.json": encode(account)}
    for _, part in exporting.send(sender=User, user=user):
        files.update(cast(dict[str, bytes], part))
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    content.seek(0)
    return content
