"""Whether the site can read what it has stored, and store more."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from weakref import WeakKeyDictionary

from django.conf import settings
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext as _

LEAST_FREE_BYTES = 16 * 2**20

_files: WeakKeyDictionary[BaseDatabaseWrapper, tuple[str, int]] = WeakKeyDictionary()


def fault() -> str:
    if not _can_write(settings.HOME):
        return _("The server's disk is full or cannot be written to.")
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT max(id) FROM django_migrations")
    except DatabaseError:
        return _("The database cannot be read.")
    return ""


def note_file(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.vendor == "sqlite":
        name = str(connection.settings_dict["NAME"])
        _files[connection] = name, _identity(name)


def leave_replaced_file(**signal: Any) -> None:
    """`restore` sets a damaged database aside, where an open connection would go on using it."""
    database = connections["default"]
    if (opened := _files.get(database)) and opened[1] != _identity(opened[0]):
        database.close()


def _identity(name: str) -> int:
    try:
        return os.stat(name).st_ino  # noqa: PTH116 - every request asks, and a Path costs as much
    except OSError:
        return 0


def _can_write(folder: Path) -> bool:
    try:
        with TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b".")
        return shutil.disk_usage(folder).free >= LEAST_FREE_BYTES
    except OSError:
        return False
