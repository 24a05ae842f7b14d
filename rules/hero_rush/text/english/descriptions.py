"""English for cards and numbers."""

import re
from collections.abc import Mapping

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import conditions, words
from rules.hero_rush.text.english.words import STATS, agree, bounded, indefinite, joined

_NOT_THIS = t.Unless((t.Among(t.This()),))
_ANYWHERE_OF_THEIRS = t.Area((t.Place("enemy", "anywhere"),))
_STATES = {
    "attacking": "are attacking",
    "targeted": "are the attack target",
    "foe": "are fighting this card",
    "prey": "are this card's attack target",
    "victor": "have defeated this card",
    "wounded": "are wounded",
    "has_attacked": "have attacked this turn",
    "was_attacked": "have been attacked this turn",
    "has_entered": "have entered the field this turn",
    "has_moved": "have moved this turn",
    "has_base_moved": "have made a Battle/Base move this turn",
}
_ROLES: dict[t.Filter, str] = {
    t.State("targeted"): "the attack target",
    t.State("foe"): "the character that this card is fighting",
    t.State("prey"): "this card's attack target",
    t.State("victor"): "the character that defeated this card",
}
_CAUSES = {
    "summon": "by a Summon",
    "response_summon": "by a Response Summon",
    "action_summon": "by an Action Phase Summon",
    "defeat": "by losing a battle",
    "tie": "by a mutual defeat",
    "attack": "as the attacker",
    "follow": "by following its host",
}


