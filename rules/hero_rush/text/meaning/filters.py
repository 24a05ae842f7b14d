"""Tests of one card. Each rule gives a tuple of filters, all of which must hold."""

from typing import Any, get_args

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.errors import NO_ANTECEDENT
from rules.hero_rush.text.lexicon import KEYWORDS, KINDS
from rules.hero_rush.text.meaning.phrases import (
    NOT_THIS,
    Agreement,
    Described,
    Number,
    any_of,
    as_filters,
    known,
)
from rules.hero_rush.text.meaning.scope import ON_FIELD, Scope, meaning, refuse
from rules.hero_rush.text.syntax import Syntax

Filters = tuple[t.Filter, ...]


def unless(negative: bool, filters: Filters) -> Filters:
    return (t.Unless(filters),) if negative else filters


def keywords_in(s: Syntax) -> list[t.Keyword]:
    return [KEYWORDS.get(quote.value) or refuse(quote) for quote in s.all("QUOTE")]


def _joined(s: Syntax, filters: list[t.Filter]) -> Filters:
    """【A】或【B】 needs either, and 【A】和【B】 both."""
    return any_of([(each,) for each in filters]) if s.has("或") else tuple(filters)


@meaning
def test(scope: Scope, s: Syntax) -> tuple[t.Filter | Agreement, ...]:
    options = [scope.read(part) for part in s.all("filter")]
    if len(options) > 1 and any(isinstance(x, Agreement) for each in options for x in each):
        refuse(s)
    return any_of(options)


def plain(scope: Scope, s: Syntax) -> Filters:
    """A test that can be put to a single card."""
    filters = scope.read(s)
    return refuse(s) if any(isinstance(each, Agreement) for each in filters) else filters


@meaning
def stat(scope: Scope, s: Syntax) -> tuple[t.StatName, bool]:
    return s.word("STAT"), s.has("原本")


@meaning
def attribute(scope: Scope, s: Syntax) -> tuple[t.Attribute, bool]:
    if s.has("stat"):
        return stat(scope, s.part("stat"))
    return "name" if s.has("名称") else "color", False


@meaning
def stat_is(scope: Scope, s: Syntax) -> Filters:
    name, printed = scope.read(s.part("stat"))
    values = [scope.read(part) for part in s.all("amount", "measure")]
    if len(values) > 1 and s.has("BOUND"):
        refuse(s)
    if s.has("SAME"):
        is_stat = s.part("measure").value == "stat_of" and not s.part("measure").has("合计")
        op: Any = "==" if s.word("SAME") else "!="
        return refuse(s) if is_stat else (t.StatIs(name, op, values[0], printed),)  # see `matches`
    return any_of([(t.StatIs(name, s.word("BOUND", "=="), value, printed),) for value in values])


@meaning
def stat_compares(scope: Scope, s: Syntax) -> Filters:
    name, printed = scope.read(s.part("stat"))
    op: Any = s.word("COMPARE") or (">" if s.word("MORE") else "<")
    if s.has("quantity"):
        return (t.StatIs(name, op, scope.read(s.part("quantity")), printed),)
    return (t.StatIs(name, op, t.Total(known(scope, s.part("phrase")), name, printed), printed),)


@meaning
def extreme(scope: Scope, s: Syntax) -> Filters:
    name, printed = scope.read(s.part("stat"))
    return (t.Extreme(name, s.word("EXTREME"), printed),)


@meaning
def color(scope: Scope, s: Syntax) -> Filters:
    return unless(s.has("NOT"), (t.Has("color", s.word("COLOR")),))


@meaning
def labelled(scope: Scope, s: Syntax) -> Filters:
    tests: list[t.Filter] = [
        t.Has("name" if s.has("名称") else "trait", quote) for quote in s.words("QUOTE")
    ]
    return unless(s.has("NOT"), _joined(s, tests))


@meaning
def matches(scope: Scope, s: Syntax) -> Filters:
    (name, printed), *others = (scope.read(part) for part in s.all("attribute"))
    if others and others != [(name, printed)]:
        refuse(s)
    cards = known(scope, s.part("phrase"))
    if not s.word("SAME") and isinstance(cards, t.Select) and not t.is_single(cards):
        return (t.Unless((t.Matches(name, cards, True, printed),)),)  # unlike every one of them
    return (t.Matches(name, cards, s.word("SAME"), printed),)


@meaning
def alike(scope: Scope, s: Syntax) -> tuple[Agreement]:
    name, printed = scope.read(s.part("attribute"))
    return (Agreement(name, s.word("SAME"), printed),)


