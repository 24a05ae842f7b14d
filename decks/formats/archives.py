"""The files of an import, with each zip among them unpacked within limits."""

import io
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from decks import limits
from decks.formats.reading import text_of_file
from longbox.web.errors import TooLarge
from rules.core.game import Game
from rules.core.wording import Refusal

CLUTTER = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")  # what systems leave in a folder
NAME_IS_UTF8 = 0x800


class File(NamedTuple):
    name: str
    content: bytes | Refusal  # or why it cannot be had


def is_zip(name: str | None) -> bool:
    """By its name, since a workbook is a zip too."""
    return (name or "").lower().endswith(".zip")


def unpacked(uploads: Iterable[UploadedFile], game: Game) -> Iterator[File]:
    """One at a time, so that nothing is unpacked past a limit."""
    size = 0
    for number, file in enumerate((f for each in uploads for f in _files_in(each, game)), 1):
        size += _full_size(file.content) if isinstance(file.content, bytes) else 0
        if size > limits.IMPORT_BYTES:
            raise TooLarge(_("Unzipped, an import can be at most 20 MB."))
        if number > limits.IMPORT_DECKS:
            raise limits.too_many_decks()
        yield file


def _files_in(upload: UploadedFile, game: Game) -> Iterator[File]:
    name = upload.name or ""
    if not is_zip(name):
        yield File(name, upload.read(limits.LIST_BYTES + 1))
        return
    try:
        archive = ZipFile(upload)
    except Exception:  # zipfile fails in many ways
        yield File(name, Refusal(_("This is not a zip that can be read.")))
        return
    members = [member for member in archive.infolist() if _is_wanted(member)]
    if "account.json" in archive.namelist():  # "Download all your data" has much besides decks
        members = [m for m in members if m.filename.startswith(f"decks/{game.slug}/")]
    if not members:
        yield File(name, Refusal(_("This zip holds no deck of this game.")))
    for member in members:
        yield File(f"{name}/{_name_of(member)}", _content_of(member, archive))


def _is_wanted(member: ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    is_file = bool(parts) and not member.is_dir()
    return is_file and not any(part.startswith(CLUTTER) for part in parts if part != "..")


def _name_of(member: ZipInfo) -> str:
    """Windows writes names in its own encoding, which zipfile takes for cp437."""
    if member.flag_bits & NAME_IS_UTF8 or member.filename.isascii():
        return member.filename
    try:
        return text_of_file(member.filename.encode("cp437"))[0]
    except (Refusal, UnicodeError):
        return member.filename


def _content_of(member: ZipInfo, archive: ZipFile) -> bytes | Refusal:
    if is_zip(member.filename):
        return Refusal(_("A zip inside a zip is not opened."))
    # zipfile unpacks only these two a piece at a time.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Refusal(_("It is compressed in an unusual way. Zip it again with Deflate."))
    try:
        with archive.open(member) as file:
            return file.read(limits.LIST_BYTES + 1)
    except Exception:  # zipfile and zlib each fail in many ways
        return Refusal(_("It is damaged, or has a password."))


def _full_size(content: bytes) -> int:
    """A workbook counts as what it unpacks to."""
    try:
        parts = ZipFile(io.BytesIO(content)).infolist() if content.startswith(b"PK") else []
    except Exception:  # its reader will say that it is broken
        parts = []
    return max(len(content), sum(part.file_size for part in parts))
