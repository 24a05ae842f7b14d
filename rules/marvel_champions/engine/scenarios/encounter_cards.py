"""Where each of a scenario's cards begins."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import Any, Final, NamedTuple

from rules.core.cards import Pool
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.scenarios.catalogue import Scenario, contents, usual_set
from rules.marvel_champions.engine.scenarios.inserts import Draw
from rules.marvel_champions.engine.scenarios.modes import suits
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.library import library

AUTO: Final = "auto"


class Dealt(NamedTuple):
    code: str
    zone: str
    owner: int = NOBODY
    face: int = 0
    waits: bool = False  # it is set aside, and stays there even with the Setup keyword


def encounter_sets(
    pool: Pool, code: str, plan: Scenario, settings: Mapping[str, Any], heroes: int, rng: Random
) -> dict[str, bool]:
    """Each set, and whether it begins set aside."""
    insert, names = plan.insert, [code, *plan.sets.required]
    drawn = _drawn(pool, insert.draw, settings["modular"], heroes, rng) if insert.draw else []
    if not insert.closed:
        standard = settings["standard"]
        unfit = insert.draw.unfit(settings["modular"]) if insert.draw else settings["modular"]
        names += [*drawn, *(unfit or plan.sets.modular)]
        names.append(usual_set(pool, "standard", plan) if standard == AUTO else standard)
        names.append(usual_set(pool, "expert", plan) if settings["expert"] else "")
    aside = {*insert.aside, *(drawn if insert.draw and insert.draw.aside else ())}
    return {name: name in aside for name in names if name}


def _drawn(pool: Pool, draw: Draw, chosen: Sequence[str], heroes: int, rng: Random) -> list[str]:
    sets, count = library(pool), draw.count + draw.per_hero * heroes
    if draw.only is not None:
        fitting = [name for name in chosen if name not in draw.unfit(chosen)]
        chosen = rng.sample(fitting, min(count, len(fitting)))
    others = [name for name in draw.usual if name not in chosen and sets.group(name)]
    rng.shuffle(others)
    return sorted([*chosen, *others[: max(0, count - len(chosen))]])


def scenario_cards(
    pool: Pool, plan: Scenario, sets: Mapping[str, bool], expert: bool, rng: Random
) -> Iterator[Dealt]:
    definitions = pool.derived(Definitions)
    first, *later = plan.schemes
    faces = [*_villains(definitions, plan, rng), *((code, "aside") for code in plan.insert.cards)]
    yield from (
        Dealt(pool[key].code, zone, face=definitions.face_named(key)) for key, zone in faces
    )
    yield Dealt(first.code, "main_scheme")
    waiting = "aside" if plan.insert.schemes_aside else "scheme_stages"
    yield from (Dealt(card.code, waiting) for card in reversed(later))
    yield from (Dealt(card.code, "aside") for card in plan.spare)
    for name, waits in sets.items():
        yield from pool.derived(_known_sets)(name, expert, waits)


def _known_sets(pool: Pool) -> Callable[[str, bool, bool], list[Dealt]]:
    return cache(partial(_cards_of_set, pool))


def _cards_of_set(pool: Pool, name: str, expert: bool, waits: bool) -> list[Dealt]:
    cards = []
    for card in contents(pool, name):
        sides = pool.derived(Definitions)[card.code]
        if suited := [n for n, side in enumerate(sides) if suits(side, expert)]:
            has_no_back = len(sides) > 1
            is_kept = sides[0].keywords.keys() & {"permanent", "linked"}
            zone = "aside" if waits or is_kept or has_no_back else "encounter"
            dealt = Dealt(card.code, zone, face=suited[0], waits=waits)
            cards += [dealt] * card.data.get("quantity", 1)
    return cards


def _villains(definitions: Definitions, plan: Scenario, rng: Random) -> list[tuple[str, str]]:
    """Those that wait stay in their printed order: a random one is taken when one is needed."""
    layout, codes = plan.insert.villains, plan.villains
    if layout == "together":
        row = list({definitions[code][0].name: code for code in reversed(codes)}.values())
        rng.shuffle(row)
    elif layout in ("shuffled", "random"):
        row = [rng.choice(codes)]
    else:
        row = [] if layout == "aside" else codes[:1]
    waiting = "aside" if layout in ("random", "first", "aside") else "villain_stages"
    later = [(code, waiting) for code in reversed(codes) if code not in row]
    return [*((code, "villain") for code in row), *later]
