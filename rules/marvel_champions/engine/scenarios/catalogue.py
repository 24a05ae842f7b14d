"""Which cards make up a scenario, worked out from its sets and its first main scheme's text."""

import re
from typing import Final, NamedTuple

from rules.core.cards import Card, Pool
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN_SCHEME, VILLAIN

# Stage labels for standard and expert mode, by how a villain numbers its stages.
STAGES: Final = (
    (("I", "II"), ("II", "III")),
    (("A",), ("B",)),
    (("A1",), ("B1",)),
    (("1",), ("1",)),
)
# Sets that a card lists among the modular ones, but that its rulebook does not let you swap.
FIXED_SETS: Final = {"crossbones": ("legions_of_hydra",)}
MODULAR_CLAUSE: Final = re.compile(r"(\w+) modular (?:encounter )?sets?\b([^)]*)")
NUMBERS: Final = {"one": 1, "two": 2, "three": 3, "four": 4}


class Sets(NamedTuple):
    required: list[str]
    modular: list[str]  # these may be swapped
    is_complete: bool  # false where the scenario leaves its players to pick some


class Scenario(NamedTuple):
    villains: list[tuple[Card, int]]  # each stage, with the face that shows it
    schemes: list[Card]
    spare: list[Card]  # further villains and schemes, which only the scenario's text can place
    sets: Sets


def playable(pool: Pool) -> list[Term]:
    """The villain sets that have both a villain and a main scheme."""
    sets = library(pool)
    return [
        term
        for term in sets.groups("villain")
        if {VILLAIN, MAIN_SCHEME} <= {card.kind for card in sets.group(term.key)}
    ]


def scenario(pool: Pool, code: str, expert: bool) -> Scenario:
    cards, definitions = library(pool).group(code), pool.derived(Definitions)
    every_villain = [card for card in cards if card.kind == VILLAIN]
    every_scheme = [card for card in cards if card.kind == MAIN_SCHEME]
    villains = _villains(definitions, every_villain, expert)
    by_stage = {card.stats.get("stage", ""): card for card in reversed(every_scheme)}
    numbered = [by_stage[stage] for stage in sorted(by_stage) if stage[:1].isdigit()]
    schemes = numbered or every_scheme
    names = {definitions[card.code][0].name for card, _ in villains}
    spare = [c for c in every_villain if definitions[c.code][0].name not in names]
    spare += [card for card in every_scheme if card not in schemes]
    return Scenario(villains, schemes, spare, _sets_named(pool, code, schemes[0], villains[0][0]))


def _villains(definitions: Definitions, cards: list[Card], expert: bool) -> list[tuple[Card, int]]:
    faces = [
        (definition.stats.get("stage"), card, face)
        for card in cards
        for face, definition in enumerate(definitions[card.code])
    ]
    for modes in STAGES:
        for labels in (modes[expert], modes[0]):
            found = [next(((c, f) for s, c, f in faces if s == label), None) for label in labels]
            if found[0]:
                return [stage for stage in found if stage]
    return [(cards[0], 0)]


def _sets_named(pool: Pool, code: str, first: Card, villain: Card) -> Sets:
    text = (
        plain(first.text_in(EN).text).replace("’", "'").replace("Batrocs's", "Batroc's").casefold()
    )
    contents, _, setup = text.partition("setup")
    clause = MODULAR_CLAUSE.search(contents)
    always = contents[: clause.start()] if clause else contents
    for own in (library(pool).group_name(code).en, villain.text_in(EN).name):
        always = re.sub(rf"{re.escape(own.casefold())}(?!'s)", "", always)
    listed = pool.tables.get("groups", {}).get(code, {}).get("modulars")
    modular = listed or _sets_in(pool, clause[2] if clause else "")
    stated = NUMBERS.get(clause[1], 0) if clause else 0
    picks_in_setup = not clause and "modular" in setup
    fixed = FIXED_SETS.get(code, ())
    return Sets(
        required=sorted([*_sets_in(pool, always), *(key for key in modular if key in fixed)]),
        modular=sorted(key for key in modular if key not in fixed),
        is_complete=len(modular) >= stated and not picks_in_setup,
    )


def _sets_in(pool: Pool, text: str) -> list[str]:
    """The longest names are looked for first, since one name can hold another."""
    found = []
    for term in sorted(library(pool).groups("modular"), key=lambda term: -len(term.label.en)):
        name = re.escape(term.label.en.casefold().removeprefix("the "))
        text, times = re.subn(rf"(?<!\w){name}(?!\w)", "", text)
        if times:
            found.append(term.key)
    return found
