"""What follows 若: conditions on cards, on the turn and on what has happened in it."""

from dataclasses import replace
from typing import Any

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.choosing import again
from rules.hero_rush.text.meaning.existence import all_of, found_in, named_area, negated_if_said
from rules.hero_rush.text.meaning.filters import Filters, undergone, unless
from rules.hero_rush.text.meaning.phrases import (
    IN_BATTLE,
    Agreement,
    Described,
    Number,
    alternatives,
    any_of,
    as_filters,
    holds_several,
    known,
)
from rules.hero_rush.text.meaning.quantities import slots
from rules.hero_rush.text.meaning.scope import DECK_ENDS, ON_FIELD, Scope, meaning, refuse


@meaning
def conditions(scope: Scope, s: Syntax) -> t.Condition:
    parts: list[t.Condition] = []
    with scope.assuming(area=(), subject=scope.subject, wants_field=None):
        for part in s.all("condition"):
            if parts and isinstance(found := parts[-1], t.Exists) and _speaks_of_those(part):
                parts[-1:] = _going_on(scope, part, found) if not s.has("或") else refuse(part)
                continue
            parts.append(scope.read(part))
            if part.value == "exists":
                scope.area = named_area(scope, part)
        spoken_of = scope.subject
    scope.subject, scope.tested = scope.subject or spoken_of, parts[-1]
    return t.Or(tuple(parts)) if s.has("或") else all_of(parts)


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


def _speaks_of_those(s: Syntax) -> bool:
    """Whether a statement has no subject, or only "that character"."""
    first = s.parts[0]
    words = [part.name for part in first.descendants() if not part.parts]
    return s.value == "holds" and (first.name != "choice" or words == ["THAT", "NOUN"])


def _going_on(scope: Scope, s: Syntax, found: t.Exists) -> list[t.Condition]:
    """ "If there are red characters, and all are wounded", or "and that one is wounded"."""
    if s.has("均"):
        return [found, _statement(scope, s, again(found.cards))]
    tests, cards = _predicate(scope, s), found.cards
    if s.parts[0].name != "choice" or not isinstance(cards, t.Select) or not cards.bind:
        refuse(s)
    if isinstance(tests[0], Agreement):
        refuse(s)
    fitting = t.Select(t.Ref(cards.bind), cards.noun, tests)
    return [found, t.Exists(scope.mention(fitting, found=True, several=scope.is_several(cards)))]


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
    return found_in(scope, s, replace(fighter, filters=(*fighter.filters, role)))


@meaning
def holds(scope: Scope, s: Syntax) -> t.Condition:
    """A statement about given cards: "if that character is Lv4 or more"."""
    if s.parts[0].name != "choice":
        if s.mentions("存在"):
            refuse(s)  # that is `exists`
        return _statement(scope, s, scope.subject or refuse(s, NO_ANTECEDENT))
    with scope.assuming(wants_field=_needs_the_field(s.parts[-1]) or None):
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


def _needs_the_field(predicate: Syntax) -> bool:
    """Whether only a card on the field could pass, which tells who "that character" is."""
    places = [part.value[1] for part in predicate.descendants() if part.name == "PLACE"]
    if predicate.mentions("filter", "located"):
        return all(zone in ON_FIELD for zone in places)
    return predicate.mentions("filter", "state") or predicate.mentions("filter", "carries")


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
    doing = s.word("SUMMON") or ("attack" if s.has("攻击") else "deploy")
    if doing not in ("summon", "attack", "deploy"):
        refuse(s)
    return negated_if_said(s, t.Did(scope.side_in(s, "you"), doing))  # type: ignore[arg-type]


@meaning
def during(scope: Scope, s: Syntax) -> t.During:
    return t.During(scope.side_in(s, "both"), s.word("PHASE"))


@meaning
def now(scope: Scope, s: Syntax) -> t.Condition:
    return negated_if_said(s, during(scope, s.find("during") or s))
