"""What a list must satisfy before any of it is stored."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from cards.models import CODE_LENGTH
from longbox.web.language import in_both_languages
from rules.core.cards import Card, CardList
from rules.core.wording import Refusal, Text

MOST_COPIES = 32_767  # what the column holds


def check(found: CardList) -> None:
    if not found.cards:
        raise Refusal(in_both_languages(lambda: _("The source has no cards.")))
    odd_sets = _bad_code([card_set.code for card_set in found.sets])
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
        return in_both_languages(lambda: _("Two cards have the number %s.") % min(repeated))
    if not card.texts:
        return in_both_languages(lambda: _("Card %s has no name.") % card.code)
    if not all(0 <= printing.quantity <= MOST_COPIES for printing in card.printings):
        return in_both_languages(lambda: _("Card %s has an impossible quantity.") % card.code)
    codes = [card.code, card.kind, *(face.code for face in card.faces)]
    for printing in card.printings:
        codes += [printing.key, printing.set, printing.environment or printing.set]
    return _bad_code(codes)


def _bad_code(codes: list[str]) -> Text | None:
    if not (bad := [code for code in codes if not 0 < len(code) <= CODE_LENGTH]):
        return None
    return in_both_languages(
        lambda: (
            _("“%(code)s” cannot be a code: a code has 1 to %(limit)d characters.")
            % {"code": bad[0][: CODE_LENGTH * 2], "limit": CODE_LENGTH}
        )
    )
