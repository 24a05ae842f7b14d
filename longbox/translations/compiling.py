"""Compiles the messages with Babel, so that no system gettext is needed."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

CHINESE = Path("zh_Hans/LC_MESSAGES")


def merged(locale: Path) -> "Catalog":
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    catalog = Catalog(locale="zh_Hans", fuzzy=False)
    for source in sorted((locale / CHINESE).glob("*.po")):
        with source.open("rb") as lines:
            for message in read_po(lines, locale="zh_Hans"):
                if message.id:
                    catalog[message.id] = message
    return catalog


def compile_if_stale(locale: Path) -> Path:
    target = locale / CHINESE / "django.mo"
    newest = max(source.stat().st_mtime for source in target.parent.glob("*.po"))
    if not target.exists() or target.stat().st_mtime < newest:
        from babel.messages.mofile import write_mo

        draft = target.with_name(f"{os.getpid()}.mo")
        with draft.open("wb") as output:
            write_mo(output, merged(locale))
        draft.replace(target)
    return target
