"""Finds the formats, and works out which of them a text is in."""

import pkgutil
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from importlib import import_module
from pathlib import Path

from django.utils.text import slugify
from django.utils.translation import gettext as _

from decks import formats, limits
from decks.formats.base import Draft, Format, Picks, Unread
from longbox.spreadsheets.files import as_text, check_text, open_file
from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.wording import EN, ZH, Refusal, Text, listed, mention, same

FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a list that was copied from a chat

EMPTY = Text("The list is empty.", "列表是空的。")
NO_FILE = Text("Cannot open {path}: {why}.", "无法打开{path}：{why}。")
NO_FORMAT = Text("There is no format “{key}”. Try {known}.", "没有“{key}”格式。可选：{known}。")
NO_DOWNLOAD = Text(
    "Links are not downloaded here. Give the list itself, or use the import page.",
    "此处不会下载链接。请直接提供列表，或使用导入页面。",
)


class LinkNotFollowed(Refusal):
    pass


@dataclass(frozen=True)
class ReadList:
    """What came of reading a list."""

    format: Format
    deck: Deck
    description: str
    tags: list[str]
    unread: list[Unread]
    notes: list[Text]
    problems: list[Problem]
    as_written: bool
    questions: dict[str, Unread]  # by id: the unread lines, and those that an answer settled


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


def text_of_file(content: bytes) -> tuple[str, list[str]]:
    """The list in a file, and notes on what a workbook holds besides."""
    return as_text(open_file(content, limits.LIST_BYTES))


def read_decks(path: Path, game: Game, pool: Pool, *, download: bool = False) -> list[ReadList]:
    try:
        with path.open("rb") as file:
            text, notes = text_of_file(file.read(limits.LIST_BYTES + 1))
    except OSError as error:
        raise Refusal(NO_FILE.format(path=path, why=error.strerror)) from error
    decks = read_lists(text, game, pool, download=download)
    decks[0].notes.extend(map(same, notes))
    return decks


def read_file(path: Path, game: Game, pool: Pool) -> ReadList:
    return one_of(read_decks(path, game, pool))


def read_list(text: str, game: Game, pool: Pool, *, download: bool = False) -> ReadList:
    return one_of(read_lists(text, game, pool, download=download))


def one_of(decks: list[ReadList], name: str = "") -> ReadList:
    """A file's only deck, or the one that has this name."""
    chosen = [read for read in decks if name and read.deck.name == name] or decks
    if len(chosen) > 1:
        names = ", ".join(f"“{read.deck.name}”" for read in decks)
        raise Refusal(_("This file holds several decks: %s. Take them one at a time.") % names)
    return chosen[0]


def read_lists(
    text: str,
    game: Game,
    pool: Pool,
    *,
    download: bool = False,
    answers: Mapping[str, str] | None = None,
) -> list[ReadList]:
    """The decks in a text of any format. Only with `download` is a link ever followed.

    `answers` has a candidate for some of the questions, each then read as if it had been typed.
    """
    limits.check_list(text)
    text = FENCE.sub("", "\n".join(check_text(text).removeprefix("\ufeff").splitlines()))
    if not (body := text.strip()):
        raise Refusal(EMPTY)
    found = next(each for each in formats_of(game) if each.recognises(body))
    if found.is_link:
        if not download:
            raise LinkNotFollowed(NO_DOWNLOAD)
        return read_lists(found.download(body), game, pool, answers=answers)

    def drafts(picks: Picks) -> list[Draft]:
        draft = Draft(game, pool, picks)
        found.read(text if found.has_lines else body, draft)
        return [draft, *draft.others]

    read = drafts({})
    questions = [_questions(draft) for draft in read]
    picks = {
        (line.number, line.text): answers[id_]
        for asked in questions
        for id_, line in asked.items()
        if answers and answers.get(id_) in line.candidates
    }
    read = drafts(picks) if picks else read
    return [_finished(found, *each) for each in zip(read, questions, strict=True)]


def _questions(draft: Draft) -> dict[str, Unread]:
    """A line's id comes from its words, so that an answer outlasts edits to other lines."""
    seen: Counter[str] = Counter()
    questions = {}
    for line in sorted(draft.unread, key=lambda line: line.number):
        seen[line.text] += 1
        words = repr((draft.place, line.text, seen[line.text]))
        questions[f"line-{blake2b(words.encode(), digest_size=6).hexdigest()}"] = line
    return questions


def _finished(found: Format, draft: Draft, asked: dict[str, Unread]) -> ReadList:
    game, pool = draft.game, draft.pool
    unread = sorted(draft.unread, key=lambda line: line.number)
    # An answer may settle other lines too, as a hero does its own cards, or put one in doubt.
    places = {(line.number, line.text) for line in unread} | draft.picks.keys()
    asked = _questions(draft) | asked
    asked = {id_: line for id_, line in asked.items() if (line.number, line.text) in places}
    asked = dict(sorted(asked.items(), key=lambda question: question[1].number))
    if len(limits.one_line(draft.name, len(draft.name))) > limits.NAME_LENGTH:
        draft.note(_("The name was cut to %d characters.") % limits.NAME_LENGTH)
    draft.name = limits.one_line(draft.name)
    deck, notes = draft.deck(), [*draft.notes]
    limits.check_deck(deck)
    if not draft.as_written:
        deck, additions = game.construction.fill(deck, pool)
        notes = [*notes, *additions]
    problems = [*map(_problem, unread), *game.construction.problems(deck, pool), *draft.warnings]
    return ReadList(
        found, deck, draft.description, draft.tags, unread, notes, problems, draft.as_written, asked
    )


def _problem(line: Unread) -> Problem:
    cards = () if line.setting else line.candidates
    names = ", ".join([f"{mention(key)} ({key})" for key in cards] or line.candidates)
    said = {"number": line.number, "text": limits.one_line(line.text)}
    sentences = (
        _("Line %(number)d was not read: “%(text)s”.") % said,
        line.why,
        names and _("It may be %s.") % names,
    )
    return Problem("unread_line", same(" ".join(filter(None, sentences))), cards)
