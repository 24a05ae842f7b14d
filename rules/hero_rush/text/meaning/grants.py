"""What cards gain, lose, become or cannot do. Each effect here gives a `Give`."""

from collections.abc import Callable, Iterable
from typing import Any

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.errors import NOT_CONTINUOUS
from rules.hero_rush.text.lexicon import KEYWORDS
from rules.hero_rush.text.meaning.actions import for_subject
from rules.hero_rush.text.meaning.choosing import chosen_one_way
from rules.hero_rush.text.meaning.filters import keywords_in
from rules.hero_rush.text.meaning.phrases import (
    known,
    together,
)
from rules.hero_rush.text.meaning.quantities import scaled, signed, slots
from rules.hero_rush.text.meaning.scope import Scope, meaning, refers_to, refuse
from rules.hero_rush.text.syntax import Syntax

Grants = list[t.Grant]
_EVERY_FIGHTER = t.Area((t.Place("both", "battle"),))


def duration(scope: Scope, s: Syntax) -> t.Duration:
    """本回合 may stand anywhere in the clause, and carries over to a rider on the same cards."""
    if scope.continuous:
        return refuse(s, NOT_CONTINUOUS) if s.has("本回合") or scope.duration == "turn" else "while"
    if s.has("本回合"):
        scope.duration = "turn"
    return scope.duration or "lasting"


def _give(
    scope: Scope, s: Syntax, subject: Syntax | None, read: Callable[[], Iterable[t.Grant]]
) -> t.Action:
    def give(cards: t.Cards) -> t.Action:
        name = cards.bind if isinstance(cards, t.Select) else ""
        action = t.Give(cards, tuple(read()), duration(scope, s))
        scope.verbs.add("retreat")  # a card retreats at 0 power
        if scope.is_several(cards) and refers_to(
            action.grants, name
        ):  # the amount is each card's own
            return t.ForEach(cards, name, t.Give(t.Ref(name), action.grants, action.duration))
        return action

    return for_subject(scope, s, subject, give)


@meaning
def gain(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [g for p in s.all("grant") for g in scope.read(p)])


@meaning
def add(scope: Scope, s: Syntax) -> Grants:
    return [t.Add(s.word("STAT"), signed(scope, s))]


@meaning
def keywords(scope: Scope, s: Syntax) -> Grants:
    return [t.Gain(keyword) for keyword in keywords_in(s)]


@meaning
def second_attack(scope: Scope, s: Syntax) -> Grants:
    if s.word("NUMBER") != (2 if s.has("第") else 1):
        refuse(s)
    return [t.SecondAttack(scope.read(s.part("attack_only")) if s.has("attack_only") else None)]


@meaning
def borrow(scope: Scope, s: Syntax) -> Grants:
    return [t.Borrow(chosen_one_way(scope, s.part("phrase")))]


@meaning
def become(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if s.has("或"):
        refuse(s)
    value = s.part("quantity")
    return _give(
        scope, s, subject, lambda: [t.Become(x, scope.read(value)) for x in s.words("STAT")]
    )


@meaning
def shift(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if not subject and not scope.is_rider:
        refuse(s)  # it is one more item in a list of gains
    return _give(scope, s, subject, lambda: add(scope, s))


@meaning
def distance(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if not subject or len(pair := subject.all("choice")) != 2:
        refuse(s)
    value = s.part("quantity")
    return _give(scope, s, pair[0], lambda: [t.Distance(known(scope, pair[1]), scope.read(value))])


@meaning
def rescale(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    def read() -> Grants:
        times, plus = (
            (2, 0) if s.has("翻倍") else (1, scaled(scope.read(s.part("amount")), s.word("SIGN")))
        )
        return [t.Rescale(s.word("STAT"), s.word("TREND"), times, plus)]

    return _give(scope, s, subject, read)


@meaning
def hold_steady(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [t.Rescale(s.word("STAT"), s.word("TREND"), times=0)])


@meaning
def lose(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [g for p in s.all("loss") for g in scope.read(p)])


@meaning
def loss(scope: Scope, s: Syntax) -> Grants:
    if s.has("效果"):
        return [t.Lose()]
    every = [keyword for keyword in KEYWORDS.values() if keyword != "unique"]
    return [t.Lose(keyword) for keyword in keywords_in(s) or every]


@meaning
def cannot(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [scope.read(part) for part in s.all("ban")])


@meaning
def cannot_be_summoned(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    with scope.assuming(default_zone="hand"):
        cards = known(scope, subject) if subject else scope.subject or refuse(s)
    return _forbid_summoning(scope, s, "both", cards)


@meaning
def cannot_pay(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if s.word("VERB") != "retreat":
        refuse(s)
    return for_subject(scope, s, subject, lambda cards: forbid_paying(scope, s, "both", cards))


@meaning
def cannot_be_attacked_by(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    """Said the other way round: those attackers can attack anything else."""
    if not subject or not scope.continuous:
        refuse(s)
    return t.Give(known(scope, s.part("choice")), (_anything_but(known(scope, subject)),), "while")


def _anything_but(targets: t.Cards) -> t.AttackOnly:
    others = t.Select(_EVERY_FIGHTER, filters=(t.Unless((t.Among(targets),)),))
    return t.AttackOnly(others, _EVERY_FIGHTER.places)


@meaning
def ban_attack(scope: Scope, s: Syntax) -> t.Grant:
    target = s.find("target")
    if not target:
        return t.Cannot("attack")
    if not target.has("phrase"):
        is_any = target.has("破绽") and slots(scope, target).zone == "battle"
        return t.Cannot("attack_opening") if is_any else refuse(target)
    return _anything_but(known(scope, target.part("phrase")))


@meaning
def ban_targeting(scope: Scope, s: Syntax) -> t.Grant:
    return t.Cannot("be_attacked")


@meaning
def ban_move(scope: Scope, s: Syntax) -> t.Grant:
    kinds: list[Any] = scope.read(s.part("move"))
    return t.Cannot(kinds[0]) if len(kinds) == 1 else t.Cannot("move")


@meaning
def ban_attaching(scope: Scope, s: Syntax) -> t.Grant:
    return t.Cannot("be_attached")


@meaning
def ban_activating(scope: Scope, s: Syntax) -> t.Grant:
    return t.Cannot("activate")


@meaning
def attack_only(scope: Scope, s: Syntax) -> t.AttackOnly:
    targets = s.all("target")
    cards = [known(scope, each.part("phrase")) for each in targets if each.has("phrase")]
    openings = tuple(slots(scope, each) for each in targets if not each.has("phrase"))
    return t.AttackOnly(together(cards) if cards else None, openings)


@meaning
def restrict(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [attack_only(scope, s.part("attack_only"))])


@meaning
def stay(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    causes = scope.read(s.part("causes")) if s.has("causes") else (scope.read(s.part("origin")),)
    if s.word("VERB") != "retreat":
        refuse(s)
    if causes == (t.Cause("summon"),):
        return cannot_pay(scope, s, subject)
    if any(cause.kind not in ("effect", "defeat", "tie") for cause in causes):
        refuse(s)
    return _give(scope, s, subject, lambda: [t.Stays(causes)])


@meaning
def immune(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return _give(scope, s, subject, lambda: [t.Immune(scope.read(s.part("origin")))])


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
    deed = s.word("SUMMON", "deploy")
    return refuse(s) if deed == "action_summon" else t.Forbid(side, deed, cards, duration(scope, s))
