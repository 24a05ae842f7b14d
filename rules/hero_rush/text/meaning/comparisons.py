"""Conditions on numbers."""

from msgspec.structs import replace

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.existence import for_each_side, negated_if_said
from rules.hero_rush.text.meaning.phrases import known
from rules.hero_rush.text.meaning.quantities import scaled, two_numbers, variable
from rules.hero_rush.text.meaning.scope import Scope, meaning, meaning_of, refuse, sides_in


@meaning_of("equals", "compares")
def compares(scope: Scope, s: Syntax) -> t.Condition:
    left, right = two_numbers(scope, s)
    op = s.word("COMPARE") or s.word("BOUND", "==")
    if s.has("MORE"):
        op, right = _ahead(scope, s, s.word("MORE"), right)
    measure = s.part("measure")
    # One card's stat is read by `holds`, which is false when there is no such card.
    if measure.value == "stat_of" and not measure.has("合计") and s.has("quantity", "和"):
        refuse(s)
    return for_each_side(s, negated_if_said(s, t.Compare(left, op, right)))


def _ahead(scope: Scope, s: Syntax, more: bool, other: t.Quantity) -> tuple[t.Operator, t.Quantity]:
    """More (or less) than the other: by any amount, by a given one, or else level with it."""
    if not s.has("amount", "SAME"):
        return ">" if more else "<", other
    if s.word("SAME") is False or s.word("BOUND") == "<=":
        refuse(s)
    margin = scope.read(s.part("amount")) if s.has("amount") else 0
    if not isinstance(margin, int):
        refuse(s)
    op: t.Operator = "==" if margin and not s.has("BOUND") else ">=" if more else "<="
    return op, scaled(other, plus=margin if more else -margin)


@meaning
def numbers(scope: Scope, s: Syntax) -> t.Condition:
    """ "If your hand is 3 cards or fewer"."""
    described = scope.read(s.part("phrase"))
    if described.number or described.is_of_group or isinstance(described.source, t.This):
        refuse(s)
    op = s.word("COMPARE") or s.word("BOUND", "==")
    return t.Compare(t.Count(described.cards()), op, scope.read(s.part("amount")))


@meaning
def next_tier(scope: Scope, s: Syntax) -> t.Condition:
    """ "…and if 6 or more": the last condition again, with another number."""
    op, count = s.word("BOUND", "=="), scope.read(s.part("amount"))
    match last := scope.tested:
        case t.Exists():
            return replace(last, op=op, count=count)
        case t.Compare(right=int()):
            return replace(last, op=op, right=count)
        case t.Is(filters=(t.Carries() as carries,)):
            return replace(last, filters=(replace(carries, op=op, count=count),))
    return refuse(s, NO_ANTECEDENT)


@meaning
def level_with(scope: Scope, s: Syntax) -> t.Condition:
    first = s.part("measure")
    if first.value == "stat_of" and not first.has("合计"):
        refuse(s)  # the cards are compared with each other, by `holds`
    left, right = two_numbers(scope, s)
    return t.Compare(left, "==" if s.word("SAME") else "!=", right)


@meaning
def leads(scope: Scope, s: Syntax) -> t.Condition:
    yours, theirs = two_numbers(scope, s)
    if s.word("SIDE") not in ("you", "enemy") or sides_in(yours) != {"you"}:
        refuse(s)
    more = s.word("MORE") == (s.word("SIDE") == "you")
    return negated_if_said(s, t.Compare(yours, *_ahead(scope, s, more, theirs)))


@meaning
def against_itself(scope: Scope, s: Syntax) -> t.Condition:
    """ "If its Power differs from its original Power"."""
    cards = known(scope, s.part("phrase"))
    left, right = (t.Total(cards, *scope.read(part)) for part in s.all("stat"))
    if isinstance(cards, t.Select) and not t.is_single(cards):
        refuse(s)
    return t.Compare(left, s.word("COMPARE") or ("==" if s.word("SAME") else "!="), right)


@meaning
def parity(scope: Scope, s: Syntax) -> t.Condition:
    return t.Parity(scope.read(s.part("measure")), s.word("PARITY"))


@meaning
def variable_is(scope: Scope, s: Syntax) -> t.Condition:
    op = s.word("COMPARE") or s.word("BOUND", "==")
    return t.Compare(variable(scope, s.parts[0]), op, scope.read(s.part("amount")))
