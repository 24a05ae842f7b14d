"""Tests of one card. Each rule gives a tuple of filters, all of which must hold."""

from typing import Any, get_args

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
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

Filters = tuple[t.Filter, ...]


def unless(negative: bool, filters: Filters) -> Filters:
    return (t.Unless(filters),) if negative else filters


def keywords_in(s: Syntax) -> list[t.Keyword]:
    return [KEYWORDS.get(quote.value) or refuse(quote) for quote in s.all("QUOTE")]


def _joined(s: Syntax, filters: list[t.Filter]) -> Filters:
    """【A】或【B】 needs either, and 【A】和【B】 both."""
    return any_of([(each,) for each in filters]) if s.has("或") else tuple(filters)


@meaning
def test(scope: Scope, s: Syntax) -> tuple[t.Filter | Agreement | t.Budget, ...]:
    first, *others = s.all("filter")
    return (
        any_of([plain(scope, part) for part in (first, *others)]) if others else scope.read(first)
    )


@meaning
def kinds(scope: Scope, s: Syntax) -> Filters:
    """Tests of one sort, listed: "Lv1, Lv2 and Lv3". With 和 no card can pass them all."""
    options = [plain(scope, part) for part in s.all("filter")]
    sorts = {_sort_of(option) for option in options}
    if len(sorts) > 1 or not sorts.pop() or (s.has("或") and not s.has("、")):
        refuse(s)
    return _listed(scope, s, options)


def _sort_of(filters: Filters) -> str:
    match filters:
        case (t.Has(what="color" | "name" as sort) | t.StatIs(stat=sort, op="=="),):
            return sort
    return ""


def _listed(scope: Scope, s: Syntax, options: list[Filters]) -> Filters:
    if len(options) > 1 and not s.has("或"):
        scope.each_of.append(t.AnyOf(tuple(options)))
    return any_of(options)


def plain(scope: Scope, s: Syntax) -> Filters:
    """A test that can be put to a single card."""
    filters = scope.read(s)
    return filters if all(isinstance(each, t.Filter) for each in filters) else refuse(s)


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
def stat_between(scope: Scope, s: Syntax) -> Filters:
    (name, printed), *again = (scope.read(part) for part in s.all("stat"))
    least, most = (scope.read(part) for part in s.all("amount"))
    if again and again[0][0] != name:
        refuse(s)
    return t.StatIs(name, ">=", least, printed), t.StatIs(name, "<=", most, printed)


@meaning
def stat_parity(scope: Scope, s: Syntax) -> Filters:
    name, printed = scope.read(s.part("stat"))
    return (t.StatParity(name, s.word("PARITY"), printed),)


@meaning
def budget(scope: Scope, s: Syntax) -> tuple[t.Budget]:
    name, printed = scope.read(s.part("stat"))
    op = s.word("COMPARE") or s.word("BOUND", "==")
    return (t.Budget(name, op, scope.read(s.part("quantity")), printed),)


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
    if s.has("名称"):  # a card has several traits, but one name
        return unless(s.has("NOT"), _listed(scope, s, [(each,) for each in tests]))
    return unless(s.has("NOT"), _joined(s, tests))


@meaning
def matches(scope: Scope, s: Syntax) -> Filters:
    attributes = [*dict.fromkeys(scope.read(part) for part in s.all("attribute"))]
    if len(set(s.words("SAME"))) > 1 or (len(attributes) > 1 and s.parts[0].name != "和"):
        refuse(s)
    cards = known(scope, s.part("phrase"))
    is_one = not isinstance(cards, t.Select) or t.is_single(cards)
    if isinstance(cards, t.Select) and is_one:
        cards = scope.mention(cards, found=True)
    tests: list[t.Filter] = [
        t.Matches(name, cards, s.word("SAME"), printed)
        if s.word("SAME") or is_one
        else t.Unless((t.Matches(name, cards, True, printed),))  # unlike every one of them
        for name, printed in attributes
    ]
    return _joined(s, tests)


@meaning
def alike(scope: Scope, s: Syntax) -> tuple[Agreement]:
    name, printed = scope.read(s.part("attribute"))
    return (Agreement(name, s.word("SAME"), printed),)


