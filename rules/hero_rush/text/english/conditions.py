"""English for conditions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import words
from rules.hero_rush.text.english.words import bounded, joined

if TYPE_CHECKING:
    from rules.hero_rush.text.english.descriptions import Describer

_DONE = {"summon": "summoned", "deploy": "made a Base Deployment", "attack": "attacked"}


def clause(say: Describer, condition: t.Condition, holds: bool = True) -> str:
    no = "" if holds else "not "
    match condition:
        case t.Not():
            return clause(say, condition.condition, not holds)
        case t.And(conditions=(t.Exists(op="==", count=int(size)), t.Alike() as group)) if holds:
            return clause(say, group).replace("the ", f"the {size} ", 1)
        case t.And(conditions=(t.Exists(op="==", count=1), t.Is(only=True) as only)) if holds:
            assert isinstance(only.cards, t.Select)
            say.singled.add(only.cards.bind)
            tests = say.predicates(only.filters, False)
            return f"there is only one {say.kind(only.cards, False)} and it {tests}"
        case t.And(conditions=parts) | t.Or(conditions=parts):
            word = "and" if isinstance(condition, t.And) == holds else "or"
            return joined((clause(say, part, holds) for part in parts), word)
        case t.Exists(cards=t.Select() as cards, op=">=", count=1) if not holds:
            return f"there is no {say.kind(cards, False)}"
        case t.Exists(cards=t.Select() as cards):
            verb = "is" if condition.count == 1 and condition.op in (">=", "==") else "are"
            return f"there {verb} {no}{say.counted(cards, condition.op, condition.count)}"
        case t.Is(cards=t.Select() as cards, only=True, filters=(t.Among(cards=t.This()),)):
            return f"this card is {no}the only {say.kind(cards, False)}"
        case t.Is() if holds:
            plural = say.is_plural(condition.cards)
            return f"{say.cards(condition.cards)} {say.predicates(condition.filters, plural)}"
        case t.Alike() if holds:
            name = words.stat(condition.attribute, condition.printed)
            alike = f"the same {name}" if condition.same else f"different {name}s"
            return f"{say.cards(condition.cards, 'the')} have {alike}"
        case t.Compare():
            right = bounded(condition.op, say.number(condition.right))
            return f"{say.number(condition.left)} is {no}{right}"
        case t.Parity():
            return f"{say.number(condition.value)} is {no}{'odd' if condition.odd else 'even'}"
        case t.Openings(op=">=", count=1):
            return f"there is {'an' if holds else 'no'} Opening {words.inside(condition.place)}"
        case t.Openings():
            count = bounded(condition.op, say.number(condition.count))
            return f"the number of Openings {words.inside(condition.place)} is {no}{count}"
        case t.During():
            return f"it is {no}{words.time(condition)}"
        case t.Did():
            return words.does(condition.side, f"have {no}{_DONE[condition.what]} this turn")
        case t.AttackOnOpening():
            where = "" if condition == t.AttackOnOpening() else words.inside(condition.place)
            return f"the attack target is {no}an Opening {where}".strip()
        case t.CausedBy():
            return f"that was {no}{say.causes(condition.causes)}"
    return f"it is not so that {clause(say, condition)}"
