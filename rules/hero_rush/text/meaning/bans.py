"""What cards and players cannot do, and what cannot be done to cards."""

from typing import Any

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.actions import for_subject
from rules.hero_rush.text.meaning.grants import Grants, duration, give
from rules.hero_rush.text.meaning.phrases import IN_BATTLE, known, together
from rules.hero_rush.text.meaning.quantities import slots
from rules.hero_rush.text.meaning.scope import (
    HIDDEN,
    SLOTS,
    Scope,
    in_order,
    meaning,
    meaning_of,
    refuse,
)

_OUTRIGHT = {
    "ban_targeting": t.Cannot("be_attacked"),
    "ban_attaching": t.Cannot("be_attached"),
    "ban_activating": t.Cannot("activate"),
}


@meaning
def cannot(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    bans = [part for part in s.all("ban") if part.value != "ban_paying"]
    if len(bans) == len(s.all("ban")):
        return give(scope, s, subject, lambda: [g for part in bans for g in scope.read(part)])
    if any(part.word("VERB", "retreat") != "retreat" for part in s.all("ban")):
        refuse(s)
    if not bans:
        return _cannot_pay(scope, s, subject)
    return in_order(
        [cannot(scope, s._replace(parts=tuple(bans)), subject), _cannot_pay(scope, s, None)]
    )


@meaning
def cannot_be_summoned(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    with scope.assuming(default_zone="hand"):
        cards = known(scope, subject) if subject else scope.subject or refuse(s)
    return _forbid_summoning(scope, s, "both", cards)


@meaning
def only_by_effect(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    """A card that can enter in only one of the two ways is barred from the other."""
    with scope.assuming(default_zone="hand"):
        cards = known(scope, subject) if subject else scope.subject or refuse(s)
    others: dict[Any, Any] = {(t.Cause("effect"),): "summon", (t.Cause("summon"),): "place"}
    doing = others.get(scope.read(s.part("causes")))
    if not doing or not _is_entering(s):
        refuse(s)
    return t.Forbid("both", doing, cards, duration(scope, s))


def _is_entering(s: Syntax) -> bool:
    return bool(s.word("PUT") == "place" and s.word("PLACE", (None, ""))[1] == "field")


@meaning
def forbid_placing(scope: Scope, s: Syntax) -> t.Action:
    by = scope.read(s.part("causes")) if s.has("causes") else None
    with scope.assuming(default_zone="anywhere"):
        cards = known(scope, s.part("cards"))
    may_be_summoned = any(
        isinstance(node, t.Place) and node.zone in ("hand", "anywhere") for node in t.walk(cards)
    )
    if not _is_entering(s) or (by != (t.Cause("effect"),) and (by or may_be_summoned)):
        refuse(s)
    return t.Forbid(scope.actor, "place", cards, duration(scope, s))


def _cannot_pay(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return for_subject(scope, s, subject, lambda cards: forbid_paying(scope, s, "both", cards))


@meaning
def cannot_be_attacked_by(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    """Said the other way round: those attackers can attack anything else."""
    if not subject or not scope.continuous:
        refuse(s)
    return t.Give(known(scope, s.part("choice")), (_anything_but(known(scope, subject)),), "while")


def _anything_but(targets: t.Cards) -> t.AttackOnly:
    others = t.Select(IN_BATTLE, filters=(t.Unless((t.Among(targets),)),))
    return t.AttackOnly(others, IN_BATTLE.places)


@meaning
def ban_attack(scope: Scope, s: Syntax) -> Grants:
    return [_barred(scope, target) for target in s.all("target")] or [t.Cannot("attack")]


def _barred(scope: Scope, target: Syntax) -> t.Grant:
    if target.has("phrase"):
        return _anything_but(known(scope, target.part("phrase")))
    zone = slots(scope, target).zone if target.has("破绽") else refuse(target)
    if zone == "battle":
        return t.Cannot("attack_opening")
    others = tuple(t.Place("both", other) for other in SLOTS if other != zone)
    return t.AttackOnly(t.Select(IN_BATTLE), others)


@meaning_of(*_OUTRIGHT)
def ban_outright(scope: Scope, s: Syntax) -> Grants:
    return [_OUTRIGHT[s.value]]


@meaning
def ban_move(scope: Scope, s: Syntax) -> Grants:
    kinds: list[Any] = scope.read(s.part("move"))
    return [t.Cannot(kinds[0]) if len(kinds) == 1 else t.Cannot("move")]


@meaning
def ban_fate(scope: Scope, s: Syntax) -> Grants:
    """With no cause named. A battle or a summon could also retreat it, so that needs one."""
    verbs = [scope.read(part) for part in s.all("fate")]
    return refuse(s) if "retreat" in verbs else [t.Stays((t.Cause("effect"),), v) for v in verbs]


@meaning
def fate(scope: Scope, s: Syntax) -> str:
    if s.has("PUT"):
        zone = s.parts[-1].value[1]
        ways = {"retreat": "retreat", "void": "trim"} | dict.fromkeys(HIDDEN, "return")
        return ways.get(zone) or refuse(s)
    verb: str = s.word("VERB") or ("move" if s.has("移动") else "swap")
    return verb if verb in ("retreat", "trim", "cover", "move", "swap") else refuse(s)


@meaning
def attack_only(scope: Scope, s: Syntax) -> t.AttackOnly:
    targets = s.all("target")
    cards = [known(scope, each.part("phrase")) for each in targets if each.has("phrase")]
    openings = tuple(slots(scope, each) for each in targets if not each.has("phrase"))
    return t.AttackOnly(together(cards) if cards else None, openings)


@meaning
def restrict(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return give(scope, s, subject, lambda: [attack_only(scope, s.part("attack_only"))])


@meaning
def stay(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if not s.has("causes", "origin"):
        return give(scope, s, subject, lambda: ban_fate(scope, s))
    causes = scope.read(s.part("causes")) if s.has("causes") else (scope.read(s.part("origin")),)
    if len(s.all("fate")) == 1 and _is_entering(s.part("fate")):
        return _cannot_enter(scope, s, subject, causes)
    verbs = [scope.read(part) for part in s.all("fate")]
    if causes == (t.Cause("summon"),) and verbs == ["retreat"]:
        return _cannot_pay(scope, s, subject)
    if any(cause.kind not in ("effect", "defeat", "tie") for cause in causes):
        refuse(s)
    return give(scope, s, subject, lambda: [t.Stays(causes, verb) for verb in verbs])


def _cannot_enter(
    scope: Scope, s: Syntax, subject: Syntax | None, causes: tuple[t.Cause, ...]
) -> t.Action:
    with scope.assuming(default_zone="anywhere"):
        cards = known(scope, subject) if subject else scope.subject or refuse(s)
    match causes:
        case (t.Cause(kind="effect", side=side, noun="card", filters=()),):
            return t.Forbid(side, "place", cards, duration(scope, s))
        case (t.Cause(kind="summon"),):
            return t.Forbid("both", "summon", cards, duration(scope, s))
    return refuse(s)


@meaning
def immune(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return give(scope, s, subject, lambda: [t.Immune(scope.read(s.part("origin")))])


def forbid_paying(scope: Scope, s: Syntax, side: t.Side, cards: t.Cards) -> t.Action:
    if isinstance(cards, t.Select) and cards.pick:
        cards = scope.choose_first(s, cards)
    return t.Forbid(side, "pay", cards, duration(scope, s))


@meaning
def forbid_attacking(scope: Scope, s: Syntax) -> t.Action:
    if not scope.continuous or scope.actor == "you":
        refuse(s)
    attackers = t.Select(t.Area((t.Place(scope.actor, "battle"),)))
    return t.Give(attackers, (_anything_but(known(scope, s.part("phrase"))),), "while")


@meaning
def forbid_payment(scope: Scope, s: Syntax) -> t.Action:
    if s.word("VERB") != "retreat" or s.word("SUMMON") != "summon":
        refuse(s)
    with scope.assuming(area=(t.Place(scope.actor, "field"),)):
        return forbid_paying(scope, s, scope.actor, known(scope, s.part("cards")))


@meaning
def forbid(scope: Scope, s: Syntax) -> t.Action:
    with scope.assuming(area=(t.Place(scope.actor, "hand"),), default_zone="hand"):
        cards = known(scope, s.part("cards")) if s.has("cards") else None
    return _forbid_summoning(scope, s, scope.actor, cards)


def _forbid_summoning(scope: Scope, s: Syntax, side: t.Side, cards: t.Cards | None) -> t.Action:
    doing = s.word("SUMMON", "deploy")
    return (
        refuse(s) if doing == "action_summon" else t.Forbid(side, doing, cards, duration(scope, s))
    )