@meaning
def excepting(scope: Scope, s: Syntax) -> Filters:
    if s.has("此卡"):
        return (NOT_THIS,)
    if s.has("test"):
        return (t.Unless(plain(scope, s.part("test"))),)
    phrases = [part for choice in s.part("cards").all("choice") for part in choice.all("phrase")]
    return tuple(t.Unless(as_filters(scope.read(part), part)) for part in phrases)


@meaning
def negated(scope: Scope, s: Syntax) -> Filters:
    return (t.Unless(plain(scope, s.part("filter"))),)


@meaning
def has_ability(scope: Scope, s: Syntax) -> Filters:
    kinds = [KINDS.get(quote.value) or refuse(quote) for quote in s.all("QUOTE")]
    return _joined(s, [t.HasAbility(kind) for kind in kinds]) if kinds else (t.HasAbility(),)


@meaning
def has_keyword(scope: Scope, s: Syntax) -> Filters:
    if named := keywords_in(s):
        return _joined(s, [t.Has("keyword", keyword) for keyword in named])
    return any_of([(t.Has("keyword", keyword),) for keyword in get_args(t.Keyword)])


@meaning
def carries(scope: Scope, s: Syntax) -> Filters:
    carried: Described = scope.read(s.part("phrase"))
    if carried.noun != "attachment" or carried.placed or carried.agreement:
        refuse(s)
    amount, op, _ = carried.number or Number(1, ">=")
    if amount is None or (s.has("只") and (carried.filters or not carried.number)):
        refuse(s)
    return (t.Carries(op, amount, carried.filters),)


@meaning
def carries_any(scope: Scope, s: Syntax) -> Filters:
    return (t.Carries(">=", 1),)


@meaning
def attached_to(scope: Scope, s: Syntax) -> Filters:
    return (t.Among(t.Select(t.AttachmentsOf(known(scope, s.part("phrase"))), "attachment")),)


@meaning
def as_attachment(scope: Scope, s: Syntax) -> Filters:
    return (t.IsA("attachment"),)


@meaning
def located(scope: Scope, s: Syntax) -> Filters:
    return any_of([(t.Located(place),) for place in scope.places(s)])


@meaning
def owned(scope: Scope, s: Syntax) -> Filters:
    side = s.word("SIDE")
    return unless(s.has("NOT"), (t.OwnedBy(side),)) if side in ("you", "enemy") else refuse(s)


@meaning
def state(scope: Scope, s: Syntax) -> Filters:
    if s.has("受伤"):
        return (t.State("wounded"),)
    return (t.State("targeted" if s.has("被") else "attacking"),)


@meaning
def victor(scope: Scope, s: Syntax) -> Filters:
    return (t.State("victor"),) if s.word("RESULT") == "wins" and scope.events else refuse(s)


@meaning
def foe(scope: Scope, s: Syntax) -> Filters:
    """The character that this card is fighting, which the trigger's event must identify."""
    for event in scope.events:
        if isinstance(event, t.Happens) and isinstance(event.subject, t.This):
            if event.kind in ("attacks", "attacked") and not s.has("RESULT"):
                return (t.State("targeted" if event.kind == "attacks" else "attacking"),)
            if event.kind in ("wins", "loses", "ties") and len(scope.events) == 1:
                return (t.Among(t.Ref("other")),)
    return refuse(s, NO_ANTECEDENT)


@meaning
def history(scope: Scope, s: Syntax) -> Filters:
    past = s.part("past")
    deed: Any = "was_attacked" if past.has("被") else "has_attacked"
    if past.has("PUT"):
        entered = past.word("PUT") == "place" and past.word("PLACE")[1] == "field"
        deed = "has_entered" if entered else refuse(past)
    elif move := past.find("move"):
        deed = "has_moved" if not move.has("PLACE") else refuse(move)
        deed = "has_base_moved" if move.has("战基移动") else deed
    return unless(s.has("NOT"), (t.State(deed),))


@meaning
def affected(scope: Scope, s: Syntax) -> Filters:
    outcome = s.part("outcome")
    verb: Any = outcome.word("VERB") or outcome.word("PUT")
    verb = verb or ("draw" if outcome.has("抽") else "move" if outcome.has("移动") else "attach")
    if verb == "place" and (place := outcome.word("PLACE")) and place[1] not in ON_FIELD:
        ways = {"void": ("trim",), "retreat": ("retreat", "discard")}.get(place[1], ())
        verb = next((way for way in ways if way in scope.verbs), verb)
    if verb not in scope.verbs:
        refuse(s, NO_ANTECEDENT)
    return (t.Among(t.Select(t.Affected(verb), "card")),)


@meaning
def payment(scope: Scope, s: Syntax) -> Filters:
    return (t.Among(t.Select(t.Payment(), "card")),) if s.word("VERB") == "retreat" else refuse(s)
