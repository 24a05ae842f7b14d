"""Keeps the codes and printing keys that decks already use, whatever a source reorders."""

from collections import defaultdict
from collections.abc import Collection

from msgspec.structs import replace

from cards import models
from rules.core.cards import Card, Printing
from rules.core.game import Game

SOURCE_ID = "source_id"  # in Printing.data: the source's own name for the printing


def as_known(game: Game, cards: list[Card], without: Collection[str] = ()) -> list[Card]:
    """The cards, under the codes and serials that the catalogue has given them."""
    stored = models.Printing.objects.filter(game=game.slug).exclude(card__code__in=without)
    holders, serials = {}, {}
    for number, serial, data, code in stored.values_list("number", "serial", "data", "card__code"):
        holders[number] = code
        if SOURCE_ID in data:
            serials[number, data[SOURCE_ID]] = serial
    listed = {printing.code for card in cards for printing in card.printings}
    given: set[str] = set()
    known = []
    for card in cards:
        numbers = [card.code, *(printing.code for printing in card.printings)]
        earlier = [holders[number] for number in numbers if number in holders]
        # A card that the source has split in two stays with the half that has its number.
        free = [c for c in earlier if c not in given and (c in numbers or c not in listed)]
        code = free[0] if free else card.code
        given.add(code)
        known.append(replace(card, code=code, printings=_with_serials(card.printings, serials)))
    return known


def _with_serials(
    printings: tuple[Printing, ...], serials: dict[tuple[str, str], int]
) -> tuple[Printing, ...]:
    """Printings seen before keep their serials; the rest take the free ones in order."""
    alike = defaultdict(list)
    for printing in printings:
        alike[printing.code, printing.rarity, printing.foil].append(printing)
    renumbered = []
    for group in alike.values():
        if not all(SOURCE_ID in printing.data for printing in group):
            renumbered += group
            continue
        kept, unknown = {}, []
        for printing in group:
            serial = serials.get((printing.code, printing.data[SOURCE_ID]))
            if serial and serial not in kept:
                kept[serial] = printing
            else:
                unknown.append(printing)
        free = [serial for serial in range(1, len(group) + 1) if serial not in kept]
        kept |= zip(free, unknown, strict=False)
        renumbered += [replace(kept[serial], serial=serial) for serial in sorted(kept)]
    return tuple(renumbered)
