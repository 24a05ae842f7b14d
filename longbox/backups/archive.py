"""Writes and restores the backup file."""

import shutil
import tempfile
import zlib
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.db import DatabaseError

from longbox.backups import databases
from longbox.runtime.environment import FORMER_KEYS_FILE
from rules.core.wording import Refusal, same

FORMAT = 1
MANIFEST = "longbox.json"
DATABASE = "database.sqlite3"
IMAGES = "images"


class Manifest(msgspec.Struct):
    format: int
    # Sessions are signed with these, and a guest has nothing but a session.
    secret_keys: list[str]


def safety_copy_path(occasion: str, suffix: str) -> Path:
    folder = settings.HOME / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"before-{occasion}-{datetime.now():%Y%m%d-%H%M%S-%f}{suffix}"


def back_up(path: Path, *, images: bool = True) -> None:
    if path.exists() and not _is_backup(path):
        raise Refusal(same(f"{path} exists and is not a Longbox backup. Choose another name."))
    if not path.parent.is_dir():
        raise Refusal(same(f"There is no folder {path.parent}."))
    manifest = Manifest(FORMAT, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft, database = Path(folder, "draft.zip"), Path(folder, DATABASE)
        databases.snapshot(database)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, msgspec.json.encode(manifest))
            archive.write(database, DATABASE)
            for image in settings.MEDIA_ROOT.rglob("*.*") if images else ():
                name = Path(IMAGES, image.relative_to(settings.MEDIA_ROOT))
                archive.write(image, name, ZIP_STORED)
        draft.chmod(0o600)
        draft.replace(path)


def restore(path: Path) -> Path:
    """Replace everything stored. Returns a backup of what was there."""
    with tempfile.TemporaryDirectory(dir=settings.HOME) as name:
        folder = Path(name)
        manifest = _unpack(path, folder)
        before = safety_copy_path("restore", ".zip")
        back_up(before, images=False)  # pictures are only ever added to
        if (folder / IMAGES).exists():
            shutil.copytree(folder / IMAGES, settings.MEDIA_ROOT, dirs_exist_ok=True)
        try:
            databases.load(folder / DATABASE)
        except DatabaseError as error:
            raise Refusal(same(f"Nothing was restored from {path}: {error}")) from error
    keys = {*manifest.secret_keys, *settings.SECRET_KEY_FALLBACKS} - {settings.SECRET_KEY}
    (settings.HOME / FORMER_KEYS_FILE).touch(0o600)
    (settings.HOME / FORMER_KEYS_FILE).write_text("\n".join(sorted(keys)))
    return before


def _is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except BadZipFile:
        return not path.stat().st_size  # an empty file, as `mktemp` leaves, holds nothing to lose


def _unpack(path: Path, folder: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            if manifest.format > FORMAT:
                raise Refusal(same(databases.FROM_THE_FUTURE))
            if not archive.getinfo(DATABASE).file_size:
                raise BadZipFile
            archive.extractall(folder)
    except (BadZipFile, KeyError, zlib.error, msgspec.DecodeError) as error:
        raise Refusal(same(f"{path} is not a Longbox backup, or is damaged.")) from error
    return manifest