@meaning
def excepting(scope: Scope, s: Syntax) -> Filters:
    if s.has("此卡"):
        return (NOT_THIS, *(t.Unless(plain(scope, part)) for part in s.all("test")))
    if s.has("COLOR"):
        return (t.Unless(color(scope, s)),)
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
    if carried.noun != "attachment" or carried.placed or carried.budget:
        refuse(s)
    amount, op, *_ = carried.number or Number(1, ">=")
    if carried.agreement and amount is not None:
        attribute, same, printed = carried.agreement
        if same or printed or not carried.number:
            refuse(s)
        return (t.Carries(">=" if op == "==" else op, amount, carried.filters, attribute),)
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
    places = scope.places(s)
    if len(places) > 1 and s.parts[2].name not in ("、", "和", "或"):  # "my Battle Zone's Flank"
        whole, *parts = places
        places = tuple(parts) if whole.zone in ("field", "battle") else refuse(s)
    return any_of([(t.Located(place),) for place in places])


@meaning
def located_elsewhere(scope: Scope, s: Syntax) -> Filters:
    places = [t.Located(place) for place in scope.places(s)]
    within = (places.pop(),) if s.has("的") else ()
    return (*within, *(t.Unless((place,)) for place in places))


@meaning
def owned(scope: Scope, s: Syntax) -> Filters:
    side = s.word("SIDE")
    return unless(s.has("NOT"), (t.OwnedBy(side),)) if side in ("you", "enemy") else refuse(s)


@meaning
def state(scope: Scope, s: Syntax) -> Filters:
    if s.has("受伤"):
        return (t.State("wounded"),)
    if s.has("战斗"):
        return any_of([(t.State("attacking"),), (t.State("targeted"),)])
    return (t.State("targeted" if s.has("被") else "attacking"),)


@meaning
def victor(scope: Scope, s: Syntax) -> Filters:
    return (t.State("victor"),) if s.word("RESULT") == "wins" and scope.events else refuse(s)


@meaning
def foe(scope: Scope, s: Syntax) -> Filters:
    """The character that this card is fighting. In a trigger, the event must identify it."""
    for event in scope.events:
        if isinstance(event, t.Happens) and isinstance(event.subject, t.This):
            if event.kind in ("attacks", "attacked") and not s.has("RESULT"):
                return (t.State("targeted" if event.kind == "attacks" else "attacking"),)
            if event.kind in ("wins", "loses", "ties") and len(scope.events) == 1:
                return (t.Among(t.Ref("other")),)
    return refuse(s, NO_ANTECEDENT) if scope.events or s.has("RESULT") else (t.State("foe"),)


@meaning
def history(scope: Scope, s: Syntax) -> Filters:
    past = s.part("past")
    state: Any = "was_attacked" if past.has("被") else "has_attacked"
    if past.has("PUT"):
        entered = past.word("PUT") == "place" and past.word("PLACE")[1] == "field"
        state = "has_entered" if entered else refuse(past)
    elif move := past.find("move"):
        state = "has_moved" if not move.has("PLACE") else refuse(move)
        state = "has_base_moved" if move.has("战基移动") else state
    return unless(s.has("NOT"), (t.State(state),))


@meaning
def affected(scope: Scope, s: Syntax) -> Filters:
    outcome = s.part("outcome")
    verb: Any = outcome.word("VERB") or outcome.word("PUT")
    verb = verb or ("draw" if outcome.has("抽") else "move" if outcome.has("移动") else "attach")
    if verb == "place" and (place := outcome.word("PLACE")) and place[1] not in ON_FIELD:
        ways = {"void": ("trim",), "retreat": ("retreat", "discard")}.get(place[1], ())
        verb = next((way for way in ways if way in scope.verbs), verb)
    return _done_to(scope, s, verb)


@meaning
def undergone(scope: Scope, s: Syntax) -> Filters:
    """ "The revealed cards", with "by this effect" left unsaid."""
    return _done_to(scope, s, s.word("VERB"))


def _done_to(scope: Scope, s: Syntax, verb: Any) -> Filters:
    if verb not in scope.verbs:
        refuse(s, NO_ANTECEDENT)
    return (t.Among(t.Select(t.Affected(verb), "card")),)


@meaning
def payment(scope: Scope, s: Syntax) -> Filters:
    newcomer = known(scope, s.part("phrase"))
    if s.word("VERB") != "retreat" or not isinstance(newcomer, t.This | t.Ref):
        refuse(s)
    return (t.Among(t.Select(t.Payment(newcomer), "card")),)
