"""Which printed cards a text singles out: by name, trait, colour, keyword or printed value."""

from collections.abc import Callable

from rules.core.cards import Card
from rules.core.wording import ZH
from rules.hero_rush.terms import CHARACTER
from rules.hero_rush.text import tree as t


def picker(program: t.Program) -> Callable[[Card], bool] | None:
    """A test for the cards that pass one of the program's descriptions.

    A description counts only if it asks for something printed. "One character" fits every card.
    """
    described = [n.filters for n in t.walk(program) if isinstance(n, t.Select | t.Is | t.Cause)]
    wanted = [filters for filters in described if any(map(_is_printed, filters))]
    if not wanted:
        return None
    return lambda card: card.kind == CHARACTER and any(_fits(card, each) for each in wanted)


def _is_printed(test: t.Filter) -> bool:
    match test:
        case t.StatIs():
            return isinstance(test.value, int)
        case t.Unless():
            return all(map(_is_printed, test.filters))
        case t.AnyOf():
            return all(any(map(_is_printed, option)) for option in test.options)
    return isinstance(test, t.Has | t.HasAbility | t.StatParity)


def _fits(card: Card, filters: tuple[t.Filter, ...]) -> bool:
    return all(_passes(card, test) for test in filters if _is_printed(test))


def _passes(card: Card, test: t.Filter) -> bool:
    match test:
        case t.StatIs(value=int(wanted)):
            value = card.stats.get(test.stat)
            return isinstance(value, int) and t.OPERATORS[test.op](value, wanted)
        case t.StatParity():
            value = card.stats.get(test.stat)
            return isinstance(value, int) and value % 2 == test.odd
        case t.Has(what="color"):
            return bool(card.stats.get("color") == test.value)
        case t.Has(what="name"):
            return test.value in card.text_in(ZH).name
        case t.Has(what="trait"):
            return any(test.value in trait for trait in card.text_in(ZH).traits)
        case t.Has():
            return test.value in (card.reading.program or {}).get("keywords", ())
        case t.HasAbility():
            return _has_ability(card, test.kind)
        case t.Unless():
            return not _fits(card, test.filters)
    return isinstance(test, t.AnyOf) and any(_fits(card, option) for option in test.options)


def _has_ability(card: Card, kind: t.AbilityKind | None) -> bool:
    stored = card.reading.program or {}
    kinds = [ability["kind"] for ability in stored.get("abilities", ())]
    for keyword in stored.get("keywords", ()):
        kinds.append("response_activate" if keyword == "intercept" else "continuous")
    return any(each.endswith(kind or "") for each in kinds)
