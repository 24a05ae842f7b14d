"""Subjects with their predicates, and rules that are joined, made conditional or made to last."""

from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.constants_bans import for_players
from rules.marvel_champions.text.meaning.logic_amounts import has, uses_x
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Players,
    Rule,
    Span,
    Value,
    You,
)
from rules.marvel_champions.tree.constants import spans
from rules.marvel_champions.tree.constants.bans import Cannot, InTurn
from rules.marvel_champions.tree.constants.compounds import (
    About,
    Busy,
    JoinedRules,
    Meanwhile,
    Rules,
    SoLongAs,
    Subject,
    While,
    WithX,
    clauses,
    with_subject,
)
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.enemies.defending import Defends, IsDefending
from rules.marvel_champions.tree.harm.events import Acts, Means, Power
from rules.marvel_champions.tree.harm.rules import TakesAtMost
from rules.marvel_champions.tree.logic.conditions import Is, Not
from rules.marvel_champions.tree.logic.flow import If
from rules.marvel_champions.tree.nouns.cards import Identity
from rules.marvel_champions.tree.nouns.filters import AttachedOn
from rules.marvel_champions.tree.nouns.players import Actor
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.piles.events import LeavesPlay
from rules.marvel_champions.tree.piles.in_play import BeyondAllyLimit, GainsControl
from rules.marvel_champions.tree.playing.forms import Form, InForm
from rules.marvel_champions.tree.playing.time import Begins, Ends

# A clause that opens or closes a sentence governs all of it, so these stand inside nothing.
OUTERMOST: Final = (While, WithX, Keyword)


@means
def about(
    subject: Cards, predicates: tuple[Rule, ...], busy: Condition | None = None
) -> Rule | None:
    said = [for_players(each, subject) for each in predicates]
    rules = tuple(each for each in said if each)
    if len(rules) < len(said):
        return None
    rule = Rules(rules) if rules[1:] else rules[0]
    rule = SoLongAs(rule, busy) if busy else rule
    is_said_once = sum(isinstance(node, Subject) for node in rule.walk()) <= 1
    return with_subject(rule, subject) if is_said_once else About(subject, rule)


@means
def about_itself(predicates: tuple[Rule, ...]) -> Rule | None:
    """Only what could be no instruction does without a subject."""
    is_plain = all(isinstance(each, Cannot | BeyondAllyLimit) for each in predicates)
    return about(Itself(), predicates) if is_plain else None


@means
def prohibition(rule: Rule) -> Rule | None:
    return rule if all(isinstance(each, Cannot) for each, _ in clauses(rule)) else None


@means
def stays_controlled(player: Players) -> Rule:
    return GainsControl(player, Itself())


@means
def in_turn_of(rule: Rule, player: Players) -> Rule | None:
    return so_long_as(rule, InTurn(player))


@means
def both_rules(first: Rule, second: Rule) -> Rule | None:
    if isinstance(first, (*OUTERMOST, JoinedRules)) or isinstance(second, (*OUTERMOST, SoLongAs)):
        return None
    return JoinedRules((first, second))


@means
def while_so(condition: Condition, rule: Rule) -> Rule | None:
    return None if isinstance(rule, WithX | Keyword) else While(condition, rule)


@means
def while_attached(host: Cards, rule: Rule) -> Rule | None:
    return while_so(Is(Itself(), (AttachedOn(host),)), rule)


@means
def so_long_as(rule: Rule, condition: Condition) -> Rule | None:
    return None if isinstance(rule, OUTERMOST) else SoLongAs(rule, condition)


@means
def so_long_as_not(rule: Rule, condition: Condition) -> Rule | None:
    return so_long_as(rule, Not(condition))


@means
def with_x(rule: Rule, value: Value) -> Rule | None:
    return WithX(rule, value) if uses_x(rule) else None


@means
def busy_acting(power: Power, target: Cards | None = None, basic: bool = False) -> Busy:
    return Busy(Acts(Subject(), (power,), target, basic))


@means
def busy_defending(enemy: Cards | None = None) -> Condition:
    return IsDefending(Subject(), enemy)


@means
def is_busy(who: Cards, busy: Busy) -> Busy:
    return Busy(replace(busy.event, source=who))


@means
def done_in_form(events: tuple[Acts | Defends, ...], form: Form) -> tuple[Event, ...]:
    return tuple(Meanwhile(event, InForm(Identity(You()), form)) for event in events)


@means
def lasts(rule: Rule, span: Span) -> Effect | None:
    """In an effect, a leading "if" and a closing "where" belong to the sentence."""
    return None if isinstance(rule, OUTERMOST) else spans.Lasts(rule, span)


@means
def lasts_for(subject: Cards, predicates: tuple[Rule, ...], span: Span) -> Effect | None:
    rule = about(subject, predicates)
    return spans.Lasts(rule, span) if rule else None


@means
def lasts_for_actor(predicates: tuple[Rule, ...], span: Span) -> Effect | None:
    rule = about(Identity(Actor()), predicates)
    return spans.LastsForActor(rule, span) if rule else None


@means
def lasts_so_long(span: Span, rule: Rule) -> Effect | None:
    """A closing "for each" that speaks of a card is the sentence's too."""
    values = (node for node in rule.walk() if isinstance(node, Value))
    if isinstance(rule, WithX | Keyword) or any(has(value, Pronoun) for value in values):
        return None
    return spans.Lasts(rule, span)


@means
def lasts_next_turn(rule: Rule, player: Players) -> Effect | None:
    then = so_long_as(rule, InTurn(player, next=True))
    return spans.Lasts(then, until_next_ends(player, "turn")) if then else None


@means
def softens_this_attack(target: Cards, most: Value) -> Effect:
    return spans.Lasts(TakesAtMost(target, most, Means(attack=True)), spans.During("attack"))


@means
def until_event(event: Event) -> Span | None:
    return None if event.would or isinstance(event, Ends) else spans.UntilNext(event)


@means
def until_it_leaves() -> Span:
    return spans.UntilNext(LeavesPlay(Itself()))


@means
def for_its_next(powers: tuple[Power, ...], period: spans.Period, basic: bool) -> Span:
    return spans.ForNext(Acts(Pronoun("it"), powers, basic=basic), period)


@means
def until_next_begins(period: spans.Period) -> Span:
    return spans.UntilNext(Begins(period=period))


@means
def until_next_ends(player: Players, period: spans.Period) -> Span:
    return spans.UntilNext(Ends(period=period, player=player))


@means
def later_if(condition: Condition, span: spans.Until | spans.During, effect: Effect) -> Effect:
    return spans.Later(If(condition, effect), span)


@means
def put_off_until(effect: Effect, span: spans.Until | spans.During) -> Effect | None:
    """The words go with the nearest instruction."""
    is_single = not any(has(part, Effect) for part in effect.parts())
    return spans.Later(effect, span) if is_single else None
