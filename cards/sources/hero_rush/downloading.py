"""Fetches the publisher's list, page by page, and the community file."""

import time
from pathlib import Path
from typing import Any

import msgspec

from cards.sources.fetching import Fetcher
from cards.sources.files import decode_json
from cards.sources.hero_rush.records import CHINESE_FILE, COMMUNITY_FILE, ENGLISH_FILE
from longbox.jobs.progress import Progress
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

ENGLISH = Text("Downloading the English cards", "正在下载英文卡牌")
CHINESE = Text("Downloading the Chinese cards", "正在下载中文卡牌")
COMMUNITY = Text("Downloading the community's Chinese text", "正在下载社区整理的中文文本")
INCOMPLETE = Text(
    "The publisher's list ({language}) gave {found} of its {total} records. Try again later.",
    "官方卡表（{language}）共{total}条记录，只取得{found}条。请稍后再试。",
)

Records = list[dict[str, Any]]


class Page(msgspec.Struct):
    records: Records | None = msgspec.field(name="list")
    total: int


def download(folder: Path, progress: Progress) -> None:
    with Fetcher() as web:
        for name, language, doing in (
            (ENGLISH_FILE, "en", ENGLISH),
            (CHINESE_FILE, "zh-CN", CHINESE),
        ):
            records = _whole_list(web, language, progress, doing)
            (folder / name).write_bytes(msgspec.json.encode(records))
        progress(0, 1, COMMUNITY)
        (folder / COMMUNITY_FILE).write_bytes(web.get(COMMUNITY_URL))


def _whole_list(web: Fetcher, language: str, progress: Progress, doing: Text) -> Records:
    found: dict[str, dict[str, Any]] = {}
    progress(0, 1, doing)
    for size in PAGE_SIZES:
        received = 0
        for number in range(1, MAX_PAGES + 1):
            content = web.get(LIST_URL, page=number, page_size=size, language=language)
            page = decode_json(content, Page, LIST_URL)
            records = page.records or []
            found |= {str(record.get("id") or record): record for record in records}
            progress(min(len(found), page.total), page.total, doing)
            if found and len(found) >= page.total:
                return list(found.values())
            received += len(records)
            if not records or received > page.total + size:
                break
            time.sleep(PAUSE_SECONDS)
    raise Refusal(INCOMPLETE.format(language=language, found=len(found), total=page.total))
