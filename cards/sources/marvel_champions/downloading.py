"""Fetches MarvelCDB's data as one archive, and the Chinese pack by pack."""

import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

from cards.sources.fetching import Fetcher, fetch_each, in_megabytes
from cards.sources.files import read_json, some_of, unreadable
from cards.sources.marvel_champions.records import BASE, CHINESE, Record
from longbox.jobs.progress import Progress
from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text

ARCHIVE_URL = "https://github.com/zzorba/marvelsdb-json-data/archive/refs/heads/master.zip"
CHINESE_URL = (
    "https://raw.githubusercontent.com/Knights-of-the-Found-Table/MarvelChampionsNext/"
    "d98b913fc2c7793ff6d60ca3b12618815851cb32/tools/zh/out/"
)
BACK_FACES = "zz_backfaces"
MAX_UNPACKED_BYTES = 300_000_000

PLAIN_NAME = re.compile(r"[\w-]+", re.ASCII)
# Only plain names under the archive's top folder, so that no member can land outside ours.
WANTED = re.compile(r"[^/]+/((?:translations/[\w-]+/)?(?:pack/)?[\w-]+\.json)", re.ASCII)


def download(folder: Path, progress: Progress) -> list[Text]:
    with Fetcher() as web:
        doing = bilingual("Downloading the cards")
        _unpack(web.get(ARCHIVE_URL, in_megabytes(progress, doing)), folder / BASE)
        codes = [str(p.get("code")) for p in read_json(folder / BASE / "packs.json", list[Record])]
        files = [f"{code}.json" for code in (*codes, BACK_FACES) if PLAIN_NAME.fullmatch(code)]
        (folder / CHINESE).mkdir()
        doing = bilingual("Downloading the Chinese translation")
        failed = {}
        for file, got in fetch_each(lambda f: web.find(CHINESE_URL + f), files, progress, doing):
            if isinstance(got, Refusal):
                failed[file] = got.text
            elif got is not None:
                (folder / CHINESE / file).write_bytes(got)
    if not failed:
        return []
    said = {"files": some_of(failed), "reason": next(iter(failed.values()))}
    return [bilingual("Some of the Chinese translation is missing: %(files)s. %(reason)s", **said)]


def _unpack(content: bytes, folder: Path) -> None:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise unreadable(ARCHIVE_URL, bilingual("it unpacks to more than 300 MB"))
            for name in archive.namelist():
                if found := WANTED.fullmatch(name):
                    path = folder / found[1]
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(archive.read(name))
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise unreadable(ARCHIVE_URL, error) from error
