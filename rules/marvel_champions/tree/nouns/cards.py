"""Phrases for cards."""

from collections.abc import Iterator
from typing import Any, ClassVar, Final, Literal

from msgspec.structs import replace

from rules.core.wording import Text, mention, same
from rules.marvel_champions.tree.base import (
    Cards,
    Effect,
    Itself,
    Node,
    Place,
    Players,
    Value,
)
from rules.marvel_champions.tree.nouns.filters import Filter, OfKind, Titled
from rules.marvel_champions.tree.nouns.kinds import NOUNS
from rules.marvel_champions.tree.nouns.players import PlayerWithMost, SomePlayers
from rules.marvel_champions.tree.saying import AND, OR, filled, joined

Quantity = Literal["a", "the", "each", "up to", "any number of"]

QUANTITIES: Final = {
    "a": Text("a ", "1张"),
    "counted": Text("{count} ", "{count}张"),
    "the": Text("the ", ""),
    "each": Text("each ", "每张"),
    "all": Text("all ", "所有"),
    "up to": Text("up to {count} ", "至多{count}张"),
    "any number of": Text("any number of ", "任意数量的"),
    "title": Text("", ""),
    "no": Text("no ", ""),
}


class Described(Cards, frozen=True):
    """ "An enemy", "each ally you control", "up to 2 cards from your hand", or just a title."""

    noun: Filter
    adjectives: tuple[Filter, ...] = ()
    qualifiers: tuple[Filter, ...] = ()
    quantity: Quantity = "each"
    count: Value | None = None
    random: bool = False
    different: bool = False  # no two with one title
    at_least_one: bool = False  # as a cost needs
    later: tuple[Effect, ...] = ()  # what else is done to it, which can make it a valid target

    @property
    def filters(self) -> tuple[Filter, ...]:
        return (self.noun, *self.adjectives, *self.qualifiers)

    @property
    def is_title(self) -> bool:
        return self.quantity == "the" and isinstance(self.noun, Titled) and not self.noun.copy

    def parts(self) -> Iterator[Node]:
        yield from (self.count,) if self.count else ()
        yield from (*self.adjectives, self.noun, *self.qualifiers)

    def say(self) -> Text:
        return self.say_with(self._determiner())

    def say_with(self, determiner: str) -> Text:
        says = Text(
            "{how_many}[{different}different ][{random}random ][{before} ]{noun}[ {after}]",
            "[{after}][{random}随机]{how_many}[{different}名称不同的][{before}]{noun}",
        )
        before, after = (
            joined(words, Text(" ", "")) if words else None
            for words in (self.adjectives, self.qualifiers)
        )
        how_many = filled(QUANTITIES["title" if self.is_title else determiner], self)
        if how_many.en == "a " and (before or self.noun.say()).en[0] in "aeiouAEIOU":
            how_many = Text("an ", how_many.zh)
        english, chinese = filled(says, self, how_many=how_many, before=before, after=after)
        return Text(english.replace("an other ", "another "), chinese)

    def _determiner(self) -> str:
        if self.quantity == "a" and self.count:
            return "counted"
        return "all" if self.quantity == "each" and self.noun.is_plural() else self.quantity


class ByName(Cards, frozen=True):
    """A card by its name, in a prompt."""

    code: str

    def say(self) -> Text:
        return same(mention(self.code))


class This(Itself, frozen=True):
    """ "This minion": the card itself, if that is what it is."""

    noun: str

    def say(self) -> Text:
        return Text("this {noun}", "此{noun}").format(noun=NOUNS[self.noun])


class These(Cards, frozen=True):
    """Cards that are already settled. No text reads so: the engine puts it in a phrase's place."""

    SAYS = Text("the chosen cards", "所选的牌")
    cards: tuple[int, ...]


class Identity(Cards, frozen=True):
    """With a form, it means nothing while the identity is in the other one."""

    KINDS: ClassVar = ("identity",)
    players: Players
    form: Literal["", "identity", "hero", "alter ego"] = ""

    def say(self) -> Text:
        if not self.form:
            return self.players.say()
        says = Text("{whose} {noun}", "{whose}{noun}")
        return says.format(whose=possessive(self.players), noun=NOUNS[self.form])


class TheVillain(Cards, frozen=True):
    """Of several, the active one."""

    SAYS = Text("the [{active}active ]villain", "[{active}当前]反派")
    KINDS: ClassVar = ("villain",)
    active: bool = False


class Attached(Cards, frozen=True):
    """ "Attached minion": this card's host or, if it has none, what is attached to it."""

    SAYS = Text("attached {noun}", "所附属的{noun}")
    noun: Filter


class EndOfPile(Cards, frozen=True):
    """ "The top 3 cards of your deck", the outermost first."""

    end: Literal["top", "bottom"]
    place: Place
    count: Value | None = None

    def say(self) -> Text:
        says = Text("the {end} {cards} of {place}", "{place}{side}的{cards}")
        cards = Text("{count} cards", "{count}张牌") if self.count else Text("card", "1张牌")
        side = "顶" if self.end == "top" else "底"
        return filled(says, self, cards=filled(cards, self), side=side)


class Together(Cards, frozen=True):
    """ "The villain and each minion"."""

    phrases: tuple[Cards, ...]

    def say(self) -> Text:
        return joined(self.phrases, AND)


class OneOf(Cards, frozen=True):
    """ "Your hero or an ally"."""

    phrases: tuple[Cards, ...]

    def say(self) -> Text:
        return joined(self.phrases, OR)


class Choose(Effect, frozen=True):
    SAYS = Text("choose {target}", "选择{target}")
    target: Cards | Players


def possessive(owner: Node) -> Text:
    said = owner.say()
    english = {"you": "your", "they": "their", "it": "its", "he": "his", "she": "her"}.get(said.en)
    return Text(english or f"{said.en}'s", f"{said.zh}的")


def is_chosen(phrase: Node) -> bool:
    """Whether someone may have to say which it means."""
    if isinstance(phrase, Described | SomePlayers):
        return phrase.quantity != "each"
    return isinstance(phrase, OneOf | PlayerWithMost)


def means_each(phrase: Node) -> bool:
    return isinstance(phrase, Described) and phrase.quantity == "each"


def said_as(phrase: Cards, determiner: str) -> Text:
    """With "a" or "no" in place of its own article. With none, in the plural."""
    if not isinstance(phrase, Described):
        return phrase.say()
    if determiner:
        return phrase.say_with(
            "title" if phrase.noun.is_plural() and determiner == "a" else determiner
        )
    return replace(phrase, noun=_plural(phrase.noun)).say_with("title")


def _plural(noun: Any) -> Any:
    return replace(noun, plural=True) if isinstance(noun, OfKind) else noun.mapped(_plural)
