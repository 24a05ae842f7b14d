"""Many decks read at once. One that is broken is named, and spoils no other."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _

from decks import limits
from decks.formats.archives import File
from decks.formats.reading import LinkNotFollowed, ReadList, read_lists, text_of_file
from decks.formats.splitting import lists_in
from longbox.web.errors import TooLarge
from longbox.web.language import say
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal, same


class Found(NamedTuple):
    source: str  # its file, and its place there
    read: ReadList
    suffix: str = ""  # ends the ids of its questions, since two files may have the same line


class Broken(msgspec.Struct, rename={"source": "file"}):
    source: str
    error: str


@dataclass
class Batch:
    decks: list[Found] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)


class Piece(NamedTuple):
    """The text of one list, or why there is none."""

    source: str
    text: str | Refusal
    name: str = ""  # for a deck that has none
    notes: tuple[str, ...] = ()


def pieces_of(text: str, files: Iterable[File], game: Game, pool: Pool) -> Iterator[Piece]:
    if text.strip():
        limits.check_list(text, limits.IMPORT_LINES)
        yield from _cut(Piece(_("The pasted text"), text), lists_in(text, game, pool))
    for name, content in files:
        try:
            if isinstance(content, Refusal):
                raise content
            text, notes = text_of_file(content)
            limits.check_list(text, limits.IMPORT_LINES)
        except Refusal as refusal:
            yield Piece(name, refusal)
        else:
            whole = Piece(name, text, PurePosixPath(name).stem, (*notes,))
            yield from _cut(whole, lists_in(text, game, pool))


def _cut(whole: Piece, texts: list[str]) -> Iterator[Piece]:
    if len(texts) == 1:
        yield whole._replace(text=texts[0])
        return
    for number, text in enumerate(texts, 1):
        source = _("%(source)s, list %(number)d") % {"source": whole.source, "number": number}
        yield Piece(source, text, whole.name and f"{whole.name} {number}", whole.notes)


def read_batch(
    pieces: Iterable[Piece], game: Game, pool: Pool, answers: Mapping[str, str]
) -> Batch:
    batch, lines, unread = Batch(), 0, 0
    for number, piece in enumerate(pieces):
        suffix = f"-{number}"
        own = {k.removesuffix(suffix): v for k, v in answers.items() if k.endswith(suffix)}
        try:
            if isinstance(piece.text, Refusal):
                raise piece.text
            lines += len(piece.text.splitlines())
            decks = read_lists(piece.text, game, pool, answers=own)
        except LinkNotFollowed:
            batch.broken.append(Broken(piece.source, _("A link is imported only by itself.")))
        except Refusal as refusal:
            batch.broken.append(Broken(piece.source, say(refusal.text)))
        else:
            decks[0].notes.extend(map(same, piece.notes))
            for read in decks:
                unread += len(read.unread)
                _add(batch, Found(piece.source, read, suffix), piece.name, game)
        if len(batch.decks) + len(batch.broken) > limits.IMPORT_DECKS:
            raise limits.too_many_decks()
        if lines > limits.IMPORT_LINES or unread > limits.LIST_LINES:
            raise TooLarge(_("An import can have at most 50,000 lines, 5,000 of them unread."))
    return batch


def _add(batch: Batch, found: Found, name: str, game: Game) -> None:
    read = found.read
    read.deck.name = read.deck.name or limits.one_line(name)
    try:
        limits.checked_notes(read.notes_to_keep)
        limits.checked_tags(read.tags)
        if not (read.as_written or read.deck.size(game.construction.sections[0].key)):
            raise Refusal(_("No card was read. Import it by itself to see why."))
    except Refusal as refusal:
        source = f"{found.source} ({read.deck.name})" if read.deck.name != name else found.source
        batch.broken.append(Broken(source, say(refusal.text)))
    else:
        batch.decks.append(found)
