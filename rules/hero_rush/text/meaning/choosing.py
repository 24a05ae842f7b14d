"""The cards that an action works on, which later words can refer back to."""

from dataclasses import replace
from itertools import product

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.phrases import (
    IS_THIS,
    Described,
    Number,
    alternatives,
    choices_in,
    holds_several,
    pick_of,
    together,
)
from rules.hero_rush.text.meaning.scope import DECK_ENDS, Scope, refuse
from rules.hero_rush.text.syntax import Syntax


def chosen(scope: Scope, s: Syntax) -> list[t.Cards]:
    """The cards that an action works on: one entry, or one for each way to read 或."""
    groups: list[list[t.Cards]] = []
    for part in choices_in(s):
        with scope.assuming(listed=again(together(groups[-1])) if groups else None):
            options = alternatives(scope, part)
        shared_name = f"either{part.at}" if len(options) > 1 else ""
        groups.append([_taken(scope, part, option, shared_name) for option in options])
    return [together(list(parts)) for parts in product(*groups)]


def chosen_one_way(scope: Scope, s: Syntax) -> t.Cards:
    cards, *others = chosen(scope, s)
    return refuse(s) if others else cards


def _taken(scope: Scope, s: Syntax, described: Described, name: str) -> t.Cards:
    if described.is_definite or IS_THIS in described.select().filters:
        return described.cards()
    if described.number and described.number.per_side and len(described.places) > 1:
        each = replace(described, number=described.number._replace(per_side=False))
        areas = (replace(each, source=t.Area((place,))) for place in described.places)
        return together([_taken(scope, s, area, "") for area in areas])
    zones = {place.zone for place in described.places}
    if "timeline" in zones or (not described.number and not zones.isdisjoint(DECK_ENDS)):
        refuse(s)
    if not described.number and (described.agreement or ("hand" in zones and not described.every)):
        refuse(s)
    if described.agreement and described.number == Number(1):  # "one of the same Lv" as the last
        attribute, same, printed = described.agreement
        like = t.Matches(attribute, t.Ref(scope.recall(s, "card", None, None).name), same, printed)
        described = replace(described, filters=(*described.filters, like), agreement=None)
    pick = pick_of(scope, s, described) if described.number else None
    several = (pick.count != 1 or pick.per_side) if pick else holds_several(described)
    select = scope.mention(described.select(pick), name, several=several)
    if isinstance(described.source, t.Ref):
        scope.parts[select.bind] = described.source.name
    return select


def again(cards: t.Cards) -> t.Cards:
    """The same cards, without choosing anew."""
    if isinstance(cards, t.Together):
        return t.Together(tuple(map(again, cards.parts)))
    if isinstance(cards, t.Select):
        return t.Ref(cards.bind) if cards.bind else cards
    return t.This() if isinstance(cards, t.This) else cards
