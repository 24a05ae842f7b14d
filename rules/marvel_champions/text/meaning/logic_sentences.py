"""Joining effects into sentences, and sentences into passages."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import is_definite
from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.logic_amounts import has, uses_x, where_x
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Itself,
    Node,
    Number,
    Players,
    Rule,
    Value,
    You,
)
from rules.marvel_champions.tree.enemies.activations import CancelActivation
from rules.marvel_champions.tree.harm.effects import GiveStatus, Heal, TakeDamage
from rules.marvel_champions.tree.logic import flow as f
from rules.marvel_champions.tree.logic.conditions import Not
from rules.marvel_champions.tree.logic.values import Variable, Varying
from rules.marvel_champions.tree.nouns.cards import Choose, Described, Identity, is_chosen
from rules.marvel_champions.tree.nouns.filters import OfKind, Status
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.in_play import Exhaust
from rules.marvel_champions.tree.piles.moves import Discard
from rules.marvel_champions.tree.script import Limit


class Linked(Node, frozen=True):
    """A sentence that hangs on the one before it."""

    link: f.Link
    effect: Effect


class DefiningX(Node, frozen=True):
    value: Value


class Choosing(Node, frozen=True):
    count: Value | None = None
    may: bool = False
    up_to: bool = False
    repeating: bool = False


def _has_subject(effect: Node) -> bool:
    """ "The villain schemes" has one, and "draw 1 card" takes that of its sentence."""
    while isinstance(effect, f.Instead | f.Where | f.IfAble | f.Repeat):
        effect = effect.effect
    if isinstance(effect, CancelActivation):
        return effect.enemy is not None
    subject = next(effect.parts(), None)
    if subject is None or not effect.say().en.startswith(subject.say().en):
        return False
    return not isinstance(subject, Rule) or _has_subject(subject)


@means
def conjoined(effects: tuple[Effect, ...]) -> Effect | None:
    """In "the villain schemes and heals 2 damage", the second verb has the first one's subject."""
    first, *rest = effects
    subject = next((n for n in first.walk() if isinstance(n, Cards)), None)
    is_players = subject is None or (isinstance(subject, Identity) and not subject.form)
    if is_players or not any(map(_lacks_its_subject, rest)) or not _has_subject(first):
        return f.Both(effects)
    if subject is None or not is_definite(subject):
        return None
    return f.Both((first, *(_said_of(subject, each) for each in rest)))


def _lacks_its_subject(effect: Effect) -> bool:
    inner = effect.effect if isinstance(effect, f.Instead | f.Where) else effect
    return isinstance(inner, Heal | TakeDamage | GiveStatus) and inner.target is None


def _said_of(subject: Cards, effect: Effect) -> Effect:
    if not _lacks_its_subject(effect):
        return effect
    if isinstance(effect, f.Instead | f.Where):
        return replace(effect, effect=_said_of(subject, effect.effect))
    return replace(effect, target=subject)


@means
def either(options: tuple[Effect, ...]) -> Effect:
    return f.ChooseOption(options)


@means
def listed_options(
    how: Choosing, options: tuple[Effect, ...], who: Players | None = None
) -> Effect | None:
    count = None if how.count == Number(1) else how.count
    choice = f.ChooseOption(options, count, how.up_to, how.repeating)
    return done_by_players(who or You(), f.May(choice) if how.may else choice)


@means
def so_many_options(how: Choosing, x: Value, options: tuple[Effect, ...]) -> Effect | None:
    return listed_options(replace(how, count=x), options) if how.count == Variable() else None


@means
def chosen_to(players: Players, effect: Effect) -> Effect | None:
    return done_by_players(players, effect) if is_chosen(players) else None


@means
def either_status_on(statuses: tuple[Status, ...], target: Cards) -> Effect:
    return f.ChooseOption(tuple(GiveStatus((status,), target) for status in statuses))


@means
def exhaust_and_discard(target: Itself) -> Effect:
    return f.Both((Exhaust(target), Discard(target)))


@means
def unless_other_target(usual: Effect, target: Cards, condition: Condition) -> Effect | None:
    if not hasattr(usual, "target"):
        return None
    return f.Unless(usual, condition, replace(usual, target=target))


@means
def done_by_players(players: Players, effect: Effect) -> Effect | None:
    first = effect.effects[0] if isinstance(effect, f.Both) else effect
    if _has_subject(first) and not isinstance(first, f.Following | f.Provided | f.Unless):
        return None
    return effect if players == You() else f.By(players, effect)


@means
def and_players(first: Effect, players: Players, effect: Effect) -> Effect | None:
    second = done_by_players(players, effect)
    return second and f.Both((*(first.effects if isinstance(first, f.Both) else (first,)), second))


@means
def then_players(first: Effect, players: Players, effect: Effect) -> Effect | None:
    second = done_by_players(players, effect)
    return second and _following(first, "then", second)


@means
def and_then(first: Effect, second: Effect) -> Effect:
    if isinstance(first, f.May):
        return f.May(and_then(first.effect, second))
    return f.Following(first, "then", second)


