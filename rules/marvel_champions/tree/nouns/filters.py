"""The words that describe a card: its noun, the adjectives before it and the qualifiers after."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.counter_names import counter_name
from rules.marvel_champions.tree.base import (
    Cards,
    Name,
    Node,
    Place,
    Players,
    Trait,
    Value,
    in_print,
)
from rules.marvel_champions.tree.nouns.kinds import NOUNS, covered_by, plural_of
from rules.marvel_champions.tree.saying import OR, filled, joined
from rules.marvel_champions.tree.script import TIMINGS, Timing

Resource = Literal["energy", "mental", "physical", "wild"]
Extreme = Literal["highest", "most", "lowest", "fewest", "least"]
Status = Literal["stunned", "confused", "tough"]

QUALITIES: Final = {term.key: Text(term.key, term.label.zh) for term in terms.FACTIONS} | {
    "aspect": Text("aspect", "派系"),
    "player": Text("player", "玩家"),
    "identity-specific": Text("identity-specific", "身份专属"),
    "scenario-specific": Text("scenario-specific", "剧本专属"),
    "friendly": Text("friendly", "友方"),
    "unique": Text("unique", "独有"),
    "ready": Text("ready", "未横置的"),
    "exhausted": Text("exhausted", "已横置的"),
    "damaged": Text("damaged", "已受伤的"),
    "faceup": Text("faceup", "正面朝上的"),
    "stunned": Text("stunned", "被击晕的"),
    "confused": Text("confused", "困惑的"),
    "tough": Text("tough", "坚韧的"),
}
MEASURES: Final = {
    "cost": Text("cost", "费用"),
    "attack": Text("ATK", "攻击值"),
    "thwart": Text("THW", "化解值"),
    "scheme": Text("SCH", "密谋值"),
    "health": Text("hit points", "生命值"),
    "remaining": Text("remaining hit points", "剩余生命值"),
    "damage": Text("damage", "伤害"),
    "threat": Text("threat", "威胁"),
    "counters": Text("counters", "指示物"),
    "traits": Text("traits", "特性数量"),
    "resources": Text("resource icons", "资源图标数量"),
}
RESOURCES: Final = {term.key: Text(term.key, term.label.zh) for term in terms.RESOURCES}


class Filter(Node, frozen=True):
    """Something that is true of some cards."""

    KINDS: ClassVar[tuple[str, ...]] = ("card",)  # as a noun, what a pronoun may take it for

    def kinds(self) -> frozenset[str]:
        return covered_by(*self.KINDS)

    def is_plural(self) -> bool:
        return False


class OfKind(Filter, frozen=True):
    noun: str
    plural: bool = False

    def say(self) -> Text:
        english, chinese = (
            Text("resource card", "资源牌") if self.noun == "resource" else NOUNS[self.noun]
        )
        return Text(plural_of(english) if self.plural else english, chinese)

    def kinds(self) -> frozenset[str]:
        return covered_by(self.noun)

    def is_plural(self) -> bool:
        return self.plural


class Titled(Filter, frozen=True):
    """With no name it is the title of the card that says so."""

    name: Name | None = None
    copy: bool = False
    plural: bool = False

    def say(self) -> Text:
        says = Text("[{copy}copy of ]{title}", "{title}")
        return filled(says, self, title=self.name or Text("this card", "此牌的同名牌"))

    def is_plural(self) -> bool:
        return self.plural


class OfSet(Filter, frozen=True):
    """A name as an adjective: "a Gamora event" is of her set, and "a Morlock ally" is so titled."""

    name: Name | None = None

    def say(self) -> Text:
        return self.name.say() if self.name else Text("this card's namesake", "与此牌同名的")


class WithTrait(Filter, frozen=True):
    trait: Trait

    def say(self) -> Text:
        return in_print(self.trait.word.upper())


class Quality(Filter, frozen=True):
    word: str

    def say(self) -> Text:
        return QUALITIES[self.word]


class FaceDown(Filter, frozen=True):
    SAYS = Text("facedown", "背面朝上的")


class Other(Filter, frozen=True):
    """Not these cards. Which "another" rules out is settled along with the pronouns."""

    SAYS = Text("other", "其他")
    than: Cards | None = None


class OtherThan(Other, frozen=True):
    SAYS = Text("other than {than}", "{than}以外的")


class Negated(Filter, frozen=True):
    SAYS = Text("non-{quality}", "非{quality}")
    quality: Filter


class Lacking(Negated, frozen=True):
    def say(self) -> Text:
        english, chinese = self.quality.say()
        has = english.startswith("with ")
        return Text(
            english.replace("with", "without", 1) if has else f"not {english}", f"不是{chinese}"
        )


class AnyOf(Filter, frozen=True):
    options: tuple[Filter, ...]

    def say(self) -> Text:
        return joined(self.options, OR)

    def kinds(self) -> frozenset[str]:
        return frozenset(kind for each in self.options for kind in each.kinds())

    def is_plural(self) -> bool:
        return self.options[-1].is_plural()


class AllOf(Filter, frozen=True):
    """A noun with its adjectives, as one item of a list."""

    words: tuple[Filter, ...]

    def say(self) -> Text:
        return joined(self.words, Text(" ", ""))

    def kinds(self) -> frozenset[str]:
        return self.words[-1].kinds()

    def is_plural(self) -> bool:
        return self.words[-1].is_plural()


class Bearing(Filter, frozen=True):
    SAYS = Text("with the {quality} trait", "具有{quality}特性的")
    quality: Filter


class BeingInPlay(Filter, frozen=True):
    SAYS = Text("in play", "场上的")


class InPlace(Filter, frozen=True):
    SAYS = Text("{word} {place}", "{place}中的")
    word: Literal["in", "from"]
    place: Place


class LyingAside(Filter, frozen=True):
    SAYS = Text("set-aside", "放在一旁的")


class ControlledBy(Filter, frozen=True):
    players: Players

    def say(self) -> Text:
        is_plural = self.players.say().en in ("you", "they")
        return filled(
            Text("{players} control[{s}]", "{players}控制的"), self, s="s" * (not is_plural)
        )


class OwnedBy(Filter, frozen=True):
    SAYS = Text("owned by {players}", "{players}拥有的")
    players: Players


class EngagedWith(Filter, frozen=True):
    SAYS = Text("engaged with {players}", "与{players}交战的")
    players: Players


class AttachedOn(Filter, frozen=True):
    SAYS = Text("attached to {host}", "附属于{host}的")
    host: Cards
    loosely: bool = False  # the text has only "on"


class Among(Filter, frozen=True):
    SAYS = Text("from among {cards}", "{cards}中的")
    cards: Cards


class LyingUnder(Filter, frozen=True):
    SAYS = Text("tucked under {host}", "压在{host}下方的")
    host: Cards


class Holding(Filter, frozen=True):
    SAYS = Text("with {held} attached", "附有{held}的")
    held: Cards


class WithStatus(Filter, frozen=True):
    status: Literal["", Status] = ""

    def say(self) -> Text:
        says = Text("with a [{named} ]status card", "带有[{named}]状态卡的")
        return filled(says, self, named=QUALITIES.get(self.status))


class WithKeyword(Filter, frozen=True):
    SAYS = Text("with the {word} keyword", "具有{word}关键词的")
    word: str


class WithResource(Filter, frozen=True):
    resources: tuple[Resource, ...]  # any one of them

    def say(self) -> Text:
        says = Text("with a printed {any} resource", "印有{any}资源的")
        return filled(says, self, any=joined(tuple(RESOURCES[r] for r in self.resources), OR))


class Measure(Node, frozen=True):
    """A number that any card has, by which cards are compared."""

    key: str
    printed: bool = False
    counter: str = ""

    def say(self) -> Text:
        says = Text("[{printed}printed ][{name} ]{what}", "[{printed}印刷][{name}]{what}")
        name = counter_name(self.counter) if self.counter else None
        return filled(says, self, name=name, what=MEASURES[self.key])


class Measuring(Filter, frozen=True):
    measure: Measure
    value: Value
    bound: Literal["", "or_less", "or_more", "less_than", "more_than"] = ""

    def say(self) -> Text:
        says = {
            "": Text("with {measure} of {value}", "{measure}为{value}的"),
            "or_less": Text("with {measure} of {value} or less", "{measure}不高于{value}的"),
            "or_more": Text("with {measure} of {value} or more", "{measure}不低于{value}的"),
            "less_than": Text("with {measure} less than {value}", "{measure}低于{value}的"),
            "more_than": Text("with {measure} more than {value}", "{measure}高于{value}的"),
        }
        return filled(says[self.bound], self)


class Combined(Measuring, frozen=True):
    """It is said of all the chosen cards together."""

    def say(self) -> Text:
        english, chinese = Measuring.say(self)
        return Text(english.replace("with ", "with a combined ", 1), f"合计{chinese}")


class Ranking(Filter, frozen=True):
    """Keeps the best of the cards that the phrase's other words allow."""


