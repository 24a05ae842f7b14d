"""Refuses a source that would leave the cards worse than it found them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from cards.sources.files import some_of
from longbox.web.language import in_both_languages, say
from rules.core.cards import Card
from rules.core.wording import LANGUAGES, Refusal


class WouldDamage(Refusal):
    def __init__(self, blanked: list[str], broken: list[str]) -> None:
        def message() -> str:
            lines = [
                (_("These would lose text, traits, a stat or a side: %s."), blanked),
                (_("These would stop playing automatically: %s."), broken),
            ]
            why = _("Nothing was changed, because the source would damage cards that you have.")
            return " ".join([why, *(line % say(some_of(codes)) for line, codes in lines if codes)])

        super().__init__(in_both_languages(message))
        self.cards = sorted({*blanked, *broken})


def check_harmless(before: Iterable[Card], after: Iterable[Card]) -> None:
    old = {card.code: card for card in before}
    pairs = [(old[card.code], card) for card in after if card.code in old]
    blanked = [now.code for was, now in pairs if _printed(was) - _printed(now)]
    broken = [now.code for was, now in pairs if now.reading.manual and not was.reading.manual]
    if blanked or broken:
        raise WouldDamage(blanked, broken)


def _printed(card: Card) -> set[tuple[str, ...]]:
    """The places on a card that are not blank."""
    stats = {
        (s.code, key) for s in card.sides for key, value in s.stats.items() if type(value) is int
    }
    return stats | {
        (side.code, language, part)
        for side in card.sides
        for language in side.texts.keys() & LANGUAGES
        for part in ("name", "text", "traits")
        if getattr(side.texts[language], part)
    }
