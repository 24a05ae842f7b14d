"""Fetches the publisher's list, page by page, and the community file."""

import time
from pathlib import Path
from typing import Any

import msgspec

from cards.sources.fetching import Fetcher, in_megabytes
from cards.sources.files import decode_json, skipped
from cards.sources.hero_rush.records import (
    CHINESE_FILE,
    COMMUNITY_FILE,
    ENGLISH_FILE,
    CommunityFile,
)
from longbox.jobs.progress import Progress
from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text

LIST_URL = "https://server.marvelherorush.com/marvel/card/list"
COMMUNITY_URL = (
    "https://raw.githubusercontent.com/Testrunner-DC/Hero-Rush/"
    "15fb7ba3ce899e6490bb5bc403ac7745b91a599f/public/cards.json"
)
# The list's order is unstable, so a record can fall between two pages. Another pass, with the
# page breaks elsewhere, picks it up.
PAGE_SIZES = (100, 70, 90)
MAX_PAGES = 500
PAUSE_SECONDS = 0.4
COMMUNITY_ATTEMPTS = 2  # where GitHub is blocked, each one takes its full time

Records = list[Any]


class Page(msgspec.Struct):
    records: Records | None = msgspec.field(name="list")
    total: int


def download(folder: Path, progress: Progress) -> list[Text]:
    with Fetcher() as web:
        for name, language, doing in (
            (ENGLISH_FILE, "en", bilingual("Downloading the English cards")),
            (CHINESE_FILE, "zh-CN", bilingual("Downloading the Chinese cards")),
        ):
            records = _whole_list(web, language, progress, doing)
            (folder / name).write_bytes(msgspec.json.encode(records))
        step = bilingual("Downloading the community’s Chinese text")
        web.attempts = COMMUNITY_ATTEMPTS
        try:
            content = web.get(COMMUNITY_URL, in_megabytes(progress, step))
            decode_json(content, CommunityFile, COMMUNITY_URL)
        except Refusal as refusal:
            return [skipped(COMMUNITY_FILE, refusal.text)]
        (folder / COMMUNITY_FILE).write_bytes(content)
        return []


def _whole_list(web: Fetcher, language: str, progress: Progress, doing: Text) -> Records:
    found: dict[str, Any] = {}
    page = Page([], 0)

    def report(*unused: object) -> None:
        progress(min(len(found), page.total), page.total, doing)

    for size in PAGE_SIZES:
        received = 0
        for number in range(1, MAX_PAGES + 1):
            content = web.get(LIST_URL, report, page=number, page_size=size, language=language)
            page = decode_json(content, Page, LIST_URL)
            records = page.records or []
            found |= {str((isinstance(r, dict) and r.get("id")) or r): r for r in records}
            if len(found) >= page.total:
                return list(found.values())
            received += len(records)
            if not records or received > page.total + size:
                break
            time.sleep(PAUSE_SECONDS)
    counts = {"language": language, "found": len(found), "total": page.total}
    fault = bilingual(
        "The publisher’s list (%(language)s) gave %(found)d of its %(total)d records. "
        "Try again later.",
        **counts,
    )
    raise Refusal(fault)
