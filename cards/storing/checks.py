"""What a list must satisfy before any of it is stored.

A journal cannot be taken back, so it must hold nothing that either kind of database would refuse.
"""

from collections.abc import Iterator

import msgspec

from cards.models import CODE_LENGTH
from longbox.web.language import bilingual
from rules.core.cards import Card, CardList, CardSet
from rules.core.wording import Refusal, Text

MOST_COPIES, DATE_LENGTH = 32_767, 32  # what the columns hold


def check(found: CardList) -> None:
    if not found.cards:
        raise Refusal(bilingual("The source has no cards."))
    odd_sets = next(filter(None, map(_set_fault, found.sets)), None)
    if fault := odd_sets or next((fault for code, fault in faults(found.cards)), None):
        raise Refusal(fault)


def faults(cards: list[Card]) -> Iterator[tuple[str, Text]]:
    """The code of each card that cannot be stored, and why."""
    taken: set[str] = set()
    for card in cards:
        numbers = {card.code, *(printing.code for printing in card.printings)}
        if fault := _fault(card, numbers & taken):
            yield card.code, fault
        taken |= numbers


def _fault(card: Card, repeated: set[str]) -> Text | None:
    if repeated:
        return bilingual("Two cards have the number %s.", min(repeated))
    if not card.texts:
        return bilingual("Card %s has no name.", card.code)
    if not all(0 <= printing.quantity <= MOST_COPIES for printing in card.printings):
        return bilingual("Card %s has an impossible quantity.", card.code)
    codes = [card.code, card.kind, *(face.code for face in card.faces)]
    for printing in card.printings:
        codes += [printing.key, printing.set, printing.environment or printing.set]
    return _bad_code(codes) or _null_in(card)


def _set_fault(card_set: CardSet) -> Text | None:
    if len(card_set.released) > DATE_LENGTH:
        return bilingual("The set %s has an impossible date.", card_set.code)
    return _bad_code([card_set.code]) or _null_in(card_set)


def _null_in(record: Card | CardSet) -> Text | None:
    if rb"\u0000" not in msgspec.json.encode(record):
        return None
    return bilingual("%s holds a null character.", record.code)


def _bad_code(codes: list[str]) -> Text | None:
    if not (bad := [code for code in codes if not 0 < len(code) <= CODE_LENGTH]):
        return None
    said = {"code": bad[0][: CODE_LENGTH * 2], "limit": CODE_LENGTH}
    return bilingual("“%(code)s” cannot be a code: a code has 1 to %(limit)d characters.", **said)
