"""Makes a backup, but never in place of one that holds what this one would not."""

from pathlib import Path

from django.conf import settings
from django.db import connection

from longbox.backups import archive
from longbox.backups.archive import Manifest
from longbox.runtime.setup import prepare
from rules.core.wording import Refusal

ADVICE = "Check LONGBOX_HOME and DATABASE_URL"


def back_up(path: Path) -> Manifest:
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    if not connection.introspection.table_names():
        raise Refusal(f"There is no site in {settings.HOME} to back up. {ADVICE}.")
    prepare()
    manifest = Manifest.of_this_site()
    is_taken = path.exists() and path.stat().st_size  # `mktemp` leaves an empty file
    if is_taken and (reason := _why_to_keep(archive.manifest_of(path), manifest)):
        raise Refusal(f"{path} was left as it is. {reason}, or choose another name.")
    archive.write(path, manifest, images=True)
    return manifest


def _why_to_keep(old: Manifest | None, new: Manifest) -> str:
    if old is None:
        return "It is not a Longbox backup. Move it"
    if not {*old.secret_keys} & {*new.secret_keys}:
        return f"It is the backup of another site than the one in {settings.HOME}. {ADVICE}"
    if not new.counts and old.counts != {}:
        return f"The site in {settings.HOME} is empty. {ADVICE}"
    return ""
