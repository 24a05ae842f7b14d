"""Keeps each card's stored reading true to its text and to the code that reads it."""

import os
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec.structs import astuple, replace

import rules
from cards import models
from cards.journal import Journal, Values, carry_out
from cards.loading import load_cards
from cards.storing.writing import without_art
from longbox.jobs.progress import Progress, unwatched
from longbox.web.language import bilingual
from rules.core.cards import Card, Face
from rules.core.game import Game

REPORT_EVERY = 50


def digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()


@cache
def reader_digest(game: Game) -> str:
    """Changes whenever the game's code does, such as on an upgrade."""
    return digest(_code_digest("core") + _code_digest(game.package))


@cache
def _code_digest(package: str) -> bytes:
    found = blake2b()
    for folder, _, names in sorted(os.walk(Path(rules.__file__).parent / package)):
        for name in sorted(name for name in names if name.endswith((".py", ".lark", ".yaml"))):
            found.update(Path(folder, name).read_bytes())
    return found.digest()


def read_changed(
    game: Game, rows: list[tuple[Values, Card]], journal: Journal, report: Progress = unwatched
) -> list[Card]:
    """Read each card whose row has no reading of it as it is now, and return those."""
    changed, doing = [], bilingual("Reading the card text")
    for done, (row, card) in enumerate(rows):
        if done % REPORT_EVERY == 0:
            report(done, len(rows), doing)
        if (key := _card_digest(game, card)) != row["reading_digest"]:
            changed.append(replace(card, reading=game.reader.read(card)))
            values = {"reading": changed[-1].reading, "reading_digest": key, "id": row["id"]}
            journal.add(models.Card, "update", values)
    return changed


def refresh_readings(game: Game, catalogue: models.Catalogue) -> None:
    """Read again every stored card whose reading is out of date."""
    stored = models.Card.objects.filter(game=game.slug).values("id", "reading_digest")
    rows, journal = {row["id"]: dict(row) for row in stored}, Journal()
    read_changed(game, [(rows[id_], card) for id_, card in load_cards(game).items()], journal)
    for batch in journal.batches():
        carry_out(batch)
    catalogue.reader_digest = reader_digest(game)


def _card_digest(game: Game, card: Card) -> str:
    printed = [
        (side.code, side.kind, side.stats, without_art(side.data), _words(side))
        for side in card.sides
    ]
    return digest(msgspec.json.encode((reader_digest(game), printed), order="deterministic"))


def _words(side: Card | Face) -> dict[str, object]:
    """As tuples: whether a Struct leaves a default out depends on where its value came from."""
    return {language: astuple(text) for language, text in side.texts.items()}
