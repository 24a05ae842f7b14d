"""每有: the number by which the next clause is multiplied."""

from dataclasses import replace

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.existence import named_area, part_of
from rules.hero_rush.text.meaning.phrases import Described, Number, alternatives, known, together
from rules.hero_rush.text.meaning.quantities import number_of_openings
from rules.hero_rush.text.meaning.scope import Scope, meaning, refuse


def _per(s: Syntax, total: t.Quantity, size: object) -> t.Quantity:
    if not isinstance(size, int) or size < 1:
        refuse(s)
    return total if size == 1 else t.Scaled(total, per=size)


def _per_group(s: Syntax, described: Described, cards: t.Cards) -> t.Quantity:
    size, op, *_ = described.number or Number(1)
    attribute, same, _ = described.agreement or (None, False, False)
    if op != "==" or same or described.budget:
        refuse(s)
    return _per(s, t.Count(cards, attribute), size)


@meaning
def per_card(scope: Scope, s: Syntax) -> t.Quantity:
    with scope.assuming(area=named_area(scope, s)):
        options = alternatives(scope, s.part("choice"))
    if s.has("其") or any(option.number != options[0].number for option in options):
        refuse(s)
    return _per_group(s, options[0], together([option.cards() for option in options]))


@meaning
def per_part(scope: Scope, s: Syntax) -> t.Quantity:
    *owner, counted = s.all("phrase")
    described: Described = scope.read(counted)
    if owner and described.noun == "attachment" and not described.placed:
        described = replace(described, source=t.AttachmentsOf(known(scope, owner[0])))
    else:
        described = part_of(scope, s)[1]
    return _per_group(s, described, described.select())


@meaning
def per_opening(scope: Scope, s: Syntax) -> t.Quantity:
    size = s.part("openings").find("amount")
    return _per(s, number_of_openings(scope, s), scope.read(size) if size else 1)


@meaning
def per_amount(scope: Scope, s: Syntax) -> t.Quantity:
    total = scope.read(s.parts[0]) if s.has("quantity") else t.Count(known(scope, s.parts[0]))
    return _per(s, total, scope.read(s.part("amount")))