@means
def may_do(may: bool, effect: Effect) -> Effect:
    return f.May(effect)


@means
def and_may(first: Effect, may: bool, second: Effect) -> Effect:
    return f.Both((first, f.May(second)))


@means
def in_order_to(cost: Effect, effect: Effect) -> Effect | None:
    is_choice = isinstance(cost, Choose) and isinstance(cost.target, Players)
    return None if _has_subject(effect) or is_choice else f.Paying(cost, effect)


@means
def unless_so(effect: Effect, condition: Condition) -> Effect:
    return f.Provided(effect, Not(condition))


@means
def unless_paid(effect: Effect, cost: Effect) -> Effect:
    return f.Following(f.May(f.Paying(cost, f.Nothing())), "did not", effect)


@means
def unless_other(usual: Effect, other: Effect, condition: Condition) -> Effect:
    return _unless(usual, condition, other)


def _unless(usual: Effect, condition: Condition, other: Effect) -> Effect:
    """Where only the number differs, the cards are chosen once."""
    pairs = list(zip(usual.parts(), other.parts(), strict=False))
    differing = [(a, b) for a, b in pairs if a != b and not isinstance(b, Pronoun)]
    if type(usual) is type(other) and len(differing) == 1:
        a, b = differing[0]
        if isinstance(a, Value) and isinstance(b, Value):
            waiting = usual.mapped(lambda part: Variable("N") if part is a else part)
            return f.Where(waiting, Varying(a, b, condition), "N")
    target = getattr(usual, "target", None)
    if isinstance(target, Described) and is_chosen(target) and has(other, Pronoun):
        either = f.Unless(replace(usual, target=Pronoun("it")), condition, other)
        return f.Sentences((Choose(target), either))
    return f.Unless(usual, condition, other)


@means
def twice(effect: Effect) -> Effect:
    return f.Repeat(Number(2), effect)


@means
def so_many_times(effect: Effect, times: Value) -> Effect:
    return f.Repeat(times, effect)


@means
def sentences(
    parts: tuple[Effect | Linked | DefiningX, ...], limit: Limit | None = None
) -> tuple[Node, ...] | None:
    found: list[Effect] = []
    for part in parts:
        if isinstance(part, DefiningX):
            first = next((at for at, each in enumerate(found) if uses_x(each)), None)
            if first is None:
                return None
            found[first:] = [where_x(_joined(found[first:]), part.value) or f.Nothing()]
        elif isinstance(part, Linked):
            if not found:
                return None
            found[-1] = _following(found[-1], part.link, part.effect)
        elif uses_x(part) and (scope := _where_x_was_defined(found)) is not None:
            defining, *between = found[scope:]
            assert isinstance(defining, f.Where)
            found[scope:] = [replace(defining, effect=_joined([defining.effect, *between, part]))]
        else:
            found[-1:] = _next_sentence(found[-1], part) if found else [part]
    return (_joined(found), limit) if limit else (_joined(found),)


def _where_x_was_defined(found: list[Effect]) -> int | None:
    places = (at for at, each in enumerate(found) if isinstance(each, f.Where) and each.name == "X")
    return max(places, default=None)


def _joined(effects: list[Effect]) -> Effect:
    return f.Sentences(tuple(effects)) if effects[1:] else effects[0]


def _next_sentence(last: Effect, sentence: Effect) -> list[Effect]:
    if isinstance(last, f.By) and _speaks_of_the_doer(sentence):
        return [replace(last, effect=_joined(_next_sentence(last.effect, sentence)))]
    # "If that card is ..." asks what the last sentence turned up, which has therefore happened.
    asks_after_it = Pronoun("that", OfKind("card")) in sentence.walk()
    can_give_way = not (has(last, f.Instead) or isinstance(last, Choose) or asks_after_it)
    if can_give_way and isinstance(sentence, f.If) and (other := _in_its_place(sentence.effect)):
        return [_unless(last, sentence.condition, other)]
    if isinstance(last, f.May | f.If) and _needs_its_choice(sentence, last):
        return [replace(last, effect=_joined(_next_sentence(last.effect, sentence)))]
    if isinstance(last, f.Following) and isinstance(last.second, f.If):
        inside = _next_sentence(last.second, sentence)
        return [last, sentence] if inside[1:] else [replace(last, second=inside[0])]
    return [last, sentence]


def _in_its_place(effect: Effect) -> Effect | None:
    if isinstance(effect, f.Both) and isinstance(effect.effects[-1], f.Instead):
        return f.Both((*effect.effects[:-1], effect.effects[-1].effect))
    return effect.effect if isinstance(effect, f.Instead) else None


def _speaks_of_the_doer(sentence: Effect) -> bool:
    """Whether it says "they" before it has named any players of its own."""
    named = (node for node in sentence.walk() if isinstance(node, Players) and node != You())
    return isinstance(next(named, None), PlayerPronoun)


