"""Downloads the art that is missing. Each picture is kept as it arrives, so a rerun resumes."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from cards import models
from cards.catalogue import changing, pool_of
from cards.images.files import is_stored, save_picture
from cards.sources.fetching import Fetcher
from cards.storing.identities import as_known
from cards.storing.writing import ART
from longbox.jobs.progress import Progress
from rules.core.cards import Card
from rules.core.game import Game
from rules.core.wording import Refusal, Text

AT_ONCE = 4
FAILURES_IN_A_ROW = 12  # then the host is taken to be down

DOWNLOADING = Text("Downloading the art", "正在下载卡图")
GAVE_UP = Text(
    "The cards were saved, but their art stopped coming; sync again to resume. {reason}",
    "卡牌已保存，但卡图下载中断；再次同步即可继续。{reason}",
)

Addresses = tuple[str, ...]  # alternatives, to try in order


class ArtCount(NamedTuple):
    fetched: int = 0
    missing: int = 0


class Slot(NamedTuple):
    """Where a picture goes: on a printing, or else on one of a card's further faces."""

    key: str
    card: str = ""


def download_art(game: Game, cards: list[Card], report: Progress) -> ArtCount:
    wanted = defaultdict(list)
    for addresses, slot in _without_art(game, cards):
        wanted[addresses].append(slot)
    fetched = failures = 0
    with Fetcher() as web:
        threads = ThreadPoolExecutor(AT_ONCE)
        try:
            futures = [threads.submit(_fetch, web, addresses) for addresses in wanted]
            for done, (future, slots) in enumerate(zip(futures, wanted.values(), strict=True)):
                report(done, len(wanted), DOWNLOADING)
                try:
                    name = future.result()
                except Refusal as refusal:
                    failures += 1
                    if failures == FAILURES_IN_A_ROW:
                        raise Refusal(GAVE_UP.format(reason=refusal.text)) from refusal
                    continue
                failures = 0
                if name:
                    fetched += 1
                    for slot in slots:
                        _record(game, slot, name)
        finally:
            threads.shutdown(cancel_futures=True)
            with changing(game):
                pass  # one new version, rather than every worker reloading for each picture
    return ArtCount(fetched, len(wanted) - fetched)


def _without_art(game: Game, cards: list[Card]) -> Iterator[tuple[Addresses, Slot]]:
    pool = pool_of(game)
    for card in as_known(game, cards):
        images = {face.code: face.data.get("image", "") for face in pool[card.code].faces}
        images |= {printing.key: printing.image for printing in pool[card.code].printings}
        slots = [(printing.data, Slot(printing.key)) for printing in card.printings]
        slots += [(face.data, Slot(face.code, card.code)) for face in card.faces]
        for data, slot in slots:
            if data.get(ART) and not is_stored(images.get(slot.key, "")):
                yield tuple(data[ART]), slot


def _fetch(web: Fetcher, addresses: Addresses) -> str:
    content = next(filter(None, map(web.find, addresses)), None)
    return save_picture(content) if content else ""


def _record(game: Game, slot: Slot, name: str) -> None:
    if slot.card:
        card = models.Card.objects.get(game=game.slug, code=slot.card)
        card.face_images[slot.key] = name
        card.save(update_fields=["face_images"])
    else:
        models.Printing.objects.filter(game=game.slug, code=slot.key).update(image=name)