def _negative(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"{verb} not {rest}" if verb == "are" or _is_past(predicate) else f"do not {predicate}"


def _is_past(predicate: str) -> bool:
    return predicate.endswith(("this turn", "defeated this card"))


class Describer:
    """Says the parts of one ability. `names` translates what stands in 【】."""

    def __init__(self, ability: t.Ability, names: Mapping[str, str]) -> None:
        self.ability, self.names = ability, names
        self.selections = [node for node in t.walk(ability) if isinstance(node, t.Select)]
        self.bound = {select.bind: select for select in self.selections if select.bind}
        self.singled = {n.name for n in t.walk(ability) if isinstance(n, t.ForEach)}
        for node in t.walk((ability.events, ability.body)):
            is_one = isinstance(node, t.Exists) and (node.op, node.count) == ("==", 1)
            if is_one or isinstance(node, t.Event):
                self.singled |= {n.bind for n in t.walk(node) if isinstance(n, t.Select)}

    # Cards

    def is_plural(self, cards: t.Cards) -> bool:
        match cards:
            case t.Ref(name=name):
                is_one = name in self.singled or name not in self.bound
                return not is_one and self.is_plural(self.bound[name])
            case t.Select(pick=t.Pick() as pick):
                return pick.count != 1 or pick.per_side
            case t.Select(source=t.Ref() as group):
                return self.is_plural(group)
            case t.Select(source=t.Affected(verb=verb)):
                return not self._is_done_to_one(verb)
            case t.Select(source=t.HostOf(cards=carried)):
                return self.is_plural(carried)
            case t.Select():
                return not t.is_single(cards)
        return isinstance(cards, t.Together)

    def _is_done_to_one(self, verb: str) -> bool:
        """Whether the text does this just once, and to one card."""
        nodes = list(t.walk(self.ability.body))
        done = [n.cards for n in nodes if isinstance(n, t.Act | t.Put) and n.verb == verb]
        if len(done) != 1 or any(isinstance(n, t.ForEach) for n in nodes):
            return False
        is_circular = any(isinstance(node, t.Affected) for node in t.walk(done[0]))
        return not is_circular and not self.is_plural(done[0])

    def cards(self, cards: t.Cards, every: str = "all") -> str:
        match cards:
            case t.This(zone=None):
                return "this card"
            case t.This(zone=str(zone)):
                return f"this card {'on' if zone == 'field' else 'in'} your {words.ZONES[zone]}"
            case t.Ref(name=name):
                return self._reference(name)
            case t.Together(parts=parts):
                return joined(self.cards(part, every) for part in parts)
            case t.Select(pick=t.Pick() as pick):
                return self._picked(cards, pick)
        assert isinstance(cards, t.Select)
        if isinstance(cards.source, t.Ref) and cards.filters and all(map(_is_taken, cards.filters)):
            return "the rest"
        if len(cards.filters) == 1 and cards.filters[0] in _ROLES:
            return _ROLES[cards.filters[0]]
        if cards.filters[:1] == (t.Among(t.This()),):
            form = " as an attachment" if cards.noun == "attachment" else ""
            this = " ".join(
                [f"this card{form}", self._source(cards), *self._tests(cards.filters[1:], False)]
            )
            return this.replace("either player's", "your")
        tests = self._tests(cards.filters, False)
        if cards.source == t.HostOf(t.This()) and tests and tests[0].startswith("with"):
            return " ".join(["this card's host", *tests])
        plural = self.is_plural(cards)
        article = every if plural else "the"
        if isinstance(cards.source, t.Ref):
            return " ".join(
                [self._reference(cards.source.name), *self._tests(cards.filters, plural)]
            )
        return f"{article} {self.kind(cards, plural)}".strip()

    def _reference(self, name: str, is_sided: bool = True) -> str:
        select = self.bound.get(name)
        noun = words.NOUNS[select.noun if select else "card"]
        if select and is_sided and self._is_contested(select):
            noun = f"{'enemy' if self._side(select) == 'enemy' else 'friendly'} {noun}"
        return f"those {noun}s" if self.is_plural(t.Ref(name)) else f"that {noun}"

    def _is_contested(self, select: t.Select) -> bool:
        """Whether the text also speaks of characters on the other side."""
        sides = {self._side(each) for each in self.selections if each.noun == select.noun}
        return select.noun == "character" and self._side(select) != "" and len(sides) > 1

    @staticmethod
    def _side(select: t.Select) -> str:
        sides = {p.side for p in select.source.places} if isinstance(select.source, t.Area) else ()
        return next(iter(sides)) if sides in ({"you"}, {"enemy"}) else ""

    def _origin(self, cards: t.Cards) -> tuple[t.Place, ...]:
        """Where the text first found these cards."""
        match cards:
            case t.This(zone=str(zone)):
                return (t.Place("you", zone),)
            case t.Ref(name=name) if name in self.bound:
                return self._origin(self.bound[name])
            case t.Select(source=t.Ref() as group):
                return self._origin(group)
            case t.Select(source=t.Area(places=places)):
                return places
        return ()

    def is_in_deck(self, cards: t.Cards) -> bool:
        return any(place.zone.startswith("deck") for place in self._origin(cards))

    def side_of(self, cards: t.Cards) -> str:
        """Whose cards these are, if they come from a zone that holds only its owner's."""
        places = self._origin(cards)
        sides = {place.side for place in places}
        is_owned = all(place.zone in words.OWNED_ZONES for place in places)
        return sides.pop() if is_owned and sides in ({"you"}, {"enemy"}) else ""

    def _picked(self, select: t.Select, pick: t.Pick) -> str:
        count = "any number of" if pick.count is None else self.number(pick.count)
        count = f"up to {count}" if pick.up_to else count
        plural = pick.count != 1
        if isinstance(select.source, t.Area) and select.source.places[0].zone in words.ENDS:
            end = select.source.places[0]
            owner = "each player's" if pick.per_side else words.OWNERS[end.side]
            cards = f"{count} cards" if plural or pick.up_to else "card"
            return f"the {words.ENDS[end.zone]} {cards} of {owner} deck"
        text = f"{count}{' random' if pick.random else ''} {self.kind(select, plural)}"
        if isinstance(select.source, t.Ref) and not select.filters and not pick.random:
            text = f"{count} of {self._reference(select.source.name, is_sided=False)}"
        if pick.per_side:
            text = text.replace("either player's", "each player's")
        if pick.same:
            text += f", all with the same {STATS[pick.same]},"
        if pick.different:
            text += f", each with a different {STATS[pick.different]},"
        if budget := pick.budget:
            total = bounded(budget.op, self.number(budget.value))
            text += f", their total {words.stat(budget.stat, budget.printed)} being {total},"
        if pick.chooser != "you":
            chooser = "its player" if pick.chooser == "own" else words.PLAYERS[pick.chooser]
            text += f" (chosen by {chooser})"
        return text

    def kind(self, select: t.Select, plural: bool) -> str:
        """A selection without its article or count: "red characters with Lv 3 in your Base"."""
        before, after = [], []
        for test in select.filters:
            match test:
                case t.Has(what="color"):
                    before.append(test.value)
                case t.State(state="wounded" | "attacking"):
                    before.append(test.state)
                case _ if test == _NOT_THIS:
                    before.insert(0, "other")
                case _:
                    after.append(test)
        if select.source == _ANYWHERE_OF_THEIRS:
            before.append("enemy")
        is_attached = isinstance(select.source, t.AttachmentsOf)
        noun = words.NOUNS["attachment" if is_attached else select.noun]
        if isinstance(select.source, t.Area) and select.source.places[0].zone == "timeline":
            noun = "Rush Point"
        noun = words.inflected(noun, plural)
        parts = [*before, noun, self._source(select), *self._tests(tuple(after), plural)]
        return " ".join(filter(None, parts))

    def _source(self, select: t.Select) -> str:
        match select.source:
            case t.Area(places=(t.Place(side="both", zone="anywhere"),)):
                return ""
            case t.Area(places=(t.Place(side=side, zone="anywhere"),)):
                return {"you": "of yours", "that": "of that player's"}.get(side, "")
            case t.Area(places=places):
                return joined(map(words.inside, places), "or")
            case t.HostOf(cards=cards):
                return f"that {self.cards(cards)} {agree('are', self.is_plural(cards))} attached to"
            case t.AttachmentsOf(cards=cards):
                return f"of {self.cards(cards, 'the')}"
            case t.Affected(verb=verb):
                return f"{words.PARTICIPLES[verb]} by this effect"
            case t.Ref() as group:
                return "among them" if self.is_plural(group) else ""
        return f"retreated to summon {self.cards(select.source.newcomer)}"

    def _tests(self, filters: tuple[t.Filter, ...], plural: bool) -> list[str]:
        """Filters after a noun: what it has, as "with…", and then the rest, as "that…"."""
        having, being = [], []
        for test in filters:
            said = self.predicate(test, plural)
            if said.startswith("have ") and not _is_past(said):
                having.append(said.removeprefix("have "))
            else:
                being.append(agree(said, plural))
        return [
            f"{word} {joined(said)}" for word, said in (("with", having), ("that", being)) if said
        ]

    def predicates(self, filters: tuple[t.Filter, ...], plural: bool) -> str:
        if not filters:
            return "are cards" if plural else "is a card"
        return joined(agree(self.predicate(test, plural), plural) for test in filters)

    def predicate(self, test: t.Filter, plural: bool = False) -> str:
        """A filter as a verb phrase, with its first word in the plural."""
        match test:
            case t.StatIs(op="<" | ">"):
                than = f"{'lower' if test.op == '<' else 'higher'} than {self.number(test.value)}"
                return f"have {words.stat(test.stat, test.printed)} {than}"
            case t.StatIs():
                value = bounded(test.op, self.number(test.value))
                return f"have {words.stat(test.stat, test.printed)} {value}"
            case t.StatParity():
                return (
                    f"have an {'odd' if test.odd else 'even'} {words.stat(test.stat, test.printed)}"
                )
            case t.Has(what="color"):
                return f"are {test.value}"
            case t.Has(what="keyword"):
                return f"have {words.keyword(test.value)}"
            case t.Has():
                value = f"【{self.names.get(test.value, test.value)}】"
                said = f"{value} in the name" if test.what == "name" else f"the {value} trait"
                return f"have {said}"
            case t.HasAbility(kind=kind):
                return f"have {indefinite(words.KINDS[kind])} effect" if kind else "have an effect"
            case t.Carries():
                carried = t.Select(
                    t.Area((t.Place("both", "anywhere"),)), "attachment", test.filters
                )
                unlike = f" of different {STATS[test.distinct]}s" if test.distinct else ""
                return f"have {self.counted(carried, test.op, test.count)}{unlike}"
            case t.Matches():
                name = words.stat(test.attribute, test.printed)
                likeness = f"the same {name} as" if test.same else f"a different {name} from"
                return f"have {likeness} {self.cards(test.cards, 'one of the')}"
            case t.Among(cards=t.Select(source=t.Affected(verb=verb), filters=())):
                return f"are {words.PARTICIPLES[verb]} by this effect"
            case t.Among():
                return f"are {self.cards(test.cards, 'among the')}"
            case t.State():
                return _STATES[test.state]
            case t.Located():
                return f"are {words.inside(test.place)}".replace("either player's", "the")
            case t.OwnedBy():
                return f"are owned by {words.PLAYERS[test.side]}"
            case t.IsA():
                noun = words.NOUNS[test.noun]
                return f"are {f'{noun}s' if plural else indefinite(noun)}"
            case t.Extreme():
                end = "highest" if test.highest else "lowest"
                return f"have the {end} {words.stat(test.stat, test.printed)}"
            case t.Unless(filters=(only,)) if not isinstance(only, t.Unless | t.AnyOf):
                return _negative(self.predicate(only, plural))
            case t.Unless(filters=(t.AnyOf(options=options),)) if all(
                isinstance(each, t.Has) and each.what != "color" for each in t.walk(options)
            ):
                return _negative(self._alternatives(t.AnyOf(options), plural))
            case t.Unless():
                return f"are not such that it {self.predicates(test.filters, False)}"
        return self._alternatives(test, plural)

    def _alternatives(self, test: t.AnyOf, plural: bool) -> str:
        said = [[self.predicate(each, plural) for each in option] for option in test.options]
        frames = {re.sub("【.*】", "{}", " and ".join(option)) for option in said}
        labels = re.findall("【.*?】", str(said))
        if len(frames) == 1 and len(labels) == len(said):  # "the 【A】 or 【B】 trait"
            return frames.pop().replace("{}", joined(labels, "or"))
        if len({each.split()[0] for option in said for each in option}) == 1:
            options = (joined(each.partition(" ")[2] for each in option) for option in said)
            return f"{said[0][0].split()[0]} {joined(options, 'or')}"
        first, *rest = (joined([one, *(agree(x, plural) for x in more)]) for one, *more in said)
        return joined([first, *(agree(option, plural) for option in rest)], "or")

    def counted(self, select: t.Select, op: t.Operator, count: t.Quantity) -> str:
        if (op, count) == (">=", 1):
            return indefinite(self.kind(select, False))
        amount = f"exactly {self.number(count)}" if op == "==" else bounded(op, self.number(count))
        amount = amount.replace("or less", "or fewer")
        return f"{amount} {self.kind(select, (op, count) != ('==', 1))}"

    def any_of(self, cards: t.Cards) -> str:
        """Whichever one of the cards is concerned: "a red character on your field"."""
        if isinstance(cards, t.Together):
            return joined(map(self.any_of, cards.parts), "or")
        if isinstance(cards, t.Select) and isinstance(cards.source, t.Area):
            if t.Among(t.This()) in cards.filters:
                return self.cards(cards)
            return indefinite(self.kind(cards, False))
        return self.cards(cards, "one of the")

    # Causes

    def causes(self, causes: tuple[t.Cause, ...]) -> str:
        said = (
            _CAUSES.get(cause.kind)
            or f"{'as a discard ' if cause.kind == 'discard' else ''}by {self.effect(cause)}"
            for cause in causes
        )
        return joined(said, "or")

    def effect(self, cause: t.Cause) -> str:
        if len(cause.filters) == 1 and isinstance(only := cause.filters[0], t.Among):
            return f"an effect of {self.cards(only.cards)}"
        if not cause.filters and cause.noun == "card":
            whose = {"both": "an effect", "you": "an effect of yours"}
            return whose.get(cause.side, "an enemy effect")
        source = t.Select(t.Area((t.Place(cause.side, "anywhere"),)), cause.noun, cause.filters)
        return f"an effect of {self.any_of(source)}"

    # Numbers

    def number(self, value: t.Quantity) -> str:
        match value:
            case int():
                return str(value)
            case t.X():
                return value.name
            case t.Count(cards=t.Select(source=t.Area() | t.Affected()) as cards, distinct=None):
                return f"the number of {self.kind(cards, True)}"
            case t.Count(distinct=str(attribute)):
                among = self.cards(value.cards, "the")
                return f"the number of different {STATS[attribute]}s among {among}"
            case t.Count():
                return f"the number of {self.cards(value.cards, '')}"
            case t.Total(stat="keywords"):
                return f"the number of keywords on {self.cards(value.cards, 'the')}"
            case t.Total():
                name = words.stat(value.stat, value.printed)
                name = f"total {name}" if self.is_plural(value.cards) else name
                return f"the {name} of {self.cards(value.cards, 'the')}"
            case t.Peak():
                end = "highest" if value.highest else "lowest"
                name = words.stat(value.stat, value.printed)
                return f"the {end} {name} among {self.cards(value.cards, 'the')}"
            case t.LargestGroup():
                name = words.stat(value.attribute, value.printed)
                return f"the greatest number of {self.cards(value.cards, '')} that share a {name}"
            case t.Sum():
                sign = "minus" if value.minus else "plus"
                return f"{self.number(value.left)} {sign} {self.number(value.right)}"
            case t.Change():
                return "the size of that change"
            case t.Difference():
                left, right = self.number(value.left), self.number(value.right)
                return f"the difference between {left} and {right}"
            case t.Depending():
                then, condition = self.number(value.then), conditions.clause(self, value.condition)
                return f"{self.number(value.otherwise)}, or {then} instead if {condition}"
        return self._scaled(value)

    def amount(self, count: t.Quantity, noun: str) -> str:
        return f"{self.number(count)} {words.inflected(noun, count != 1)}"

    def _scaled(self, value: t.Scaled) -> str:
        text = self.number(value.value)
        if value.per != 1:
            text = f"({text} ÷ {value.per}, rounded down)"
        if value.times == -1 and value.plus > 0:
            return f"{value.plus} minus {text}"
        if abs(value.times) != 1:
            is_thousands = abs(value.times) == 1000 and isinstance(value.value, t.X)
            text = f"{text}000" if is_thousands else f"{abs(value.times)} × {text}"
        text = f"-{text}" if value.times < 0 else text
        return f"{text}{' ' if ' ' in text else ''}{value.plus:+}" if value.plus else text


def _is_taken(test: t.Filter) -> bool:
    return isinstance(test, t.Unless) and isinstance(test.filters[0], t.Among)
