"""The rows of the template, which an import leaves out."""

from msgspec.structs import replace

from cards.own.columns import SUFFIXES, worded
from longbox.spreadsheets.tables import Row
from rules.core.cards import Card, Pool, Printing

EXAMPLE_SET = "EXAMPLE"


def examples(pool: Pool) -> list[Card]:
    """The template's rows: a practice card of each kind, under a number of its own."""
    usable = (card for card in reversed(pool.cards) if card.practice and not card.faces)
    one_of_each = sorted({card.kind: card for card in usable}.values(), key=lambda card: card.code)
    return [_example(card, number) for number, card in enumerate(one_of_each, 1)]


def _example(card: Card, number: int) -> Card:
    code = f"{EXAMPLE_SET}-{number:03}"
    texts = {language: replace(t, name=f"{t.name} {number}") for language, t in card.texts.items()}
    return replace(card, code=code, texts=texts, printings=(Printing(code, EXAMPLE_SET),))


def is_example(row: Row, pool: Pool) -> bool:
    """One that was given another name or number has become the user's card."""
    if not (code := row.cells.get("code", "")).startswith(EXAMPLE_SET):
        return False
    return any(
        card.code == code
        and all(
            row.cells.get(worded("name", language)) in (None, card.text_in(language).name)
            for language in SUFFIXES
        )
        for card in pool.derived(examples)
    )
