"""Numbers, and the definitions of X."""

from msgspec.structs import replace

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.errors import UNDEFINED
from rules.hero_rush.text.meaning.phrases import Described, known
from rules.hero_rush.text.meaning.scope import SLOTS, Scope, meaning, refuse, seen_from, sides_in

_SLOTS_IN = {"field": 4, "battle": 4, "vanguard": 1, "flank": 2, "rearguard": 1}


def scaled(value: t.Quantity, times: int = 1, plus: int = 0) -> t.Quantity:
    if isinstance(value, int):
        return value * times + plus
    if isinstance(value, t.Scaled):
        return t.Scaled(value.value, value.times * times, value.per, value.plus * times + plus)
    return value if (times, plus) == (1, 0) else t.Scaled(value, times, plus=plus)


def signed(scope: Scope, s: Syntax) -> t.Quantity:
    """The amount after a sign, or after "rises" or "falls"."""
    return scaled(scope.read(s.part("amount")), s.word("SIGN") or (1 if s.word("TREND") else -1))


def _arithmetic(s: Syntax, value: t.Quantity) -> t.Quantity:
    if s.has("一半"):
        return t.Scaled(value, per=2)
    if s.has("SIGN"):
        return scaled(value, plus=s.word("SIGN") * s.word("NUMBER"))
    return scaled(value, times=s.word("NUMBER", 1))


@meaning
def amount(scope: Scope, s: Syntax) -> t.Quantity:
    if not s.has("VARIABLE"):
        return int(s.word("NUMBER"))
    return _arithmetic(s, variable(scope, s.part("VARIABLE")))


def variable(scope: Scope, word: Syntax) -> t.Quantity:
    """X by the next definition in the text, or failing that the last. It is read at first use."""
    letter, unit = word.value
    own = [each for each in scope.definitions if each.word("VARIABLE")[0] == letter]
    if not own:
        refuse(word, UNDEFINED)
    definition = next((each for each in own if each.at > word.at), own[-1])
    if definition.at not in scope.variables:
        if scope.is_defining:
            refuse(word, UNDEFINED)
        with scope.assuming(
            area=(), default_zone="field", actor="you", beside=None, is_defining=True
        ):
            _define(scope, definition, letter + "′" * own.index(definition))
    return scaled(scope.variables[definition.at], unit)


def _define(scope: Scope, definition: Syntax, name: str) -> None:
    value = scope.read(definition.part("quantity"))
    if (limit := definition.word("NUMBER")) is not None:
        beyond: t.Operator = ">" if definition.word("EXTREME", True) else "<"
        value = t.Depending(t.Compare(value, beyond, limit), limit, value)
    scope.variables[definition.at] = t.X(value, f"{name}₀")  # what an amendment means by X
    for when, change in scope.amendments:
        if change.word("VARIABLE") == definition.word("VARIABLE"):
            condition = scope.read(when.part("conditions"))
            value = t.Depending(condition, amended(scope, change, value), value)
    scope.variables[definition.at] = t.X(value, name)


def amended(scope: Scope, s: Syntax, value: t.Quantity) -> t.Quantity:
    if s.has("quantity"):
        return quantity(scope, s.part("quantity"))
    if s.has("翻倍"):
        return scaled(value, 2)
    change = signed(scope, s._replace(parts=s.parts[-2:]))
    return scaled(value, plus=change) if isinstance(change, int) else refuse(s)


@meaning
def quantity(scope: Scope, s: Syntax) -> t.Quantity:
    value: t.Quantity = scope.read(s.parts[0])
    return value


@meaning
def number_of(scope: Scope, s: Syntax) -> t.Quantity:
    phrases = [part for part in s.part("cards").descendants() if part.name == "phrase"]
    if any(part.value == "alike" for part in phrases[0].descendants()):
        described: Described = scope.read(phrases[0])
        if len(phrases) > 1 or described.number or not described.agreement:
            refuse(s)
        attribute, same, _ = described.agreement
        return refuse(s) if same else t.Count(described.select(), attribute)
    return t.Count(known(scope, s.part("cards")))


@meaning
def number_in(scope: Scope, s: Syntax) -> t.Quantity:
    (place,) = scope.places(s)
    if place.zone not in ("deck", "retreat", "void", "timeline"):
        refuse(s)
    return t.Count(t.Select(t.Area((place,)), "card"))


def slots(scope: Scope, s: Syntax) -> t.Place:
    """The battle slots in which a rule's words look for Openings."""
    side = scope.side_in(s, "both")
    place, *others = scope.places(s, side) or (t.Place(side, "battle"),)
    if others or place.zone not in _SLOTS_IN:
        refuse(s)
    return place if place.zone in SLOTS else t.Place(place.side, "battle")


