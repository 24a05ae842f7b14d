"""Fetches MarvelCDB's data as one archive, and the Chinese pack by pack."""

import re
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

from cards.sources.fetching import Fetcher
from cards.sources.files import UNREADABLE, read_json
from cards.sources.marvel_champions.records import BASE, CHINESE, Record
from longbox.jobs.progress import Progress
from rules.core.wording import Refusal, Text

ARCHIVE_URL = "https://github.com/zzorba/marvelsdb-json-data/archive/refs/heads/master.zip"
CHINESE_URL = (
    "https://raw.githubusercontent.com/Knights-of-the-Found-Table/MarvelChampionsNext/"
    "d98b913fc2c7793ff6d60ca3b12618815851cb32/tools/zh/out/"
)
BACK_FACES = "zz_backfaces"
CONNECTIONS = 4
MAX_UNPACKED_BYTES = 300_000_000

PLAIN_NAME = re.compile(r"[\w-]+", re.ASCII)
# Only plain names under the archive's top folder, so that no member can land outside ours.
WANTED = re.compile(r"[^/]+/((?:translations/[\w-]+/)?(?:pack/)?[\w-]+\.json)", re.ASCII)

CARDS = Text("Downloading the cards", "正在下载卡牌")
TRANSLATION = Text("Downloading the Chinese translation", "正在下载中文翻译")
TOO_LARGE = Text("it unpacks to more than 300 MB", "解压后超过 300 MB")


def download(folder: Path, progress: Progress) -> None:
    progress(0, 1, CARDS)
    with Fetcher() as web:
        _unpack(web.get(ARCHIVE_URL), folder / BASE)
        codes = [str(p.get("code")) for p in read_json(folder / BASE / "packs.json", list[Record])]
        files = [f"{code}.json" for code in (*codes, BACK_FACES) if PLAIN_NAME.fullmatch(code)]
        (folder / CHINESE).mkdir()
        with ThreadPoolExecutor(CONNECTIONS) as threads:
            contents = threads.map(web.find, (CHINESE_URL + file for file in files))
            try:
                for done, (file, content) in enumerate(zip(files, contents, strict=True), 1):
                    if content is not None:
                        (folder / CHINESE / file).write_bytes(content)
                    progress(done, len(files), TRANSLATION)
            finally:
                threads.shutdown(cancel_futures=True)


def _unpack(content: bytes, folder: Path) -> None:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Refusal(UNREADABLE.format(name=ARCHIVE_URL, reason=TOO_LARGE))
            for name in archive.namelist():
                if found := WANTED.fullmatch(name):
                    path = folder / found[1]
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(archive.read(name))
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise Refusal(UNREADABLE.format(name=ARCHIVE_URL, reason=error)) from error
