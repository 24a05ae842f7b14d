"""Downloads the art that is missing. Each picture is kept as it arrives, so a rerun resumes."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cards import models
from cards.catalogue import changing, pool_of
from cards.images.files import is_stored, path_of
from cards.images.saving import save_picture
from cards.sources.fetching import Fetcher, fetch_each
from cards.storing.identities import as_known
from cards.storing.writing import ART
from longbox.jobs.progress import Progress
from longbox.web.language import bilingual
from rules.core.cards import Card
from rules.core.game import Game
from rules.core.wording import Refusal, Text

Addresses = tuple[str, ...]  # alternatives, to try in order


class Art(NamedTuple):
    fetched: int
    missing: dict[str, Text | None]  # by printing or face: what failed, if anything did


class Slot(NamedTuple):
    """Where a picture goes: on a printing, or else on one of a card's further faces."""

    key: str
    card: str = ""


def download_art(game: Game, cards: list[Card], folder: Path, report: Progress) -> Art:
    """A picture that `copy_art` left in the folder is not downloaded."""
    wanted = defaultdict(list)
    for addresses, slot in _without_art(game, cards):
        wanted[addresses].append(slot)

    def fetch(addresses: Addresses) -> str:
        copy = _copy_path(folder, wanted[addresses][0].key)
        found = [copy.read_bytes()] if copy.exists() else map(web.find, addresses)
        return next((save_picture(content) for content in found if content), "")

    missing, doing = {}, bilingual("Downloading the art")
    with Fetcher() as web:
        try:
            for addresses, name in fetch_each(fetch, list(wanted), report, doing):
                if isinstance(name, Refusal) or not name:
                    missing[wanted[addresses][0].key] = getattr(name, "text", None)
                    continue
                for slot in wanted[addresses]:
                    _record(game, slot, name)
        finally:
            with changing(game):
                pass  # one new version, rather than every worker reloading for each picture
    return Art(len(wanted) - len(missing), missing)


def copy_art(game: Game, folder: Path) -> None:
    for card in pool_of(game):
        for key, name in _pictures(card).items():
            if is_stored(name):
                _copy_path(folder, key).parent.mkdir(exist_ok=True)
                shutil.copyfile(path_of(name), _copy_path(folder, key))


def _copy_path(folder: Path, key: str) -> Path:
    return folder / "art" / f"{quote(key, safe='@')}.webp"


def _pictures(card: Card) -> dict[str, str]:
    faces = {face.code: face.data.get("image", "") for face in card.faces}
    return faces | {printing.key: printing.image for printing in card.printings}


def _without_art(game: Game, cards: list[Card]) -> Iterator[tuple[Addresses, Slot]]:
    pool = pool_of(game)
    for card in as_known(game, cards):
        stored = {key for key, name in _pictures(pool[card.code]).items() if is_stored(name)}
        if card.printings[0].key not in stored:
            stored -= {face.code for face in card.faces}  # one of them may have the front's
        slots = [(face.data, Slot(face.code, card.code)) for face in card.faces]
        slots += [(printing.data, Slot(printing.key)) for printing in card.printings]
        for data, slot in slots:
            if data.get(ART) and slot.key not in stored:
                yield tuple(data[ART]), slot


def _record(game: Game, slot: Slot, name: str) -> None:
    if slot.card:
        card = models.Card.objects.get(game=game.slug, code=slot.card)
        card.face_images[slot.key] = name
        card.save(update_fields=["face_images"])
    else:
        models.Printing.objects.filter(game=game.slug, code=slot.key).update(image=name)
