"""Rules that are made of other rules, and how they come apart into clauses."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Event, Node, Rule, Value
from rules.marvel_champions.tree.logic.values import Variable
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.saying import joined
from rules.marvel_champions.tree.script import Ability


class Subject(Cards, frozen=True):
    """In a predicate, the place of the cards that it is said of."""

    SAYS = Text("it", "其")
    KINDS: ClassVar = ()


class About(Rule, frozen=True):
    """Several things that are said of one subject."""

    target: Cards
    rule: Rule

    def say(self) -> Text:
        said: Text = with_subject(self.rule, self.target).say()
        return said


class Rules(Rule, frozen=True):
    rules: tuple[Rule, ...]

    def say(self) -> Text:
        return joined(self.rules, Text(" and ", "，且"))


class JoinedRules(Rules, frozen=True):
    """Each with a subject of its own."""

    GENERAL: ClassVar = True


class While(Rule, frozen=True):
    SAYS = Text("while {condition}, {rule}", "只要{condition}，{rule}")
    condition: Condition
    rule: Rule


class SoLongAs(Rule, frozen=True):
    """As `While`, where the text has the condition last, so that its pronouns look back."""

    SAYS = Text("{rule} while {condition}", "只要{condition}，{rule}")
    GENERAL: ClassVar = True
    rule: Rule
    condition: Condition


class WithX(Rule, frozen=True):
    SAYS = Text("{rule}, where X is {value}", "{rule}，X为{value}")
    rule: Rule
    value: Value


class Busy(Condition, frozen=True):
    """Something of the kind is under way: "while attacking a minion"."""

    SAYS = Text("it is now that {event}", "正在{event}")
    GENERAL: ClassVar = True
    event: Event


class IsFirstAttack(Condition, frozen=True):
    SAYS = Text("this is the first attack this {period}", "这是本{period}的首次攻击")
    period: Literal["turn", "phase", "round"]


class Meanwhile(Event, frozen=True):
    """ "You attack in Solid form": not a form that was taken only in answer to the attack."""

    SAYS = Text("{event} while {condition}", "在{condition}时{event}")
    event: Event
    condition: Condition


class Clause(NamedTuple):
    rule: Rule  # no compound
    conditions: tuple[Condition, ...] = ()


@lru_cache(maxsize=4096)
def clauses(rule: Rule) -> tuple[Clause, ...]:
    match rule:
        case About():
            return clauses(with_subject(rule.rule, rule.target))
        case Rules():
            return tuple(clause for each in rule.rules for clause in clauses(each))
        case While() | SoLongAs():
            return tuple(Clause(r, (rule.condition, *others)) for r, others in clauses(rule.rule))
        case WithX():
            return clauses(swapped(rule.rule, lambda it: rule.value if it == Variable() else None))
    return (Clause(rule),)


def swapped(node: Any, other: Callable[[Node], Node | None]) -> Any:
    """With each part for which there is another replaced. A quoted ability is left as it is."""
    if isinstance(node, Ability):
        return node
    return other(node) or node.mapped(lambda part: swapped(part, other))


def with_subject(rule: Rule, subject: Cards) -> Any:
    """An "it" that stands for the subject means whichever of its cards is being asked about."""
    if any(map(_means_subject, rule.walk())):
        subject = replace(subject, binding=subject.binding or "subject")

    def other(node: Node) -> Node | None:
        if _means_subject(node):
            return replace(node, refers_to=subject.binding, otherwise=subject)
        return subject if isinstance(node, Subject) else None

    return swapped(rule, other)


def _means_subject(node: Node) -> bool:
    return isinstance(node, Pronoun) and isinstance(node.otherwise, Subject)
