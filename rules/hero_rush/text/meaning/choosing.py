"""The cards that an action works on, which later words can refer back to."""

from dataclasses import replace
from itertools import product

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.phrases import (
    IS_THIS,
    Described,
    Number,
    alternatives,
    choices_in,
    each_kind,
    holds_several,
    pick_of,
    together,
)
from rules.hero_rush.text.meaning.scope import DECK_ENDS, Scope, refuse


def chosen(scope: Scope, s: Syntax) -> list[t.Cards]:
    """The cards that an action works on: one entry, or one for each way to read 或."""
    groups: list[list[t.Cards]] = []
    for part in choices_in(s):
        last = together(groups[-1]) if groups else None
        with scope.assuming(listed=last and again(last), beside=last):
            options = [end for each in alternatives(scope, part) for end in _deck_ends(part, each)]
        shared_name = f"either{part.at}" if len(options) > 1 else ""
        groups.append([_taken(scope, part, option, shared_name) for option in options])
    return [together(list(parts)) for parts in product(*groups)]


def _deck_ends(s: Syntax, described: Described) -> list[Described]:
    """ "The top of your deck or the enemy's" is a choice of end, as there is none of card."""
    places = described.places
    if len(places) < 2 or not any(place.zone in DECK_ENDS for place in places):
        return [described]
    if described.number and described.number.per_side:
        return [described]
    if not s.mentions("或"):
        refuse(s)
    return [replace(described, source=t.Area((place,))) for place in places]


def chosen_one_way(scope: Scope, s: Syntax) -> t.Cards:
    cards, *others = chosen(scope, s)
    return refuse(s) if others else cards


def _taken(scope: Scope, s: Syntax, described: Described, name: str) -> t.Cards:
    if described.is_definite or IS_THIS in described.select().filters:
        return described.cards()
    if described.number and len(kinds := each_kind(scope, described)) > 1:
        if not described.number.per_side or len(described.places) > 1:
            refuse(s)
        one = described.number._replace(per_side=False)
        return together([_taken(scope, s, replace(kind, number=one), "") for kind in kinds])
    if described.number and described.number.per_side and len(described.places) > 1:
        each = replace(described, number=described.number._replace(per_side=False))
        areas = (replace(each, source=t.Area((place,))) for place in described.places)
        return together([_taken(scope, s, area, "") for area in areas])
    zones = {place.zone for place in described.places}
    if "timeline" in zones or (not described.number and not zones.isdisjoint(DECK_ENDS)):
        refuse(s)
    is_picked = described.number or (described.budget and not described.every)
    if not is_picked and (described.is_of_group or ("hand" in zones and not described.every)):
        refuse(s)
    if described.agreement and described.number == Number(1):  # "one of the same Lv" as the last
        attribute, same, printed = described.agreement
        like = t.Matches(attribute, t.Ref(scope.recall(s, "card", None, None).name), same, printed)
        described = replace(described, filters=(*described.filters, like), agreement=None)
    pick = pick_of(scope, s, described) if is_picked else None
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
