"""The moments of harm."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Event, Node
from rules.marvel_champions.tree.harm.changes import AttackKeyword, Obstacle
from rules.marvel_champions.tree.harm.effects import STATS, Status, obstacles_said
from rules.marvel_champions.tree.saying import OR, TERMS, filled, joined

Power = Literal["attack", "thwart", "defense", "recovery"]
Outcome = Literal["", "damages", "defeats", "lessens", "clears"]

POWERS: Final[tuple[Power, ...]] = ("attack", "thwart", "defense", "recovery")
VERBS: Final = {
    "attack": Text("attacks", "攻击"),
    "thwart": Text("thwarts", "化解"),
    "defense": Text("defends", "防御"),
    "recovery": Text("recovers", "恢复"),
}

TERMS.update(
    damages=Text("damages", "伤害"),
    defeats=Text("defeats", "击败"),
    lessens=Text("removes threat from", "移除其威胁："),
    clears=Text("removes all the last threat from", "移除其全部威胁："),
)


class Means(Node, frozen=True):
    """What damage comes from. `by` is the attacker or, with no attack, the card that deals it."""

    SAYS = Text(
        "[{other}anything other than ][{by}][{of}'s ][{enemy}an enemy ][{any}an ][{basic}basic ]"
        "[{attack}attack][{consequential}consequential damage][{indirect}indirect damage]"
        "[ with {keyword}][ unless the attacker or attack is {unless}]"
        "[{unless_ranged}, or the attack has ranged]",
        "[{other}非][{by}][{of}的][{enemy}敌人的][{basic}基础][{attack}攻击]"
        "[{consequential}后果伤害][{indirect}间接伤害]"
        "[（具有{keyword}）][（{unless}的攻击除外）][{unless_ranged}（远程攻击除外）]",
    )
    BINDS: ClassVar = True
    by: Cards | None = None
    attack: bool = False
    enemy: bool = False
    basic: bool = False
    consequential: bool = False
    indirect: bool = False
    other: bool = False
    keyword: Literal["", AttackKeyword] = ""
    unless: Cards | None = None
    unless_ranged: bool = False

    def say(self) -> Text:
        is_any = self.attack and not (self.by or self.enemy or self.basic)
        return filled(self.SAYS, self, of=bool(self.by and self.attack), any=is_any)


class Acts(Event, frozen=True):
    """A character attacks, thwarts, defends or recovers. With no source, anyone does."""

    source: Cards | None = None
    powers: tuple[Power, ...] = POWERS
    target: Cards | None = None
    basic: bool = False
    outcome: Outcome = ""  # what it does to the target
    least: int = 0  # damage, in all
    keywords: tuple[AttackKeyword, ...] = ()  # the attack has one of these
    own_ability: bool = False  # one that is printed on the character
    passive: bool = False  # "is attacked" is said only of the character that is hit

    def say(self) -> Text:
        says = Text(
            "[{source} ][{would}would ]{does}[ and {outcome}][{against} against][ {target}]"
            "[ with a single attack that deals {least} or more][ that has the keyword {having}]"
            "[{own_ability} with its own ability]",
            "[{source}][{would}将要]{does}[并{outcome}][{aimed}，目标为][{target}]"
            "[（单次至少{least}点）][（具有{having}）][{own_ability}（以自身的能力）]",
        )
        aimed = bool(self.target and not self.outcome)
        having = self.keywords and joined(self.keywords, OR)
        return filled(
            says, self, does=self._verb(), having=having, aimed=aimed, against=aimed and self.basic
        )

    def _verb(self) -> Text:
        if self.powers == POWERS:
            return Text("uses a basic power (THW, ATK, DEF or REC)", "使用基础能力")
        if self.basic and self.powers[1:]:
            either = joined(tuple(STATS[power] for power in self.powers), OR)
            says = Text("uses a basic {any} power ({either})", "进行基础{any}")
            return says.format(any=joined(self.powers, OR), either=either)
        if self.basic:
            return Text("makes a basic {any}", "进行基础{any}").format(any=joined(self.powers, OR))
        return joined(tuple(VERBS[power] for power in self.powers), OR)


class TakesDamage(Event, frozen=True):
    SAYS = Text(
        "{target} [{would}would ]take [{least} or more ]damage[ from {means}]"
        "[{exactly_lethal} exactly equal to its remaining hit points][{defending} while defending]",
        "{target}[{defending}在防御时][{would}将要]受到[来自{means}的][至少{least}点]"
        "[{exactly_lethal}恰好等于其剩余生命值的]伤害",
    )
    target: Cards
    least: int = 0
    means: Means | None = None
    exactly_lethal: bool = False
    defending: bool = False


class DealsDamage(Event, frozen=True):
    """Whether or not it is taken."""

    SAYS = Text(
        "[{least} or more ][{excess}excess ]damage [{would}would be][{done}is] dealt"
        "[ by {means}][ to {target}]",
        "[{means}][{would}将要][对{target}]造成[至少{least}点][{excess}过量]伤害",
    )
    means: Means | None = None
    target: Cards | None = None
    least: int = 0
    excess: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, done=not self.would)

    def window(self) -> str:
        return "would be dealt" if self.would else "when"


class IsHealed(Event, frozen=True):
    SAYS = Text("{target} [{would}would ]heal damage", "{target}[{would}将要]得到治疗")
    target: Cards


class IsDefeated(Event, frozen=True):
    SAYS = Text(
        "{target} [{would}would be][{done}is] defeated[ by {means}]",
        "{target}[{would}将要]被[{means}]击败",
    )
    target: Cards
    means: Means | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, done=not self.would)


class Defeats(Event, frozen=True):
    SAYS = Text("{source} defeats {target}[ with {means}]", "{source}[以{means}]击败{target}")
    source: Cards | None
    target: Cards
    means: Means | None = None


class GainsThreat(Event, frozen=True):
    SAYS = Text(
        "threat [{would}would be][{done}is] placed[ on {target}]",
        "威胁[{would}将要]被放置[在{target}上]",
    )
    target: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, done=not self.would)


class LosesThreat(Event, frozen=True):
    SAYS = Text(
        "[{last}the last ]threat [{would}would be][{done}is] removed[ from {target}][ by {source}]"
        "[{thwart} by a thwart]",
        "[{target}上的][{last}最后的]威胁[{would}将要]被[{source}][{thwart}以化解]移除",
    )
    target: Cards | None = None
    source: Cards | None = None
    last: bool = False
    thwart: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, done=not self.would)


class GainsStatus(Event, frozen=True):
    SAYS = Text(
        "{target} [{would}would ]gain a [{kinds} ]status card",
        "{target}[{would}将要]获得[{kinds}]状态卡",
    )
    target: Cards
    statuses: tuple[Status, ...] = ()

    def say(self) -> Text:
        return filled(self.SAYS, self, kinds=self.statuses and joined(self.statuses, OR))


class LosesStatus(Event, frozen=True):
    SAYS = Text(
        "a [{statuses} ]status card is discarded from {target}",
        "{target}上的[{statuses}]状态卡被弃置",
    )
    target: Cards
    statuses: tuple[Status, ...] = ()


class GetsPast(Event, frozen=True):
    SAYS = Text("{source} ignores {any} on {target}", "{source}无视{target}上的{any}")
    source: Cards
    obstacles: tuple[Obstacle, ...]
    target: Cards

    def say(self) -> Text:
        return filled(self.SAYS, self, any=joined(obstacles_said(self.obstacles), OR))


class IsReset(Event, frozen=True):
    SAYS = Text("the hit points of {target} are reset", "{target}的生命值被重置")
    target: Cards


class Prevents(Event, frozen=True):
    """By its lasting text."""

    SAYS = Text(
        "{card} prevents {least} or more damage from a single attack",
        "{card}防止了单次攻击的至少{least}点伤害",
    )
    card: Cards
    least: int
