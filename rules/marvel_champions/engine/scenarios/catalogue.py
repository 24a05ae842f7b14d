"""Which cards make up a scenario, from its sets, its first main scheme's text and its insert."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Final, NamedTuple

from rules.core.cards import Card, Face, Pool
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.scenarios.inserts import Insert, insert_for
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN_SCHEME, VILLAIN
from rules.marvel_champions.tree.nouns.kinds import covered_by

# Stage labels for standard and expert mode, by how a villain numbers its stages.
STAGES: Final = (
    (("I", "II"), ("II", "III")),
    (("A",), ("B",)),
    (("A1",), ("B1",)),
    (("1",), ("1",)),
)
MODULAR_CLAUSE: Final = re.compile(r"(\w+) modular (?:encounter )?sets?\b([^)]*)")
NUMBERS: Final = {"one": 1, "two": 2, "three": 3, "four": 4}


class Sets(NamedTuple):
    required: list[str]
    modular: list[str]  # these may be swapped
    is_complete: bool  # false where the scenario leaves its players to pick some, unaided


class Scenario(NamedTuple):
    villains: list[str]  # the faces that show their stages
    schemes: list[Card]
    spare: list[Card]  # further villains and schemes, of which nothing says where they go
    sets: Sets
    insert: Insert


def playable(pool: Pool) -> list[Term]:
    """The villain sets that have a first main scheme and a villain to begin with."""
    sets = (term for type_ in ("villain", "leader") for term in library(pool).groups(type_))
    return [term for term in sets if _can_begin(pool, term.key)]


def _can_begin(pool: Pool, code: str) -> bool:
    cards, insert = library(pool).group(code), insert_for(code)
    has_villain = any(card.kind == VILLAIN and card.stats.get("health") for card in cards)
    named = (*insert.standard, *insert.expert, *insert.schemes, *insert.cards)
    has_scheme = bool(insert.schemes) or any(card.kind == MAIN_SCHEME for card in cards)
    return has_scheme and bool(has_villain or insert.standard) and all(map(pool.get, named))


def scenario(pool: Pool, code: str, expert: bool) -> Scenario:
    return pool.derived(_known_scenarios)(code, expert)


def _known_scenarios(pool: Pool) -> Callable[[str, bool], Scenario]:
    return cache(partial(_scenario, pool))


def _scenario(pool: Pool, code: str, expert: bool) -> Scenario:
    cards, insert = library(pool).group(code), insert_for(code)
    every_villain = [card for card in cards if card.kind == VILLAIN]
    every_scheme = [
        c for c in (*cards, *map(pool.__getitem__, insert.schemes)) if c.kind == MAIN_SCHEME
    ]
    listed = (insert.expert if expert else ()) or insert.standard
    villains = list(listed) or _stages(every_villain, expert)
    numbered = [card for card in every_scheme if card.stats.get("stage", "")[:1].isdigit()]
    schemes = sorted(numbered, key=lambda card: card.stats["stage"]) or every_scheme
    first = pool[villains[0]]
    spare = [] if listed else [c for c in every_villain if _name(c) != _name(first)]
    spare += [card for card in every_scheme if card not in schemes]
    return Scenario(villains, schemes, spare, _sets_named(pool, code, schemes[0], first), insert)


def cards_brought(pool: Pool, code: str) -> list[Card]:
    """Every card that a scenario can bring in either mode, with its usual sets."""
    codes: set[str] = set()
    for expert in (False, True):
        plan = scenario(pool, code, expert)
        names = [code, *plan.sets.required, *plan.sets.modular]
        names += plan.insert.draw.usual if plan.insert.draw else ()
        if not plan.insert.closed:
            names += (usual_set(pool, type_, plan) for type_ in ("standard", "expert"))
        cards = [*plan.schemes, *plan.spare, *(c for name in names for c in contents(pool, name))]
        codes |= {*plan.villains, *plan.insert.cards, *(card.code for card in cards)}
    return list({pool[each].code: pool[each] for each in sorted(codes)}.values())


def contents(pool: Pool, name: str) -> list[Card]:
    """A set without its stages, and without the player cards that a leader has for team play."""
    cards = library(pool).group(name)
    is_leaders = library(pool).group_type(name) == "leader"
    return [
        card
        for card in cards
        if card.kind not in covered_by(VILLAIN, MAIN_SCHEME)
        and not (is_leaders and card.stats.get("aspect") == "basic")
    ]


def is_whole(pool: Pool, code: str) -> bool:
    """Whether the table plays all of it in both modes: its cards, and its insert's rules."""
    plan = scenario(pool, code, expert=False)
    if (insert := plan.insert).unplayed or plan.spare or not plan.sets.is_complete:
        return False
    definitions, cards = pool.derived(Definitions), cards_brought(pool, code)
    # Of a card from outside its sets, only the face that it names is ever seen.
    lent = {pool[key].code: definitions[key][definitions.face_named(key)] for key in insert.cards}
    return not any(lent[c.code].by_hand if c.code in lent else c.reading.manual for c in cards)


def usual_set(pool: Pool, type_: str, plan: Scenario) -> str:
    codes = [term.key for term in library(pool).groups(type_)]
    return suited(pool, codes, plan.schemes[0].practice, type_)


def suited(pool: Pool, codes: list[str], practice: bool, usual: str) -> str:
    """The usual set for real cards, a practice set for practice cards, or else any."""
    sets = library(pool)
    return min(codes, key=lambda c: (sets.group(c)[0].practice != practice, c != usual), default="")


def _name(card: Card) -> str:
    return card.text_in(EN).name


def _stages(cards: list[Card], expert: bool) -> list[str]:
    faces: list[Card | Face] = []
    for card in reversed(cards):
        faces += (*card.faces, card)
    by_label = {face.stats.get("stage"): face.code for face in faces}
    for modes in STAGES:
        for labels in (modes[expert], modes[0]):
            if labels[0] in by_label:
                return [by_label[label] for label in labels if label in by_label]
    return [cards[0].code]


def _sets_named(pool: Pool, code: str, first: Card, villain: Card) -> Sets:
    insert = insert_for(code)
    text = plain(first.text_in(EN).text).replace("’", "'").casefold()
    contents, _, setup = text.partition("setup")
    clause = MODULAR_CLAUSE.search(contents)
    always = contents[: clause.start()] if clause else contents
    for own in (library(pool).group_name(code).en, _name(villain)):
        always = re.sub(rf"{re.escape(own.casefold())}(?!'s)", "", always)
    listed = insert.modular or pool.tables.get("groups", {}).get(code, {}).get("modulars")
    modular = listed or _sets_in(pool, clause[2] if clause else "")
    required = () if insert.closed else {*_sets_in(pool, always)} - {*modular}
    stated = NUMBERS.get(clause[1], 0) if clause else 0
    picks_in_setup = not clause and "modular" in setup
    return Sets(
        required=sorted(key for key in {*required, *insert.fixed} if library(pool).group(key)),
        modular=sorted(key for key in modular if key not in insert.fixed),
        is_complete=bool(insert.draw) or (len(modular) >= stated and not picks_in_setup),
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
