"""The backup file. Nothing takes a name, or leaves the file, before it has been checked."""

import os
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings

from longbox.backups import databases
from longbox.runtime.scratch import scratch_folder
from rules.core.wording import Refusal

FORMAT = 1
MANIFEST = "longbox.json"
DATABASE = "database.sqlite3"
IMAGES = "images"
UNREADABLE = (BadZipFile, KeyError, EOFError, zlib.error, msgspec.DecodeError)


class Manifest(msgspec.Struct):
    format: int
    # Sessions are signed with these. They also tell one site's backups from another's.
    secret_keys: list[str]
    counts: dict[str, int] | None = None  # of what people own; the first backups do not say

    @classmethod
    def of_this_site(cls) -> "Manifest":
        keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        return cls(FORMAT, keys, databases.count_belongings())


def write(path: Path, manifest: Manifest, *, images: bool) -> None:
    with scratch_folder(path.parent) as folder:
        draft, database = folder / "draft.zip", folder / DATABASE
        databases.snapshot(database)
        if fault := databases.fault_of(database):
            raise Refusal(f"The database is damaged ({fault}), so {path} was not written.")
        with draft.open("w+b") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as new:
                new.writestr(MANIFEST, msgspec.json.encode(manifest))
                new.write(database, DATABASE)
                for image in settings.MEDIA_ROOT.rglob("*.webp") if images else ():
                    name = Path(IMAGES, image.relative_to(settings.MEDIA_ROOT))
                    new.write(image, name, ZIP_STORED)
            file.flush()
            os.fsync(file.fileno())
        if not _reads_back(draft):
            raise Refusal(f"The backup could not be read back, so {path} was not written.")
        draft.chmod(0o600)
        draft.replace(path)


def manifest_of(path: Path) -> Manifest | None:
    try:
        with ZipFile(path) as archive:
            return msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
    except UNREADABLE:
        return None


def unpack(path: Path, folder: Path) -> Manifest:
    damaged = Refusal(f"{path} is not a Longbox backup, or is damaged.")
    if (manifest := manifest_of(path)) is None:
        raise damaged
    if manifest.format > FORMAT:
        raise Refusal(databases.FROM_THE_FUTURE)
    try:
        with ZipFile(path) as archive:
            archive.extractall(folder)
    except UNREADABLE as error:
        raise damaged from error
    if databases.fault_of(folder / DATABASE):
        raise damaged
    return manifest


def _reads_back(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return archive.testzip() is None
    except UNREADABLE:
        return False
