"""Reading the cards that staff ban or limit, as they type them."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from cards.search.folding import fold, name_key
from cards.search.names import called, key_for, suggest, titles
from longbox.web.language import interface_language
from rules.core.cards import Card, Pool
from rules.core.wording import Refusal

MOST_CARDS = 500  # banned, and as many limited
MOST_COPIES = 99
LONGEST_LINE = 200
BETWEEN = re.compile("[,;、，；\t]")
COUNT_FIRST = re.compile(r"(?P<count>\d{1,3})(?:\s*[x×*张]\s+|[×*张]|[\s,;:]+)(?P<card>.+)")
COUNT_LAST = re.compile(r"(?P<card>.+?)(?:\s+x|\s*[×*:=,;]|\s)\s*(?P<count>\d{1,3})张?")


def written(card: Card) -> str:
    """As the form shows a card, and reads it again."""
    return f"{card.code} {card.text_in(interface_language()).name}"


def card_meant(pool: Pool, words: str) -> Card:
    """By its number, its name, or its number and then its name."""
    words = words.strip()[:LONGEST_LINE]
    found = _candidates(pool, words)
    if len(found) == 1:
        return found[0]
    if found:
        message = _("“%(words)s” could be %(cards)s. Give its number.")
    elif found := suggest(pool, words, 3):
        message = _("There is no card “%(words)s”. It may be %(cards)s.")
    else:
        message = _("There is no card “%(words)s”.")
    raise Refusal(message % {"words": words, "cards": ", ".join(map(written, found[:10]))})


def read_bans(pool: Pool, text: str) -> list[str]:
    """A name may have a comma in it, so a line is split only if it is not one card."""
    codes: list[str] = []
    for line in _lines(text):
        items = [line] if _candidates(pool, line) else _filled(BETWEEN.split(line))
        check_count(len(codes) + len(items))
        codes += [card_meant(pool, item).code for item in items]
    return codes


def read_limits(pool: Pool, text: str) -> list[tuple[str, int]]:
    limits = []
    for line in _lines(text):
        folded = fold(line[:LONGEST_LINE])
        readings = [m for form in (COUNT_FIRST, COUNT_LAST) if (m := form.fullmatch(folded))]
        if not readings or _candidates(pool, line):
            raise Refusal(_("“%(words)s” needs a number of copies before it.") % {"words": line})
        best = next((m for m in readings if _candidates(pool, m["card"])), readings[0])
        limits.append((card_meant(pool, best["card"]).code, int(best["count"])))
    return limits


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise Refusal(_("A format can ban at most 500 cards, and limit as many."))


def _candidates(pool: Pool, words: str) -> list[Card]:
    if key := key_for(pool, words):
        return [pool[key]]
    number, _space, name = words.partition(" ")
    if (key := key_for(pool, number)) and _is_named(pool[key], name):
        return [pool[key]]
    return called(pool, words)


def _is_named(card: Card, name: str) -> bool:
    texts = (text for side in card.sides for text in side.texts.values())
    return any(name_key(name) == name_key(n) for text in texts for n in (text.name, *titles(text)))


def _lines(text: str) -> list[str]:
    lines = _filled(text.splitlines())
    check_count(len(lines))
    return lines


def _filled(items: Iterable[str]) -> list[str]:
    return [item.strip() for item in items if item.strip()]
