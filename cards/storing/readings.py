"""Keeps each card's stored reading true to its text and to the code that reads it."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

import rules
from cards import models
from cards.loading import load_cards
from cards.storing.rows import update
from cards.storing.writing import without_art
from longbox.jobs.progress import Progress
from longbox.web.language import in_both_languages
from rules.core.cards import Card, Reading
from rules.core.game import Game

REPORT_EVERY = 50

Readings = dict[str, Reading]  # by digest


def digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()


@cache
def reader_digest(game: Game) -> str:
    """Changes whenever the game's code does, such as on an upgrade."""
    folders = [Path(rules.__file__).parent / name for name in ("core", game.package)]
    files = (path for folder in folders for path in folder.rglob("*.*"))
    sources = sorted(path for path in files if path.suffix in (".py", ".lark"))
    return digest(b"".join(path.read_bytes() for path in sources))


def read_ahead(game: Game, cards: list[Card], report: Progress) -> Readings:
    """Readings for those of the cards that are new or have changed."""
    stored = models.Card.objects.filter(game=game.slug)
    known = set(stored.values_list("reading_digest", flat=True))
    readings, doing = {}, in_both_languages(lambda: _("Reading the card text"))
    for done, card in enumerate(cards):
        if done % REPORT_EVERY == 0:
            report(done, len(cards), doing)
        if (key := _card_digest(game, card)) not in known:
            readings[key] = game.reader.read(card)
    return readings


def refresh_readings(game: Game, catalogue: models.Catalogue, ready: Readings) -> None:
    """Read again every stored card whose reading is out of date."""
    rows = models.Card.objects.filter(game=game.slug)
    digests = dict(rows.values_list("id", "reading_digest"))
    altered = [
        {"id": id_, "reading": ready.get(key) or game.reader.read(card), "reading_digest": key}
        for id_, card in load_cards(game).items()
        if (key := _card_digest(game, card)) != digests[id_]
    ]
    update(models.Card, altered)
    catalogue.reader_digest = reader_digest(game)


def _card_digest(game: Game, card: Card) -> str:
    faces = [replace(face, data=without_art(face.data)) for face in card.faces]
    printed = (card.code, card.kind, card.texts, card.stats, without_art(card.data), faces)
    return digest(msgspec.json.encode((reader_digest(game), printed), order="deterministic"))
