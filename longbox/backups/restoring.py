"""Replaces everything stored with a backup, whatever state the site is in."""

import shutil
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

from longbox.accounts import sessions
from longbox.backups import archive, databases, safety_copies
from longbox.backups.archive import Manifest
from longbox.runtime.environment import add_former_secret_keys
from longbox.runtime.scratch import scratch_folder
from longbox.runtime.setup import prepare
from rules.core.wording import Refusal


def restore(path: Path) -> Path | None:
    """Returns where what was there has been kept, unless there was nothing."""
    with scratch_folder() as folder:
        manifest = archive.unpack(path, folder)
        with databases.opened(folder / archive.DATABASE):
            is_sound = connection.vendor != "sqlite" or not databases.fault_of(_live_file())
            kept = safety_copies.new_path("restore", ".zip") if is_sound else _set_aside()
            prepare()
            if (folder / archive.IMAGES).exists():
                shutil.copytree(folder / archive.IMAGES, settings.MEDIA_ROOT, dirs_exist_ok=True)
            try:
                # One lock over both, so that no save falls between the copy and the restore.
                with databases.writers_waiting():
                    if is_sound and kept:
                        archive.write(kept, Manifest.of_this_site(), images=False)
                    databases.load_opened()
                    sessions.adopt(manifest.secret_keys)
            except DatabaseError as error:
                raise Refusal(f"Nothing was restored from {path}: {error}") from error
    add_former_secret_keys(settings.HOME, {*manifest.secret_keys} - {settings.SECRET_KEY})
    prepare()  # an older backup has older practice cards
    return kept


def _live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _set_aside() -> Path | None:
    """Move a damaged database out of the way, with its log. A running site then reconnects."""
    connection.close()
    live = _live_file()
    if not (files := sorted(live.parent.glob(f"{live.name}*"), reverse=True)):
        return None
    folder = safety_copies.new_path("repair", "")
    folder.mkdir()
    try:
        for file in files:
            file.rename(folder / file.name)
    except PermissionError as error:  # Windows moves no file that is open
        raise Refusal("The database is damaged and in use. Stop the site first.") from error
    return folder