@meaning
def number_of_openings(scope: Scope, s: Syntax) -> t.Quantity:
    place = slots(scope, s)
    room = _SLOTS_IN[place.zone] * (2 if place.side == "both" else 1)
    return t.Scaled(t.Count(t.Select(t.Area((place,)))), times=-1, plus=room)


@meaning
def stat_of(scope: Scope, s: Syntax) -> t.Quantity:
    name, printed = scope.read(s.part("stat"))
    cards = known(scope, s.part("cards"))
    if isinstance(cards, t.Select) and isinstance(cards.source, t.Area) and not s.has("合计"):
        extremes = [test for test in cards.filters if isinstance(test, t.Extreme)]
        if [(test.stat, test.printed) for test in extremes] == [(name, printed)]:
            others = tuple(test for test in cards.filters if test not in extremes)
            return t.Peak(replace(cards, filters=others), name, extremes[0].highest, printed)
        if extremes and scope.continuous:  # nobody is asked to break a tie, so the best counts
            return t.Peak(cards, name, True, printed)
        if extremes:
            cards = scope.choose_first(s, replace(cards, pick=t.Pick()))
        elif not t.is_single(seen_from(cards, "both", "you")):
            refuse(s)
    return t.Total(cards, name, printed)


@meaning
def stats_added(scope: Scope, s: Syntax) -> t.Quantity:
    cards = known(scope, s.part("cards"))
    first, second = (t.Total(cards, *scope.read(part)) for part in s.all("stat"))
    return t.Sum(first, second)


@meaning
def peak(scope: Scope, s: Syntax) -> t.Quantity:
    name, printed = scope.read(s.part("stat"))
    return t.Peak(known(scope, s.part("cards")), name, s.word("EXTREME"), printed)


@meaning
def number_of_keywords(scope: Scope, s: Syntax) -> t.Quantity:
    return t.Total(known(scope, s.part("cards")), "keywords")


@meaning
def variety(scope: Scope, s: Syntax) -> t.Quantity:
    name, printed = scope.read(s.part("attribute"))
    is_value = s.part("attribute").has("stat") and not s.has("种类", "SAME")  # see `stat_of`
    if printed or is_value or s.word("SAME"):
        refuse(s)
    return t.Count(known(scope, s.part("cards")), name)


@meaning
def change(scope: Scope, s: Syntax) -> t.Quantity:
    changes = {(e.stats, e.up) if isinstance(e, t.StatChanges) else None for e in scope.events}
    is_meant = changes == {((s.word("STAT"),), s.word("TREND"))}
    return t.Change() if is_meant else refuse(s, NO_ANTECEDENT)


@meaning
def adjusted(scope: Scope, s: Syntax) -> t.Quantity:
    return _arithmetic(s, scope.read(s.part("measure")))


@meaning
def added(scope: Scope, s: Syntax) -> t.Quantity:
    left, right = (
        (s.word("NUMBER"), scope.read(s.parts[-1])) if s.has("NUMBER") else two_numbers(scope, s)
    )
    return t.Sum(left, right, s.word("SIGN") < 0)


@meaning
def sum_of(scope: Scope, s: Syntax) -> t.Quantity:
    match numbers := two_numbers(scope, s):
        case t.Count(cards=first, distinct=None), t.Count(cards=second, distinct=None):
            return t.Count(t.Together((first, second)))
        case t.Total() as left, t.Total() as right if replace(left, cards=right.cards) == right:
            return replace(left, cards=t.Together((left.cards, right.cards)))
    # In "this card's R and attachments" the second number has lost its owner.
    if not any(map(s.all("measure")[1].mentions, ("SIDE", "PLACE", "HAND", "此卡", "THAT"))):
        refuse(s)
    return t.Sum(*numbers)


@meaning
def difference(scope: Scope, s: Syntax) -> t.Quantity:
    return t.Difference(*two_numbers(scope, s))


def two_numbers(scope: Scope, s: Syntax) -> tuple[t.Quantity, t.Quantity]:
    """The sides of a comparison: both given, the second cut short, or "both players'"."""
    first, *rest = s.all("measure", "quantity")
    left = scope.read(first)
    if rest:
        area = next((node.places for node in t.walk(left) if isinstance(node, t.Area)), ())
        with scope.assuming(area=area):
            return left, scope.read(rest[0])
    match left:  # "the cards in my Void and Retreat are as many"
        case t.Count(cards=t.Select(source=t.Area(places=(one, other))) as cards) if not s.has(
            "SIDE"
        ):
            first_count, second_count = (
                replace(left, cards=replace(cards, source=t.Area((place,))))
                for place in (one, other)
            )
            return first_count, second_count
    sides = sides_in(left)
    if sides == {"both"}:
        return seen_from(left, "both", "you"), seen_from(left, "both", "enemy")
    if len(sides) != 1 or {*sides, s.word("SIDE")} != {"you", "enemy"}:
        refuse(s)
    return left, seen_from(left, sides.pop(), s.word("SIDE"))
