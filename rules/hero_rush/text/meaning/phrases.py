"""Noun phrases: which cards the words describe, and whether they are chosen or only tested."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.scope import DECK_ENDS, Scope, meaning, refuse, sides_in

IS_THIS = t.Among(t.This())
NOT_THIS = t.Unless((IS_THIS,))
IN_BATTLE = t.Area((t.Place("both", "battle"),))
_WHOLE_ZONES: tuple[t.Zone, ...] = ("field", "hand", "deck", "retreat", "void")
_HOMES: dict[str, t.Zone] = {"face_down": "base", "point": "timeline"}


class Number(NamedTuple):
    """The count in a phrase: "3 or more", "up to X", "any number of"."""

    amount: t.Quantity | None
    op: t.Operator = "=="
    per_side: bool = False
    random: bool = False


class Agreement(NamedTuple):
    """A demand on the cards as a group, such as "with different names"."""

    attribute: t.Attribute
    same: bool
    printed: bool = False


@dataclass(frozen=True)
class Described:
    """A noun phrase, before its sentence has said what is done with it."""

    source: t.This | t.Ref | t.Area | t.HostOf | t.AttachmentsOf | t.Affected | t.Payment
    noun: t.Noun = "character"
    filters: tuple[t.Filter, ...] = ()
    number: Number | None = None
    agreement: Agreement | None = None
    placed: bool = True  # False if the words named no place or side
    every: bool = False
    budget: t.Budget | None = None

    @property
    def places(self) -> tuple[t.Place, ...]:
        return self.source.places if isinstance(self.source, t.Area) else ()

    @property
    def is_of_group(self) -> bool:
        """Whether it asks something that no card can satisfy on its own."""
        return bool(self.agreement or self.budget)

    @property
    def is_definite(self) -> bool:
        return isinstance(self.source, t.This | t.Ref) and not self.filters and not self.number

    def select(self, pick: t.Pick | None = None) -> t.Select:
        if isinstance(self.source, t.This):
            area = t.Area((t.Place("both", self.source.zone or "field"),))
            if self.filters == (t.IsA("attachment"),):
                return t.Select(area, "attachment", (IS_THIS,))
            return t.Select(area, "card", (IS_THIS, *self.filters))
        return t.Select(self.source, self.noun, self.filters, pick)

    def cards(self) -> t.Cards:
        if self.is_definite and isinstance(self.source, t.This | t.Ref):
            return self.source
        return self.select()


@meaning
def count(scope: Scope, s: Syntax) -> Number | None:
    if s.has("所有"):
        return None
    amount = scope.read(s.part("amount")) if s.has("amount") else None
    op: Any = "<=" if s.has("最多") else s.word("BOUND") or s.word("COMPARE", "==")
    if s.word("ADVERB", "random") != "random":
        refuse(s)
    return Number(amount, op, s.has("各"), s.has("ADVERB"))


@meaning
def phrase(scope: Scope, s: Syntax) -> Described:
    head, before = s.parts[-1], s._replace(parts=s.parts[:-1])
    if head.name == "其":
        return _pronoun(scope, before)
    if head.name == "此卡":
        return _this_card(scope, before)
    word: Any = head.value if head.name != "HAND" else "card"
    noun: t.Noun = "card" if word == "point" else word
    side = before.word("SIDE") or ("its" if before.has("其") else None)
    if len(before.all("SIDE", "其")) > 1 or (side == "its" and noun == "attachment"):
        refuse(s)
    if head.name == "HAND" and before.has("PLACE", "HAND"):
        refuse(s)
    if before.has("THAT"):
        recalled = _modified(scope, before, _recalled(scope, s, noun, side))
        is_all = before.parts[0].name == "THAT" and before.has("count")  # "those 2 cards"
        return replace(recalled, number=None) if is_all else recalled
    if before.has("其中", "剩余"):
        return _modified(scope, before, of_those(scope, before, noun))
    beside = scope.beside if isinstance(scope.beside, t.Select) and not side else None
    if beside and not s.has("PLACE", "HAND") and noun != "face_down":
        if isinstance(beside.source, t.Ref):
            return _modified(scope, before, of_those(scope, before, noun))
        if isinstance(beside.source, t.Area) and not s.mentions("因"):
            return _modified(scope, before, Described(beside.source, noun))
    # The publisher's bare 场上 is both sides, but "my Vanguard and Rearguard" are both mine.
    if beside and before.word("PLACE") != (None, "field") and len(sides_in(beside.source)) == 1:
        (side,) = sides_in(beside.source)
    if head.name == "HAND":
        places: tuple[t.Place, ...] = (
            scope.place(head._replace(value=(side or head.value[0], "hand"))),
        )
    elif before.has("PLACE", "HAND"):
        places = scope.places(before, scope.side(s, side, "both"))
    elif side or not scope.area:
        places = (t.Place(scope.side(s, side, "both"), _HOMES.get(word, scope.default_zone)),)
    else:
        places = scope.area
    if (word == "point") != any(place.zone == "timeline" for place in places) and word != "card":
        refuse(s)
    # "Its own" cards are the actor's when both players act, and otherwise nobody's in particular.
    if any(place.side == "own" for place in places):
        places = tuple(t.Place(scope.actor, place.zone) for place in places)
    placed = bool(side) or s.has("PLACE", "HAND")
    return _modified(scope, before, Described(t.Area(places), noun, placed=placed))


@meaning
def some_of_them(scope: Scope, s: Syntax) -> Described:
    return _modified(scope, s, of_those(scope, s, "card"))


@meaning
def some_among(scope: Scope, s: Syntax) -> Described:
    """ "The red cards among this card's attachments"."""
    group: Described = scope.read(s.part("phrase"))
    if not isinstance(group.source, t.AttachmentsOf | t.Affected | t.Payment) or group.number:
        refuse(s)
    if s.has("PLACE", "HAND", "SIDE", "其", "THAT", "其中", "剩余"):
        refuse(s)
    noun = group.noun if s.word("NOUN") == "card" or group.noun != "card" else s.word("NOUN")
    return _modified(scope, s, replace(group, noun=noun))


@meaning
def this_elsewhere(scope: Scope, s: Syntax) -> Described:
    excepted = {place.zone for place in scope.places(s)}
    if not excepted < set(_WHOLE_ZONES):
        refuse(s)
    others = tuple(t.Place("both", zone) for zone in _WHOLE_ZONES if zone not in excepted)
    return Described(t.Area(others), "card", (IS_THIS,))


def _pronoun(scope: Scope, s: Syntax) -> Described:
    if s.parts:
        refuse(s)
    if scope.listed or isinstance(scope.subject, t.This | t.Ref):
        owner = scope.listed or scope.subject
        return Described(owner, "card") if isinstance(owner, t.This | t.Ref) else refuse(s)
    return Described(t.Ref(scope.recall(s, "card", None, None).name), "card")


def _this_card(scope: Scope, s: Syntax) -> Described:
    places = scope.places(s)
    if s.has("count", "THAT", "其中", "剩余", "其他"):
        refuse(s)
    if len(places) > 1:
        return _modified(scope, s, Described(t.Area(places), "card", (IS_THIS,)))
    source = t.This(places[0].zone if places else None)
    return _modified(scope, s, Described(source, "card"))


def _recalled(scope: Scope, s: Syntax, noun: t.Noun, side: str | None) -> Described:
    where = s.find("PLACE", "HAND")
    owner, zone = where.value if where else (None, None)
    mention = scope.recall(s, noun, side or owner, zone)
    cards = t.Ref(mention.name)
    if mention.found and mention.several and s.word("THAT") == "one" and not scope.continuous:
        cards = scope.choose_first(s, t.Select(cards, mention.noun, pick=t.Pick()))
    moved = where and s.parts[-1] != where and all(p.zone != zone for p in mention.places)
    return Described(cards, "card", (t.Located(scope.place(where)),) if where and moved else ())


def of_those(scope: Scope, s: Syntax, noun: t.Noun) -> Described:
    groups = [index for index, mention in enumerate(scope.mentions) if mention.several]
    if not groups:
        refuse(s, NO_ANTECEDENT)
    # What was picked from a group is no group to pick from.
    index = next((i for i in reversed(groups) if scope.mentions[i].name not in scope.parts), -1)
    group = scope.mentions[index].name
    taken = tuple(t.Ref(name) for name, whole in scope.parts.items() if whole == group)
    if s.has("剩余") and not taken:
        refuse(s, NO_ANTECEDENT)
    return Described(t.Ref(group), noun, tuple(t.Unless((t.Among(part),)) for part in taken))


def _modified(scope: Scope, s: Syntax, described: Described) -> Described:
    """The phrase with the count and the tests that stand before its noun."""
    if len(s.all("count")) > 1:
        refuse(s)
    for part, following in pairwise(s.parts):  # in 因此效果移回卡组底的角色 the place is the verb's
        if following.name in ("PLACE", "HAND") and [part, *part.descendants()][-1].name == "PUT":
            refuse(following)
    for first, mark, second in zip(s.parts, s.parts[1:], s.parts[2:], strict=False):
        if mark.name == "、" and second.value == "kinds" and first.name == "test":
            refuse(first)  # it is the first of that list
    with scope.assuming(area=(), default_zone="field", wants_field=None, beside=None):
        tests = [test for part in s.all("test", "undergone") for test in scope.read(part)]
        number = scope.read(s.part("count")) if s.has("count") else None
    if s.has("其他"):
        tests.insert(0, _other(scope))
    if sum(not isinstance(test, t.Filter) for test in tests) > 1:
        refuse(s)
    source = described.source
    if isinstance(source, t.Area):
        source, tests = _wherever_they_are(s, source, tests)
    return replace(
        described,
        source=source,
        filters=(*described.filters, *(x for x in tests if isinstance(x, t.Filter))),
        agreement=next((x for x in tests if isinstance(x, Agreement)), None),
        budget=next((x for x in tests if isinstance(x, t.Budget)), None),
        number=number,
        every=s.has("count") and number is None,
    )


def _wherever_they_are(s: Syntax, area: t.Area, tests: list[Any]) -> tuple[Any, list[Any]]:
    """ "The enemy characters that this effect trimmed" are no longer on the enemy field."""
    place = area.places[0]
    for test in tests:
        if not isinstance(test, t.Among):
            continue
        source = test.cards.source if isinstance(test.cards, t.Select) else test.cards
        rest = [other for other in tests if other is not test]
        if isinstance(source, t.AttachmentsOf) and not s.has("PLACE", "SIDE"):
            return source, rest
        is_put_away = place.zone in ("retreat", "void")
        if isinstance(source, t.Affected | t.Payment | t.Ref) and not is_put_away:
            is_sided = s.has("SIDE", "PLACE") and place.side != "both"
            return source, [t.OwnedBy(place.side), *rest] if is_sided else rest
    return area, tests


def _other(scope: Scope) -> t.Filter:
    """Other than the field card last spoken of, which is this card if there was none."""
    for mention in reversed(scope.mentions):
        if mention.on_field and not mention.found:
            return t.Unless((t.Among(t.Ref(mention.name)),))
    return NOT_THIS


@meaning
def attachments(scope: Scope, s: Syntax) -> Described:
    owner = s.part("phrase")
    if owner.parts[-1].name == "HAND" or s.has("PLACE", "HAND", "SIDE", "其", "THAT"):
        refuse(s)
    with scope.assuming(beside=None, wants_field=True):
        hosts = known(scope, owner)
    return _modified(scope, s, Described(t.AttachmentsOf(hosts), "attachment"))


@meaning
def host(scope: Scope, s: Syntax) -> Described:
    if s.word("NOUN") != "character" or s.has("count", "THAT"):
        refuse(s)
    places = scope.places(s) or tuple(t.Place(side, "field") for side in s.words("SIDE"))
    source = t.HostOf(known(scope, s.part("phrase")))
    return _modified(scope, s, Described(source, filters=tuple(map(t.Located, places))))


@meaning
def attack_target(scope: Scope, s: Syntax) -> Described:
    attacker = known(scope, s.part("phrase")) if s.has("phrase") else None
    attackers = [
        e.subject for e in scope.events if isinstance(e, t.Happens) and e.kind == "attacks"
    ]
    if attacker == t.This() and attacker not in attackers:
        return Described(IN_BATTLE, filters=(t.State("prey"),))
    # Only the attacker has a target, and only an event can tell who that is.
    if attacker and attacker != t.Ref("subject") and attacker not in attackers:
        described = scope.read(s.part("phrase"))
        if t.State("attacking") not in described.filters:
            refuse(s, NO_ANTECEDENT)
    return Described(IN_BATTLE, filters=(t.State("targeted"),))


def alternatives(scope: Scope, s: Syntax) -> list[Described]:
    """The phrases joined by 或. Those that share one count are merged into one phrase."""
    if s.name == "phrase":
        return [scope.read(s)]
    options: list[Described] = []
    for part in s.all("phrase"):
        with scope.assuming(area=options[-1].places if options else scope.area):
            option: Described = scope.read(part)
        if len(s.parts) > 1 and part.parts[-1].name == "HAND" and len(part.parts) == 1:
            refuse(part)  # a bare 手牌 in a list is one of several places
        if options and options[-1].places and not (option.placed or option.number or option.every):
            options.append(_merged(part, options.pop(), option))
        else:
            options.append(option)
    return options


def _merged(s: Syntax, first: Described, second: Described) -> Described:
    """In "one red character or attachment" both are red; but a face-down card has no colour."""
    is_bare = not second.filters and second.noun != "face_down"
    shared = tuple(test for test in first.filters if is_bare or test == NOT_THIS)
    options = [tuple(x for x in each.filters if x not in shared) for each in (first, second)]
    if first.noun != second.noun:
        options = [(t.IsA(first.noun), *options[0]), (t.IsA(second.noun), *options[1])]
    if not all(options):
        refuse(s)
    noun = first.noun if first.noun == second.noun else "card"
    return replace(first, noun=noun, filters=(*shared, *any_of(options)))


def choices_in(s: Syntax) -> list[Syntax]:
    if s.name != "cards":
        return [s]
    for part in s.all("choice")[:-1]:
        if [word.name for word in part.parts[0].parts] == ["HAND"]:
            refuse(part)
    return s.all("choice")


def together(parts: list[t.Cards]) -> t.Cards:
    return parts[0] if len(parts) == 1 else t.Together(tuple(parts))


def known(scope: Scope, s: Syntax) -> t.Cards:
    """Cards that a number or a test looks at. "One enemy character" is chosen beforehand."""
    parts: list[t.Cards] = []
    for part in choices_in(s):
        with scope.assuming(beside=parts[-1] if parts else scope.beside):
            options = alternatives(scope, part)
        for described in options:
            if described.number:
                parts.append(scope.choose_first(s, described.select(pick_of(scope, s, described))))
            elif described.is_of_group or any(p.zone in DECK_ENDS for p in described.places):
                refuse(part)
            else:
                parts.append(described.cards())
    return together(parts)


def as_filters(described: Described, s: Syntax) -> tuple[t.Filter, ...]:
    """The tests that one card passes if the phrase describes it: "is a Lv4 blue character"."""
    if described.is_of_group or (described.number and described.number != Number(1)):
        refuse(s)
    if described.source is IN_BATTLE:
        return described.filters
    if not isinstance(described.source, t.Area):
        return (t.Among(described.cards()),)
    where: tuple[t.Filter, ...] = ()
    if described.placed:
        where = any_of([(t.Located(place),) for place in described.places])
    is_plain = described.noun == "card" or (
        described.noun == "character" and (described.filters or where)
    )
    return (*where, *described.filters, *(() if is_plain else (t.IsA(described.noun),)))


def any_of(options: list[tuple[t.Filter, ...]]) -> tuple[t.Filter, ...]:
    return options[0] if len(options) == 1 else (t.AnyOf(tuple(options)),)


def each_kind(scope: Scope, described: Described) -> list[Described]:
    """ "Red and blue characters" as red characters, and blue ones."""
    for test in described.filters:
        if isinstance(test, t.AnyOf) and test in scope.each_of:
            rest = tuple(other for other in described.filters if other != test)
            return [replace(described, filters=(*option, *rest)) for option in test.options]
    return [described]


def holds_several(described: Described) -> bool:
    return not t.is_single(described.select())


def pick_of(scope: Scope, s: Syntax, described: Described) -> t.Pick:
    amount, op, per_side, random = described.number or Number(None if described.budget else 1)
    attribute, same, printed = described.agreement or (None, False, False)
    zones = {place.zone for place in described.places}
    sides = {place.side for place in described.places}
    from_deck_end = not zones.isdisjoint(DECK_ENDS)
    per_side = per_side or (scope.actor == "both" and sides == {"both"})
    if op == ">=" and amount == 1:  # "one or more"
        amount, op = None, "=="
    if op not in ("==", "<=") or printed or (per_side and sides != {"both"}):
        refuse(s)
    if from_deck_end and (described.filters or len(zones) > 1 or (sides == {"both"}) != per_side):
        refuse(s)
    if described.budget and (from_deck_end or per_side or "deck" in zones):
        refuse(s)
    if from_deck_end and amount is None:
        refuse(s)
    chooser: t.Side = "own" if scope.actor == "both" else scope.actor
    if zones == {"hand"} and sides != {chooser}:  # nobody chooses from a hand that they cannot see
        chooser = "own" if "both" in sides else sides.pop()
    return t.Pick(
        amount,
        up_to=op == "<=",
        per_side=per_side,
        same=attribute if same else None,
        different=None if same else attribute,
        random=random,
        chooser="you" if from_deck_end or random else chooser,
        budget=described.budget,
    )
