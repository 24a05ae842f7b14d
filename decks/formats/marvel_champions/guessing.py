"""Working out what a format leaves unsaid: the hero, the aspects, which card a name means."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cards.search.names import suggest
from decks.formats.base import Draft, Unread
from decks.formats.placing import SUGGESTED_LINES, Listed, place_certain, share_out
from rules.core.cards import Card, Pool
from rules.marvel_champions.construction.aspects import (
    chosen_aspects,
    inferred_aspects,
    inferred_warning,
)
from rules.marvel_champions.construction.contents import sort_out
from rules.marvel_champions.construction.filling import hero_of
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import BASIC, DECK_KINDS, MAIN


def playable(cards: Sequence[Card]) -> Sequence[Card]:
    """Heroes and villains share names with allies: a list means the card that a deck can hold."""
    return [card for card in cards if card.kind in DECK_KINDS] or cards


def choose_hero(draft: Draft, namesakes: Iterable[Card], lines: Sequence[Listed]) -> None:
    """Of the heroes with the name given, the one whose own cards the list has."""
    kits = list(filter(None, (library(draft.pool).kit(card.code) for card in namesakes)))
    certain = {each.line.keys[0]: each.line.copies for each in lines if each.line.is_read}
    kit = max(kits, key=lambda kit: len(kit.required.keys() & certain), default=None)
    is_a_guess = kit and len({k.hero.code for k in kits}) > 1 and not kit.required.keys() & certain
    if kit := None if is_a_guess else kit or hero_of(certain, draft.pool):
        draft.options["hero"] = kit.hero.code


def place(draft: Draft, lines: Sequence[Listed]) -> None:
    """Add the certain lines, then use what they show of the deck to narrow the others."""
    pool = draft.pool
    place_certain(draft, lines)
    contents = sort_out(draft.deck(), pool)
    aspects = (BASIC, *(chosen_aspects(draft.deck()) or inferred_aspects(contents)))
    offered = draft.game.construction.offers(draft.deck(), pool)
    tests: list[Callable[[Card], bool]] = [offered]
    if contents.rules.chooses_aspects and not contents.rules.deck_options:
        tests.append(lambda card: card.stats.get("aspect") in aspects)
    required = contents.kit.required if contents.kit else {}
    own: Counter[tuple[str, ...]] = Counter()
    doubtful = [listed for listed in lines if not listed.line.is_read]
    repeats = Counter(listed.line.keys for listed in doubtful)
    for number, text, line, section in doubtful:
        # A deck has one of a unique card, so a repeated name is a different card each time.
        is_unique = line.keys and all(pool[key].stats.get("unique") for key in line.keys)
        wanted = repeats[line.keys] if is_unique else 1
        if line.doubt:
            draft.miss(Unread(number, text, line.copies, line.keys, section, line.doubt))
        elif variants := tuple(key for key in line.keys if key in required):
            own[variants] += line.copies
        elif len(keys := _narrowed(line.keys, tests, pool, wanted)) == wanted:
            taken = draft.sections.get(MAIN, {})
            draft.add(min(keys, key=lambda key: taken.get(key, 0)), line.copies, MAIN)
        else:
            if not keys and len(draft.unread) < SUGGESTED_LINES:
                keys = [card.code for card in suggest(pool, line.words)]
            draft.miss(Unread(number, text, line.copies, keys, MAIN))
    for variants, copies in own.items():
        share_out(draft, variants, copies, required, MAIN)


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


def _narrowed(
    keys: Sequence[str], tests: Iterable[Callable[[Card], bool]], pool: Pool, wanted: int
) -> Sequence[str]:
    for test in tests:
        passed = [key for key in keys if test(pool[key])]
        keys = passed if len(passed) >= wanted else keys
    return keys
