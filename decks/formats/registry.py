"""Finds the formats, and works out which of them a text is in."""

import pkgutil
import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from django.utils.text import slugify

from decks import formats, limits
from decks.formats.base import Draft, Format, Unread
from longbox.web.errors import TooLarge
from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.wording import EN, ZH, Refusal, Text, listed, mention

FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a list that was copied from a chat

EMPTY = Text("The list is empty.", "列表是空的。")
NOT_TEXT = Text(
    "This file is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”) and try again.",
    "该文件不是 UTF-8 文本。请另存为 UTF-8（Excel 中选“CSV UTF-8”）后重试。",
)
NO_FILE = Text("Cannot open {path}: {why}.", "无法打开{path}：{why}。")
NO_FORMAT = Text("There is no format “{key}”. Try {known}.", "没有“{key}”格式。可选：{known}。")
NO_DOWNLOAD = Text(
    "Links are not downloaded here. Give the list itself, or use the import page.",
    "此处不会下载链接。请直接提供列表，或使用导入页面。",
)
UNREAD = Text("Line {number} was not read: “{text}”.", "第{number}行未能识别：“{text}”。")
UNREAD_NEAR = Text(
    "Line {number} was not read: “{text}”. It may be {cards}.",
    "第{number}行未能识别：“{text}”。可能是{cards}。",
)


class LinkNotFollowed(Refusal):
    pass


@dataclass(frozen=True)
class ReadList:
    """What came of reading a list."""

    format: Format
    deck: Deck
    description: str
    unread: list[Unread]
    notes: list[Text]
    problems: list[Problem]
    as_written: bool


@cache
def all_formats() -> tuple[Format, ...]:
    names = (f"{formats.__name__}.{found.name}" for found in pkgutil.iter_modules(formats.__path__))
    found = (each for name in names for each in getattr(import_module(name), "FORMATS", ()))
    return tuple(sorted(found, key=lambda each: each.order))


def formats_of(game: Game) -> list[Format]:
    return [each for each in all_formats() if not each.games or game.slug in each.games]


def format_named(game: Game, key: str) -> Format:
    """A format that the game's decks can be written in."""
    known = {each.key: each for each in formats_of(game) if each.writes}
    if key not in known:
        raise Refusal(NO_FORMAT.format(key=key, known=listed(known)))
    return known[key]


def write_deck(target: Format, deck: Deck, game: Game, pool: Pool, language: str) -> bytes:
    try:
        written = target.write(deck, game, pool, language)
    except Refusal as refusal:
        refusal.text = with_names(refusal.text, pool)
        raise
    return written.encode() if isinstance(written, str) else written


def file_name(deck: Deck, target: Format) -> str:
    """Letters, digits and hyphens in any script, so that a name can never be a path."""
    stem = slugify(deck.name.replace("|", " ").replace("/", " "), allow_unicode=True)
    return f"{stem[:60] or 'deck'}.{target.extension}"


def with_names(text: Text, pool: Pool) -> Text:
    """For a refusal, which is shown where no catalogue is at hand."""
    return Text(pool.say(text, EN), pool.say(text, ZH))


def decode(content: bytes) -> str:
    if len(content) > limits.LIST_BYTES:
        raise TooLarge(limits.TOO_LONG)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal(NOT_TEXT) from error


def read_file(path: Path, game: Game, pool: Pool, *, download: bool = False) -> ReadList:
    try:
        with path.open("rb") as file:
            content = file.read(limits.LIST_BYTES + 1)
    except OSError as error:
        raise Refusal(NO_FILE.format(path=path, why=error.strerror)) from error
    return read_list(decode(content), game, pool, download=download)


def read_list(text: str, game: Game, pool: Pool, *, download: bool = False) -> ReadList:
    """Read a list in any format. Only with `download` is a link ever followed."""
    limits.check_list(text)
    if "\0" in text:
        raise Refusal(NOT_TEXT)
    text = FENCE.sub("", "\n".join(text.removeprefix("\ufeff").splitlines()))
    body = text.strip()
    if not body:
        raise Refusal(EMPTY)
    found = next(each for each in formats_of(game) if each.recognises(body))
    if found.is_link:
        if not download:
            raise LinkNotFollowed(NO_DOWNLOAD)
        return read_list(found.download(body), game, pool)

    draft = Draft(game, pool)
    found.read(body, draft)
    draft.name = limits.one_line(draft.name)
    deck, notes = draft.deck(), [*draft.notes]
    limits.check_deck(deck)
    if not draft.as_written:
        deck, additions = game.construction.fill(deck, pool)
        notes = [*notes, *additions]
    blank_lines = text[: text.index(body[0])].count("\n")
    unread = [line._replace(number=line.number + blank_lines) for line in draft.unread]
    problems = [*map(_problem, unread), *game.construction.problems(deck, pool), *draft.warnings]
    return ReadList(found, deck, draft.description, unread, notes, problems, draft.as_written)


def _problem(line: Unread) -> Problem:
    cards = listed(f"{mention(key)} ({key})" for key in line.candidates)
    message = (UNREAD_NEAR if line.candidates else UNREAD).format(
        number=line.number, text=limits.one_line(line.text), cards=cards
    )
    return Problem("unread_line", message, line.candidates)
