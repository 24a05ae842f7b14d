"""Conditions on what a place, or a group of cards, holds."""

from dataclasses import replace

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.filters import Filters
from rules.hero_rush.text.meaning.phrases import (
    NOT_THIS,
    Described,
    Number,
    alternatives,
    any_of,
    as_filters,
    each_kind,
    holds_several,
    of_those,
)
from rules.hero_rush.text.meaning.quantities import slots
from rules.hero_rush.text.meaning.scope import (
    DECK_ENDS,
    Scope,
    meaning,
    refuse,
    seen_from,
    sides_in,
)


def all_of(parts: list[t.Condition]) -> t.Condition:
    return parts[0] if len(parts) == 1 else t.And(tuple(parts))


def negated_if_said(s: Syntax, condition: t.Condition) -> t.Condition:
    return t.Not(condition) if s.has("NOT") else condition


def for_each_side(s: Syntax, condition: t.Condition) -> t.Condition:
    """双方…均: it holds for each player's own cards."""
    if not s.has("均") or "both" not in sides_in(condition):
        return condition
    return t.And((seen_from(condition, "both", "you"), seen_from(condition, "both", "enemy")))


def found_in(scope: Scope, s: Syntax, described: Described) -> t.Condition:
    amount, op, per_side, random = described.number or Number(1, ">=")
    if amount is None or per_side or random:
        refuse(s)
    select = described.select()
    if budget := described.budget:
        if described.number or budget.op not in (">=", ">"):  # else all of them, or only some?
            refuse(s)
        return t.Compare(t.Total(select, budget.stat, budget.printed), budget.op, budget.value)
    if not s.has("NOT"):
        select = scope.mention(select, found=True, several=holds_several(described))
    if not described.agreement:
        return t.Exists(select, op, amount)
    attribute, same, printed = described.agreement
    if not same and not printed and described.number:
        return t.Compare(t.Count(described.select(), attribute), ">=" if op == "==" else op, amount)
    if same and op in ("==", ">="):
        group = t.LargestGroup(described.select(), attribute, printed)
        return t.Compare(group, ">=", 2 if amount == 1 else amount)
    return refuse(s)


def named_area(scope: Scope, s: Syntax) -> tuple[t.Place, ...]:
    """The places named before "there is"."""
    side = scope.side_in(s, "both")
    if s.has("PLACE", "HAND"):
        return scope.places(s, side)
    if not s.has("SIDE"):
        match scope.tested:  # "if your Void has 3…; if it has 6…"
            case t.Exists(cards=t.Select(source=t.Area(places=places))) if s.has("存在"):
                return scope.area or places
        return scope.area
    return (t.Place(side, "timeline" if s.mentions("NOUN", "point") else "field"),)


@meaning
def exists(scope: Scope, s: Syntax) -> t.Condition:
    area = named_area(scope, s)
    if s.has("其") or (s.has("拥有") and not area):
        refuse(s)
    if (
        len(area) > 1
        and not s.has("NOT", "或", "合计")
        and (s.has("均") or not s.mentions("count"))
    ):
        return all_of([_exists_in(scope, s, (place,)) for place in area])
    return _exists_in(scope, s, area)


def _exists_in(scope: Scope, s: Syntax, area: tuple[t.Place, ...]) -> t.Condition:
    with scope.assuming(area=area):
        groups = [alternatives(scope, choice) for choice in s.part("cards").all("choice")]
    if len(groups) == 1 == len(groups[0]) and not s.has("NOT", "只"):
        groups = [[kind] for kind in each_kind(scope, groups[0][0])]
        if len(groups) > 1 and groups[0][0].number:
            refuse(s)
    options = [_within(area, described) for group in groups for described in group]
    apart = (NOT_THIS,) if s.has("除") else ()
    if any(place.zone in DECK_ENDS for option in options for place in option.places):
        refuse(s)
    if s.has("只"):
        return for_each_side(s, _only(scope, s, area, options, apart))
    found = [found_in(scope, s, replace(each, filters=apart + each.filters)) for each in options]
    if len(groups) > 1 and len(groups) != len(options):
        refuse(s)
    if s.has("NOT"):
        return t.Not(found[0] if len(found) == 1 else t.Or(tuple(found)))
    return for_each_side(s, all_of(found) if len(groups) == len(found) else t.Or(tuple(found)))


def _within(area: tuple[t.Place, ...], described: Described) -> Described:
    if area and not isinstance(described.source, t.Area):
        return Described(t.Area(area), "card", (t.Among(described.cards()),), described.number)
    return described


def _only(
    scope: Scope, s: Syntax, area: tuple[t.Place, ...], kinds: list[Described], apart: Filters
) -> t.Condition:
    """Face-down cards and attachments do not spoil "only red characters"."""
    first = kinds[0]
    if not area or (len(kinds) > 1 and any(kind.number for kind in kinds)):
        refuse(s)
    if first.agreement and len(kinds) == 1:
        attribute, same, printed = first.agreement
        whole = t.Select(t.Area(area), filters=apart)
        group = t.LargestGroup(whole, attribute, printed)
        alike = t.Compare(group, "==", t.Count(whole) if same else 1)
        return t.And((_only(scope, s, area, [replace(first, agreement=None)], apart), alike))
    tests = [as_filters(replace(kind, number=None, placed=False), s) for kind in kinds]
    is_typed = any(isinstance(x, t.IsA) for each in tests for x in each) and not first.number
    is_any_card = s.part("cards").mentions("NOUN", "card") or is_typed
    everything = t.Select(t.Area(area), "card" if is_any_card else "character", apart)
    if not first.filters and len(kinds) == 1 and (first.number or s.mentions("filter", "alike")):
        return found_in(scope, s, replace(first, filters=apart))
    several = first.number != Number(1)
    only = t.Is(scope.mention(everything, found=True, several=several), any_of(tests), only=True)
    if not first.number or first.number.amount is None:
        return only
    return t.And((t.Exists(everything, first.number.op, first.number.amount), only))


@meaning
def includes(scope: Scope, s: Syntax) -> t.Condition:
    """ "If there is a red character among them"."""
    whole, part = part_of(scope, s)
    if s.has("只"):
        return t.Is(whole.cards(), as_filters(scope.read(s.all("phrase")[-1]), s), only=True)
    return negated_if_said(s, found_in(scope, s, part))


def part_of(scope: Scope, s: Syntax) -> tuple[Described, Described]:
    """A group of cards, and those of them that the rule's last phrase describes."""
    *group, wanted = (scope.read(part) for part in s.all("phrase"))
    if verb := s.word("VERB"):
        whole = (
            Described(t.Affected(verb), "card") if verb in scope.verbs else refuse(s, NO_ANTECEDENT)
        )
    else:
        whole = group[0] if group else of_those(scope, s, "card")
    is_bare = bool(group) and not s.has("中")  # then a place or a single card has its own rule
    if is_bare and (wanted.noun == "attachment" or isinstance(whole.source, t.Area | t.This)):
        refuse(s)
    if wanted.placed or whole.number:
        refuse(s)
    return whole, replace(wanted, source=whole.source, filters=whole.filters + wanted.filters)


@meaning
def has_openings(scope: Scope, s: Syntax) -> t.Condition:
    wanted = s.find("openings") or s
    if wanted.has("amount"):
        count = scope.read(wanted.part("amount"))
        found = t.Openings(slots(scope, s), wanted.word("BOUND", "=="), count)
    else:
        found = refuse(s) if s.has("只") else t.Openings(slots(scope, s))
    return t.Not(found) if s.has("NOT") else for_each_side(s, found)
