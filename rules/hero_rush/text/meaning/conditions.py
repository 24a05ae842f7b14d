"""What follows 若: conditions on cards, on the turn and on what has happened in it."""

from dataclasses import replace
from typing import Any

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.errors import NO_ANTECEDENT
from rules.hero_rush.text.meaning.choosing import again
from rules.hero_rush.text.meaning.filters import Filters, undergone, unless
from rules.hero_rush.text.meaning.phrases import (
    IN_BATTLE,
    NOT_THIS,
    Agreement,
    Described,
    Number,
    alternatives,
    any_of,
    as_filters,
    each_kind,
    holds_several,
    known,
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
from rules.hero_rush.text.syntax import Syntax


def all_of(parts: list[t.Condition]) -> t.Condition:
    return parts[0] if len(parts) == 1 else t.And(tuple(parts))


def negated_if_said(s: Syntax, condition: t.Condition) -> t.Condition:
    return t.Not(condition) if s.has("NOT") else condition


def for_each_side(s: Syntax, condition: t.Condition) -> t.Condition:
    """双方…均: it holds for each player's own cards."""
    if not s.has("均") or "both" not in sides_in(condition):
        return condition
    return t.And((seen_from(condition, "both", "you"), seen_from(condition, "both", "enemy")))


@meaning
def conditions(scope: Scope, s: Syntax) -> t.Condition:
    parts: list[t.Condition] = []
    with scope.assuming(area=(), subject=scope.subject, wants_field=None):
        for part in s.all("condition"):
            is_of_those = part.value == "holds" and part.parts[0].name != "choice"
            if is_of_those and parts and isinstance(found := parts[-1], t.Exists):
                # "If there are enemy characters, and all are wounded"
                parts.append(
                    _statement(scope, part, again(found.cards)) if part.has("均") else refuse(part)
                )
                continue
            parts.append(scope.read(part))
            if part.value == "exists":
                scope.area = named_area(scope, part)
        spoken_of = scope.subject
    scope.subject, scope.tested = scope.subject or spoken_of, parts[-1]
    return t.Or(tuple(parts)) if s.has("或") else all_of(parts)


def named_area(scope: Scope, s: Syntax) -> tuple[t.Place, ...]:
    """The places named before "there is"."""
    side = scope.side(s, s.word("SIDE"), "both")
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
    found = [_found(scope, s, replace(each, filters=apart + each.filters)) for each in options]
    if len(groups) > 1 and len(groups) != len(options):
        refuse(s)
    if s.has("NOT"):
        return t.Not(found[0] if len(found) == 1 else t.Or(tuple(found)))
    return for_each_side(s, all_of(found) if len(groups) == len(found) else t.Or(tuple(found)))


def _within(area: tuple[t.Place, ...], described: Described) -> Described:
    if area and not isinstance(described.source, t.Area):
        return Described(t.Area(area), "card", (t.Among(described.cards()),), described.number)
    return described


def _found(scope: Scope, s: Syntax, described: Described) -> t.Condition:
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
        return _found(scope, s, replace(first, filters=apart))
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
    return negated_if_said(s, _found(scope, s, part))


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
def came_by(scope: Scope, s: Syntax) -> t.Condition:
    """ "If it entered by a summon", which only the trigger's own event can tell."""
    cards, zone = known(scope, s.part("phrase")), s.word("PLACE", (None, "field"))[1]
    for event in scope.events or refuse(s, NO_ANTECEDENT):
        if not isinstance(event, t.Arrives) or event.to.zone != zone:
            refuse(s, NO_ANTECEDENT)
        if again(event.subject) != cards:
            refuse(s, NO_ANTECEDENT)
    return negated_if_said(s, t.CausedBy(scope.read(s.part("causes"))))


@meaning
def underwent(scope: Scope, s: Syntax) -> t.Condition:
    cards = known(scope, s.part("phrase"))
    if not isinstance(cards, t.Ref):
        refuse(s)
    return t.Is(cards, unless(s.has("NOT"), undergone(scope, s)))


@meaning
def in_battle(scope: Scope, s: Syntax) -> t.Condition:
    role = t.State("targeted" if s.has("被") else "attacking")
    fighter: Described = scope.read(s.part("phrase"))
    if not scope.continuous or fighter.number:
        refuse(s)
    if fighter.is_definite:
        return t.Is(fighter.cards(), (role,))
    return _found(scope, s, replace(fighter, filters=(*fighter.filters, role)))


@meaning
def has_openings(scope: Scope, s: Syntax) -> t.Condition:
    wanted = s.find("openings") or s
    if wanted.has("amount"):
        count = scope.read(wanted.part("amount"))
        found = t.Openings(slots(scope, s), wanted.word("BOUND", "=="), count)
    else:
        found = refuse(s) if s.has("只") else t.Openings(slots(scope, s))
    return t.Not(found) if s.has("NOT") else for_each_side(s, found)


@meaning
def holds(scope: Scope, s: Syntax) -> t.Condition:
    """A statement about given cards: "if that character is Lv4 or more"."""
    if s.parts[0].name != "choice":
        if s.mentions("存在"):
            refuse(s)  # that is `exists`
        return _statement(scope, s, scope.subject or refuse(s, NO_ANTECEDENT))
    described, *others = alternatives(scope, s.parts[0])
    if others or described.is_of_group or any(p.zone in DECK_ENDS for p in described.places):
        refuse(s)
    if s.parts[0].parts[0].parts[-1].name == "HAND" and not s.has("均") and described.places:
        refuse(s)  # "if your hand has…" is about the place
    amount, op, *_ = described.number or Number(None)
    if amount is None and _is_of_some(s, described):
        amount = 1
    if amount is None:
        cards = described.cards()
        if isinstance(cards, t.Select):
            cards = scope.mention(cards, several=holds_several(described))
        scope.subject = t.Ref(cards.bind) if isinstance(cards, t.Select) else cards
        return _statement(scope, s, cards)
    tests = _predicate(scope, s)
    if isinstance(tests[0], Agreement):
        select = scope.mention(described.select(), several=True)
        scope.subject = t.Ref(select.bind)
        return t.And((t.Exists(described.select(), op, amount), t.Alike(select, *tests[0])))
    # "If one of your characters has not attacked" asks whether there is such a character.
    fitting = replace(described, filters=described.filters + tests)
    select = scope.mention(fitting.select(), found=True, several=holds_several(fitting))
    return t.Exists(select, ">=" if op == "==" else op, amount)


def _is_of_some(s: Syntax, described: Described) -> bool:
    """ "If my red character is in the Vanguard" needs one; 均, 所有 or a negative means all."""
    if not described.places or not holds_several(described) or described.every or s.has("均"):
        return False
    return not (s.has("NOT") or s.parts[-1].mentions("NOT") or s.mentions("filter", "alike"))


@meaning
def both_hold(scope: Scope, s: Syntax) -> t.Condition:
    first, _, second, _, *predicate = s.parts
    return all_of([holds(scope, s._replace(parts=(each, *predicate))) for each in (first, second)])


def _statement(scope: Scope, s: Syntax, cards: t.Cards) -> t.Condition:
    tests = _predicate(scope, s)
    if isinstance(tests[0], Agreement):
        return t.Alike(cards, *tests[0])
    if any(isinstance(test, t.Extreme) for test in tests):
        refuse(s)  # highest of which cards?
    if s.parts[-1].name == "choice" and s.parts[-1].mentions("NOUN", "character"):
        for mention in scope.mentions_of(cards):  # from here on it can be "that character"
            mention.noun = "character" if mention.noun == "card" else mention.noun
    return t.Is(cards, tests)


def _predicate(scope: Scope, s: Syntax) -> Any:
    last = s.parts[-1]
    subject = scope.mentions[-1].places if scope.mentions and s.has("choice") else ()
    is_paired = last.mentions("filter", "matches") and s.parts[0].mentions("PLACE")
    beside = t.Select(t.Area(subject)) if subject and is_paired else None
    with scope.assuming(area=(), beside=beside):
        if last.name == "test":
            tests: Filters = scope.read(last)
        else:
            tests = any_of([_being(option, last) for option in alternatives(scope, last)])
    if not tests or (s.has("NOT") and isinstance(tests[0], Agreement)):
        refuse(s)
    if isinstance(tests[0], t.Budget | t.StatParity):
        refuse(s)  # a number is compared by `equals` or `parity`
    return unless(s.has("NOT"), tests)


def _being(described: Described, s: Syntax) -> Filters:
    if any(isinstance(test, t.Extreme) for test in described.filters):
        return (t.Among(described.select()),) if described.placed else refuse(s)
    return as_filters(described, s)


@meaning
def attack_on_opening(scope: Scope, s: Syntax) -> t.Condition:
    targets = s.all("target")
    if all(target.has("phrase") for target in targets):
        refuse(s)  # that is `holds`
    options: list[t.Condition] = []
    for target in targets:
        if target.has("phrase"):
            attacked = t.Select(IN_BATTLE, filters=(t.State("targeted"),))
            tests = _being(scope.read(target.part("phrase")), target)
            options.append(t.Is(scope.mention(attacked), tests))
        else:
            place = slots(scope, target)
            options.append(
                t.AttackOnOpening() if place.zone == "battle" else t.AttackOnOpening(place)
            )
    return negated_if_said(s, options[0] if len(options) == 1 else t.Or(tuple(options)))


@meaning
def did(scope: Scope, s: Syntax) -> t.Condition:
    deed = s.word("SUMMON") or ("attack" if s.has("攻击") else "deploy")
    if deed not in ("summon", "attack", "deploy"):
        refuse(s)
    return negated_if_said(s, t.Did(scope.side(s, s.word("SIDE"), "you"), deed))  # type: ignore[arg-type]


@meaning
def during(scope: Scope, s: Syntax) -> t.During:
    return t.During(scope.side(s, s.word("SIDE"), "both"), s.word("PHASE"))


@meaning
def now(scope: Scope, s: Syntax) -> t.Condition:
    return negated_if_said(s, during(scope, s.find("during") or s))