class Superlative(Ranking, frozen=True):
    word: Extreme
    measure: Measure
    before: bool = False  # as an adjective

    @property
    def highest(self) -> bool:
        return self.word in ("highest", "most")

    def say(self) -> Text:
        says = Text("with the {word} {measure}", "{measure}最{end}的")
        says = Text("{word}-{measure}", says.zh) if self.before else says
        return filled(says, self, end="高" if self.highest else "低")


class Outermost(Ranking, frozen=True):
    end: Literal["topmost", "bottommost", "first"]

    def say(self) -> Text:
        return Text(
            self.end, {"topmost": "最上方的", "bottommost": "最下方的", "first": "首张"}[self.end]
        )


class SharingWith(Filter, frozen=True):
    what: Literal["trait", "title"]
    other: Cards

    def say(self) -> Text:
        says = Text("that shares a {what} with {other}", "与{other}有相同{zh}的")
        return filled(says, self, zh="特性" if self.what == "trait" else "名称")


class ComparedWith(Filter, frozen=True):
    bound: Literal["less_than", "more_than"]
    measure: Measure
    other: Cards

    def say(self) -> Text:
        says = Text("with {measure} {bound} {other}", "{measure}{zh}于{other}的")
        return filled(says, self, zh="低" if self.bound == "less_than" else "高")


class WithInTitle(Filter, frozen=True):
    SAYS = Text("with “{name}” in its title", "名称含有“{name}”的")
    name: Name


class QuotedHeading(Node, frozen=True):
    timing: Timing
    form: Literal["", "hero", "alter_ego"] = ""

    def say(self) -> Text:
        says = Text("“[{form} ]{heading}”", "“[{form}]{heading}”")
        return filled(says, self, heading=TIMINGS[self.timing])


class WithHeading(Filter, frozen=True):
    headings: tuple[QuotedHeading, ...]  # any one of them

    def say(self) -> Text:
        says = Text("with a {any} ability", "带有{any}能力的")
        return filled(says, self, any=joined(self.headings, OR))


class InFrontOf(Filter, frozen=True):
    """Dealt to them, and not yet revealed."""

    SAYS = Text("in front of {players}", "{players}面前的")
    players: Players


class HeldHere(Filter, frozen=True):
    SAYS = Text("here", "此处的")


class FromSet(OfSet, frozen=True):
    def say(self) -> Text:
        return Text("from the {name} set", "属于{name}组的").format(name=OfSet.say(self))
