"""What the command, the API and the form all do with a sheet."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.loading import OWN
from cards.models import Source
from cards.own.drafting import Draft
from cards.own.files import Sheet
from cards.search.index import Index
from cards.storing import store
from longbox.jobs.progress import Progress, unwatched
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.wording import Refusal, Text

NOTHING_IMPORTED = Text("{fault} Nothing was imported.", "{fault}未导入任何内容。")
EXAMPLE_SET = "EXAMPLE"


class Imported(Struct):
    new: int
    changed: int
    manual: list[str]  # those whose text the engine does not play


def import_sheet(game: Game, sheet: Sheet, report: Progress = unwatched) -> Imported:
    return store_draft(Draft(game, pool_of(game), sheet), report)


def store_draft(draft: Draft, report: Progress = unwatched) -> Imported:
    if draft.faults:
        raise Refusal(NOTHING_IMPORTED.format(fault=draft.faults[0].message))
    if (found := draft.card_list()).cards:
        store(draft.game, found, Source.OWN, report)
    pool = pool_of(draft.game)
    pool.derived(Index).prebuild()
    manual = [card.code for card in found.cards if pool[card.code].reading.manual]
    return Imported(len(draft.new), len(draft.changed), manual)


def chosen_cards(pool: Pool, set_code: str) -> list[Card]:
    """One set's cards, or else all of the owner's own."""
    if set_code:
        return [card for card in pool if any(p.set == set_code for p in card.printings)]
    return [card for card in pool if card.data.get(OWN)]


def examples(pool: Pool) -> Iterator[Card]:
    """The template's rows: a practice card of each kind, under a number of its own."""
    usable = (card for card in reversed(pool.cards) if card.practice and not card.faces)
    for number, card in enumerate(
        sorted({c.kind: c for c in usable}.values(), key=lambda c: c.code), 1
    ):
        code = f"{EXAMPLE_SET}-{number:03}"
        texts = {
            language: replace(t, name=f"{t.name} {number}") for language, t in card.texts.items()
        }
        yield replace(card, code=code, texts=texts, printings=(Printing(code, EXAMPLE_SET),))
