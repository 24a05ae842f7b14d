"""The validator's answer as the API and `longbox validate --json` give it."""

from msgspec import Struct

from decks.formats.reading import ReadList
from rules.core.cards import Pool
from rules.core.decks import Deck, Problem, is_legal


class ProblemReport(Struct):
    code: str
    severity: str
    message: str
    cards: tuple[str, ...]


class UnreadReport(Struct):
    line: int
    text: str
    count: int
    candidates: list[str]


class Verdict(Struct):
    file: str | None
    legal: bool
    deck: Deck
    problems: list[ProblemReport]
    read_as: str
    unread: list[UnreadReport]
    notes: list[str]


def report(problems: list[Problem], pool: Pool, language: str) -> list[ProblemReport]:
    return [
        ProblemReport(p.code, p.severity, pool.say(p.message, language), p.cards) for p in problems
    ]


def verdict(read: ReadList, pool: Pool, language: str, file: str | None = None) -> Verdict:
    return Verdict(
        file=file,
        legal=is_legal(read.problems),
        deck=read.deck,
        problems=report(read.problems, pool, language),
        read_as=read.format.key,
        unread=[UnreadReport(u.number, u.text, u.copies, [*u.candidates]) for u in read.unread],
        notes=[pool.say(note, language) for note in read.notes],
    )
