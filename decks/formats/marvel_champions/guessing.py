"""Working out what a format leaves unsaid: the hero, the aspects, which card a name means."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cards.search.names import suggest
from decks.formats.base import Draft
from rules.core.cards import Card, Pool
from rules.marvel_champions.construction.aspects import (
    chosen_aspects,
    inferred_aspects,
    inferred_warning,
)
from rules.marvel_champions.construction.contents import sort_out
from rules.marvel_champions.construction.filling import hero_of
from rules.marvel_champions.library import Kit, library
from rules.marvel_champions.terms import BASIC, DECK_KINDS, MAIN

SUGGESTED_LINES = 60  # suggestions are slow, and past so many misses they help nobody


class Named(NamedTuple):
    """A line of a list, with the printings that it could mean."""

    number: int
    text: str
    name: str
    copies: int
    keys: Sequence[str]


def playable(cards: Sequence[Card]) -> Sequence[Card]:
    """Heroes and villains share names with allies: a list means the card that a deck can hold."""
    return [card for card in cards if card.kind in DECK_KINDS] or cards


def choose_hero(draft: Draft, namesakes: Iterable[Card], lines: Sequence[Named]) -> None:
    """Of the heroes with the name given, the one whose own cards the list has."""
    kits = list(filter(None, (library(draft.pool).kit(card.code) for card in namesakes)))
    certain = {line.keys[0]: line.copies for line in lines if len(line.keys) == 1}
    kit = max(kits, key=lambda kit: len(kit.required.keys() & certain), default=None)
    is_a_guess = kit and len({k.hero.code for k in kits}) > 1 and not kit.required.keys() & certain
    if kit := None if is_a_guess else kit or hero_of(certain, draft.pool):
        draft.options["hero"] = kit.hero.code


def place(draft: Draft, lines: Sequence[Named]) -> None:
    """Add the certain lines, then use what they show of the deck to narrow the others."""
    pool = draft.pool
    for line in lines:
        if len(line.keys) == 1:
            draft.add(line.keys[0], line.copies, MAIN)
    contents = sort_out(draft.deck(), pool)
    aspects = (BASIC, *(chosen_aspects(draft.deck()) or inferred_aspects(contents)))
    offered = draft.game.construction.offers(draft.deck(), pool)
    tests: list[Callable[[Card], bool]] = [offered]
    if contents.rules.chooses_aspects and not contents.rules.deck_options:
        tests.append(lambda card: card.stats.get("aspect") in aspects)
    own: Counter[tuple[str, ...]] = Counter()
    for line in (line for line in lines if len(line.keys) != 1):
        if variants := _own_cards(line, contents.kit):
            own[variants] += line.copies
        elif len(keys := _narrowed(line.keys, tests, pool)) == 1:
            draft.add(keys[0], line.copies, MAIN)
        else:
            if not keys and len(draft.unread) < SUGGESTED_LINES:
                keys = [card.code for card in suggest(pool, line.name)]
            draft.miss(line.number, line.text, line.copies, keys, MAIN)
    if contents.kit:
        for variants, copies in own.items():
            _share_out(draft, variants, copies, contents.kit)


def complete_aspects(draft: Draft) -> None:
    """Give the deck the aspects that its cards point to, where the list named too few."""
    contents = sort_out(draft.deck(), draft.pool)
    given = contents.deck.options.get("aspects", [])
    if not contents.rules.chooses_aspects:
        draft.options["aspects"] = []
    elif isinstance(given, list) and len(given) < contents.rules.aspects:
        inferred = inferred_aspects(contents, chosen_aspects(contents.deck))
        draft.options["aspects"] = inferred or given
        if inferred:
            draft.warnings.append(inferred_warning(inferred))


def _own_cards(line: Named, kit: Kit | None) -> tuple[str, ...]:
    return tuple(key for key in line.keys if kit and key in kit.required)


def _narrowed(
    keys: Sequence[str], tests: Iterable[Callable[[Card], bool]], pool: Pool
) -> Sequence[str]:
    for test in tests:
        keys = [key for key in keys if test(pool[key])] or keys
    return keys


def _share_out(draft: Draft, variants: Sequence[str], copies: int, kit: Kit) -> None:
    """One title can have several numbers in a hero's set. Any surplus goes to the last."""
    for key in variants:
        taken = copies if key == variants[-1] else min(copies, kit.required[key])
        draft.add(key, taken, MAIN)
        copies -= taken
