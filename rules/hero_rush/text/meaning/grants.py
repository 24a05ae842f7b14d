"""What cards gain, lose or become. Each effect here gives a `Give`."""

from collections.abc import Callable, Iterable

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.errors import NOT_CONTINUOUS
from rules.hero_rush.text.lexicon import KEYWORDS
from rules.hero_rush.text.meaning.actions import for_subject, one_of
from rules.hero_rush.text.meaning.choosing import chosen_one_way
from rules.hero_rush.text.meaning.filters import keywords_in
from rules.hero_rush.text.meaning.phrases import known
from rules.hero_rush.text.meaning.quantities import scaled, signed
from rules.hero_rush.text.meaning.scope import Scope, meaning, meaning_of, refers_to, refuse

Grants = list[t.Grant]


def duration(scope: Scope, s: Syntax) -> t.Duration:
    """本回合 may stand anywhere in the clause, and carries over to the clauses after it."""
    if scope.continuous:
        return refuse(s, NOT_CONTINUOUS) if s.has("本回合") or scope.duration == "turn" else "while"
    if s.has("本回合"):
        scope.duration = "turn"
    return scope.duration or "lasting"


def give(
    scope: Scope, s: Syntax, subject: Syntax | None, read: Callable[[], Iterable[t.Grant]]
) -> t.Action:
    def to(cards: t.Cards) -> t.Action:
        name = cards.bind if isinstance(cards, t.Select) else ""
        action = t.Give(cards, tuple(read()), duration(scope, s))
        scope.verbs.add("retreat")  # a card retreats at 0 power
        # The amount may be each card's own.
        if scope.is_several(cards) and refers_to(action.grants, name):
            return t.ForEach(cards, name, t.Give(t.Ref(name), action.grants, action.duration))
        return action

    return for_subject(scope, s, subject, to)


@meaning_of("gain", "lose")
def gain(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    parts = s.all("grant", "loss")
    return give(scope, s, subject, lambda: [g for part in parts for g in scope.read(part)])


@meaning
def gain_either(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    def either(cards: t.Cards) -> t.Action:
        grants = [tuple(scope.read(part)) for part in s.all("grant")]
        return one_of([t.Give(cards, each, duration(scope, s)) for each in grants])

    scope.verbs.add("retreat")
    return for_subject(scope, s, subject, either)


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
    return give(
        scope, s, subject, lambda: [t.Become(x, scope.read(value)) for x in s.words("STAT")]
    )


@meaning
def shift(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if not subject and not scope.is_rider:
        refuse(s)  # it is one more item in a list of gains
    return give(scope, s, subject, lambda: add(scope, s))


@meaning
def distance(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    if not subject or len(pair := subject.all("choice")) != 2:
        refuse(s)
    value = s.part("quantity")
    return give(scope, s, pair[0], lambda: [t.Distance(known(scope, pair[1]), scope.read(value))])


@meaning
def rescale(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    def read() -> Grants:
        times, plus = (
            (2, 0) if s.has("翻倍") else (1, scaled(scope.read(s.part("amount")), s.word("SIGN")))
        )
        return [t.Rescale(s.word("STAT"), s.word("TREND"), times, plus)]

    return give(scope, s, subject, read)


@meaning
def hold_steady(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    return give(scope, s, subject, lambda: [t.Rescale(s.word("STAT"), s.word("TREND"), times=0)])


@meaning
def loss(scope: Scope, s: Syntax) -> Grants:
    if s.has("效果"):
        return [t.Lose()]
    every = [keyword for keyword in KEYWORDS.values() if keyword != "unique"]
    return [t.Lose(keyword) for keyword in keywords_in(s) or every]
