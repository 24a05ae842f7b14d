"""Works out which format a text is in, and reads its decks."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path

from django.utils.translation import gettext as _
from msgspec import structs

from decks import limits
from decks.formats.base import Draft, Format, Picks, Unread
from decks.formats.registry import formats_of
from decks.judging.restrictions import problems_of
from longbox.spreadsheets.files import as_text, check_text, open_file
from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.wording import EN, Refusal, Text, mention, same

FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a list that was copied from a chat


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

    @property
    def notes_to_keep(self) -> str:
        """The unread lines go into a stored deck's notes, so that none is lost."""
        lines = [f"    {line.text}" for line in self.unread]
        heading = _("These lines of the list were not read:")
        unread = "\n".join([heading, "", *lines]) if lines else ""
        return "\n\n".join(filter(None, (unread, self.description)))

    def with_options(self, options: Mapping[str, str], pool: Pool) -> "ReadList":
        """Judged again, as if the list had given these options."""
        if not options:
            return self
        deck = structs.replace(self.deck, options={**self.deck.options, **options})
        outdated = problems_of(self.deck, pool)
        of_reading = [problem for problem in self.problems if problem not in outdated]
        return replace(self, deck=deck, problems=[*of_reading, *problems_of(deck, pool)])


def text_of_file(content: bytes) -> tuple[str, list[str]]:
    """The list in a file, and notes on what a workbook holds besides."""
    return as_text(open_file(content, limits.LIST_BYTES))


def unwrapped(text: str) -> str:
    return FENCE.sub("", "\n".join(text.removeprefix("\ufeff").splitlines()))


def read_decks(path: Path, game: Game, pool: Pool, *, download: bool = False) -> list[ReadList]:
    try:
        with path.open("rb") as file:
            content = file.read(limits.LIST_BYTES + 1)
    except OSError as error:
        raise Refusal(
            _("Cannot open %(path)s: %(why)s.") % {"path": path, "why": error.strerror}
        ) from error
    return decks_in(content, game, pool, download=download)


def decks_in(content: bytes, game: Game, pool: Pool, *, download: bool = False) -> list[ReadList]:
    text, notes = text_of_file(content)
    decks = read_lists(text, game, pool, download=download)
    decks[0].notes.extend(map(same, notes))
    return decks


def read_file(path: Path, game: Game, pool: Pool) -> ReadList:
    return one_of(read_decks(path, game, pool))


def read_whole(path: Path, game: Game, pool: Pool) -> Deck:
    """For a command to which a deck with a line missing must not pass for the whole."""
    read = read_file(path, game, pool)
    for problem in read.problems:
        if problem.code in ("unread_line", "unknown_card"):
            raise Refusal(f"{path}: {pool.say(problem.message, EN)}")
    return read.deck


def read_list(text: str, game: Game, pool: Pool) -> ReadList:
    return one_of(read_lists(text, game, pool))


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
    text = unwrapped(check_text(text))
    if not (body := text.strip()):
        raise Refusal(_("The list is empty."))
    found = next(each for each in formats_of(game) if each.recognises(body))
    if found.is_link:
        if not download:
            raise LinkNotFollowed(
                _("Links are not downloaded here. Give the list itself, or use the import page.")
            )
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
    problems = [*map(_problem, unread), *problems_of(deck, pool), *draft.warnings]
    return ReadList(
        found, deck, draft.description, draft.tags, unread, notes, problems, draft.as_written, asked
    )


def _problem(line: Unread) -> Problem:
    cards = () if line.setting else tuple(line.candidates)
    names = ", ".join([f"{mention(key)} ({key})" for key in cards] or line.candidates)
    said = {"number": line.number, "text": limits.one_line(line.text)}
    sentences = (
        _("Line %(number)d was not read: “%(text)s”.") % said,
        line.why,
        names and _("It may be %s.") % names,
    )
    return Problem("unread_line", same(" ".join(filter(None, sentences))), cards)
