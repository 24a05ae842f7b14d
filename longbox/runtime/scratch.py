"""Work in progress. A folder that a killed process left behind goes within a day."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import get_ident

from django.conf import settings

PREFIX = ".longbox-scratch-"
ABANDONED_AFTER = 12 * 3600  # seconds: longer than any work, and shorter than from night to night


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """In the home folder, unless what is made there must be renamed into another."""
    forget_abandoned(parent)
    with TemporaryDirectory(prefix=PREFIX, dir=parent or settings.HOME) as name:
        yield Path(name)


def forget_abandoned(parent: Path | None = None) -> None:
    for folder in (parent or settings.HOME).glob(f"{PREFIX}*"):
        with suppress(OSError):  # another process, or another user, has it
            if folder.stat().st_mtime < time.time() - ABANDONED_AFTER:
                shutil.rmtree(folder)


def write_whole(path: Path, content: bytes) -> None:
    """Whoever reads the file finds all of the old content or all of the new."""
    draft = path.with_name(f"{path.name}.{os.getpid()}-{get_ident()}.part")
    draft.write_bytes(content)
    draft.replace(path)
