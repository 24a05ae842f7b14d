"""Working out what a format leaves unsaid: the hero, the aspects, which card a name means."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cards.search.names import suggest
from decks.formats.base import Draft
from decks.formats.placing import SUGGESTED_LINES, share_out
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


class Named(NamedTuple):
    """A line of a list, with the printings that it could mean."""

    number: int
    text: str
    name: str
    copies: int
    keys: Sequence[str]
    doubt: str = ""

    def as_picked(self, draft: Draft) -> "Named":
        key = draft.picks.get((self.number, self.text))
        return self._replace(keys=[key], doubt="") if key else self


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
        if line.doubt:
            draft.miss(line.number, line.text, line.copies, line.keys, MAIN, why=line.doubt)
        elif len(line.keys) == 1:
            draft.add(line.keys[0], line.copies, MAIN)
    contents = sort_out(draft.deck(), pool)
    aspects = (BASIC, *(chosen_aspects(draft.deck()) or inferred_aspects(contents)))
    offered = draft.game.construction.offers(draft.deck(), pool)
    tests: list[Callable[[Card], bool]] = [offered]
    if contents.rules.chooses_aspects and not contents.rules.deck_options:
        tests.append(lambda card: card.stats.get("aspect") in aspects)
    own: Counter[tuple[str, ...]] = Counter()
    doubtful = [line for line in lines if len(line.keys) != 1 and not line.doubt]
    repeats = Counter(tuple(line.keys) for line in doubtful)
    for line in doubtful:
        # A deck has one of a unique card, so a repeated name is a different card each time.
        is_unique = line.keys and all(pool[key].stats.get("unique") for key in line.keys)
        wanted = repeats[tuple(line.keys)] if is_unique else 1
        if variants := _own_cards(line, contents.kit):
            own[variants] += line.copies
        elif len(keys := _narrowed(line.keys, tests, pool, wanted)) == wanted:
            taken = draft.sections.get(MAIN, {})
            draft.add(min(keys, key=lambda key: taken.get(key, 0)), line.copies, MAIN)
        else:
            if not keys and len(draft.unread) < SUGGESTED_LINES:
                keys = [card.code for card in suggest(pool, line.name)]
            draft.miss(line.number, line.text, line.copies, keys, MAIN)
    if contents.kit:
        for variants, copies in own.items():
            share_out(draft, variants, copies, contents.kit.required, MAIN)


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
    keys: Sequence[str], tests: Iterable[Callable[[Card], bool]], pool: Pool, wanted: int
) -> Sequence[str]:
    for test in tests:
        passed = [key for key in keys if test(pool[key])]
        keys = passed if len(passed) >= wanted else keys
    return keys
