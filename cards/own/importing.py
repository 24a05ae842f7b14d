"""What the command, the API and the form all do with a sheet."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from msgspec import Struct

from cards.catalogue import pool_of
from cards.loading import OWN, RETIRED
from cards.models import Source
from cards.own.columns import CLEAR, columns_of
from cards.own.drafting import Draft
from cards.own.exporting import cells_of
from cards.own.files import Sheet
from cards.search.index import Index
from cards.storing import store
from longbox.jobs.progress import Progress, unwatched
from longbox.web.language import interface_language, say
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.wording import Refusal


class Imported(Struct):
    new: int
    changed: int
    manual: list[str]  # those whose text the engine does not play


def import_sheet(game: Game, sheet: Sheet, report: Progress = unwatched) -> Imported:
    return store_draft(Draft(game, pool_of(game), sheet), report)


def store_draft(draft: Draft, report: Progress = unwatched) -> Imported:
    if draft.faults:
        raise Refusal(f"{draft.faults[0].message} {_('Nothing was imported.')}")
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
    return [card for card in pool if card.data.get(OWN) and RETIRED not in card.data]


def replacements(draft: Draft) -> Iterator[str]:
    """A sentence for each value that a card has and the sheet takes away."""
    columns = columns_of(draft.game)
    for card in draft.changed:
        before = draft.pool[card.code]
        after = {side.code: cells_of(side) for side in card.sides}
        for side in before.sides:
            for key, old in cells_of(side).items():
                if (new := after[side.code].get(key, CLEAR)) != old:
                    yield _("%(code)s %(name)s, %(column)s: “%(new)s” replaces “%(old)s”.") % {
                        "code": side.code,
                        "name": before.text_in(interface_language()).name,
                        "column": say(columns[key].label) if key in columns else key,
                        "old": old,
                        "new": new,
                    }