def _needs_its_choice(sentence: Effect, last: f.May | f.If) -> bool:
    """ "You may choose an ally. Ready it": the second sentence goes with the first."""
    finds = isinstance(last.effect, Choose) or hasattr(last.effect, "sought")
    return finds and has(sentence, Pronoun) and not isinstance(sentence, f.If)


def _following(first: Effect, link: f.Link, second: Effect) -> Effect:
    """ "If you do" asks after the instruction itself, inside any "if" or "each player"."""
    asks_how_it_went = link in ("did", "did not", "cannot")
    if isinstance(first, f.By) and (asks_how_it_went or _speaks_of_the_doer(second)):
        return replace(first, effect=_following(first.effect, link, second))
    if isinstance(first, f.If) and not first.otherwise:
        if link == "otherwise" and not any(map(is_chosen, first.effect.walk())):
            return replace(first, otherwise=second)
        if link != "otherwise":
            return replace(first, effect=_following(first.effect, link, second))
    if isinstance(first, f.Following) and first.link == "then" and isinstance(first.second, f.If):
        return replace(first, second=_following(first.second, link, second))
    if isinstance(first, f.Following) and first.link in ("did", "did not") and link == "then":
        return replace(first, second=_following(first.second, link, second))
    if isinstance(first, f.Following) and first.link == "did" and link != "did":
        # "You may A. If you do, B. Otherwise, C" asks after A once more.
        paid = f.Following(first.first, "did", f.IfAble(first.second))
        return f.Following(paid, "did not" if link == "otherwise" else link, second)
    return f.Following(first, link, second)


@means
def arrow(cost: Effect, effect: Effect, limit: Limit | None = None) -> tuple[Node, ...]:
    return (paying(cost, effect), limit) if limit else (paying(cost, effect),)


@means
def open_arrow(cost: Effect, effect: Effect) -> Effect:
    return paying(cost, effect)


def paying(cost: Effect, effect: Effect) -> Effect:
    """ "If ...", "may" and a subject before an arrow govern both of its sides."""
    is_everyones = isinstance(cost, f.By) and getattr(cost.players, "quantity", "") == "each"
    if is_everyones and not has(cost, f.May):
        return f.Paying(cost, effect)  # they all pay, for one effect
    if isinstance(cost, f.If | f.May | f.By):
        return replace(cost, effect=paying(cost.effect, effect))
    if isinstance(cost, f.Sentences) and isinstance(cost.effects[-1], f.If | f.May | f.By):
        return f.Sentences((*cost.effects[:-1], paying(cost.effects[-1], effect)))
    if isinstance(cost, f.Where) and cost.name == "X" and uses_x(effect):
        return f.Paying(cost, f.Where(effect, cost.value))
    return f.Paying(cost, effect)


Words = Literal["then", "otherwise", "did", "did_not", "cannot"]


@means
def linked(link: Words, effect: Effect) -> Linked:
    return Linked("did not" if link == "did_not" else link, effect)


@means
def defining_x(value: Value) -> DefiningX:
    return DefiningX(value)


@means
def choosing(
    count: Value | None = None, may: bool = False, up_to: bool = False, repeating: bool = False
) -> Choosing:
    return Choosing(count, may, up_to, repeating)


@means
def choosing_both() -> Choosing:
    return Choosing(Number(2))


@means
def one_or_both() -> Choosing:
    return Choosing(Number(2), up_to=True)


@means
def choosing_more_if(usual: Choosing, other: Choosing, condition: Condition) -> Choosing:
    counts = (each.count or Number(1) for each in (usual, other))
    return replace(usual, count=Varying(next(counts), next(counts), condition))


@means
def all_options(options: tuple[Effect, ...]) -> Effect:
    return f.ChooseOption(options, Number(len(options)))


@means
def options_by_case(
    conditions: tuple[Condition, ...], hows: tuple[Choosing, ...], options: tuple[Effect, ...]
) -> Effect | None:
    """Only one case is played, even if its option brings the other about."""
    first, second = (listed_options(how, options) for how in hows)
    return first and second and f.If(conditions[0], first, f.If(conditions[1], second))


@means
def both_players(players: tuple[Players, ...], effect: Effect) -> Effect | None:
    first, second = (done_by_players(each, effect) for each in players)
    return first and second and f.Both((first, second))


@means
def at_random_if(usual: Discard, condition: Condition) -> Effect | None:
    if not isinstance(usual.target, Described):
        return None
    return f.If(condition, replace(usual, target=replace(usual.target, random=True)), usual)


@means
def take_and(target: Described, effect: Effect) -> Effect | None:
    """ "Take an ally and put it into play" is "put an ally into play"."""
    is_about_it = getattr(effect, "target", None) == Pronoun("it")
    return replace(effect, target=target) if is_about_it else None


@means
def both_options_if(
    usual: Choosing, options: tuple[Effect, ...], condition: Condition, both: Choosing
) -> Effect | None:
    return listed_options(choosing_more_if(usual, both, condition), options)
