"""What cannot happen, with the moments, conditions and numbers that only such text speaks of."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Event, Players, Rule, Value
from rules.marvel_champions.tree.enemies.activations import Activates
from rules.marvel_champions.tree.enemies.defending import Defends
from rules.marvel_champions.tree.harm import events as harm
from rules.marvel_champions.tree.piles import events as piles
from rules.marvel_champions.tree.piles.table import Flips
from rules.marvel_champions.tree.playing.forms import ChangesForm
from rules.marvel_champions.tree.playing.plays import Plays
from rules.marvel_champions.tree.saying import OR, filled, joined
from rules.marvel_champions.tree.script import TIMINGS, Timing


class TriggersAbility(Event, frozen=True):
    player: Players
    target: Cards
    timing: Timing | None = None
    form: Literal["", "hero", "alter_ego"] = ""

    def say(self) -> Text:
        says = Text(
            "{player} resolve a triggered [{form} ][{heading} ]ability in the text box of {target}",
            "{player}结算{target}上的[{form}][{heading}]触发能力",
        )
        return filled(says, self, heading=self.timing and TIMINGS[self.timing])


class InTurn(Condition, frozen=True):
    SAYS = Text("it is during the [{next}next ]turn of {player}", "正值{player}的[{next}下个]回合")
    player: Players
    next: bool = False  # one that begins after the ability


class DamageAllowed(Value, frozen=True):
    """What a character may yet take: of so much in all, or of so much in each period."""

    SAYS = Text(
        "what is left to {cards} of {most}[ each {period}][{ever} sustained damage]",
        "{cards}[每{period}][{ever}累计]{most}点上限的余量",
    )
    cards: Cards
    most: Value
    period: Literal["", "turn", "phase", "round"] = ""

    @property
    def ever(self) -> bool:
        return not self.period


RECOVER: Final = Text("recover", "恢复")

# An event's own words are those of a trigger. These are for the events that are often forbidden.
DENIALS: Final[dict[type, Text]] = {
    Activates: Text(
        "{source} cannot {verb}[ against {against}]", "{source}不能[对{against}]{verb}"
    ),
    ChangesForm: Text("{who} cannot change {aim}", "{who}不能切换{aim}"),
    Defends: Text(
        "{source} cannot defend[ against the attacks of {enemy}]", "{source}不能防御[{enemy}的攻击]"
    ),
    Flips: Text("{player} cannot flip {target}", "{player}不能将{target}翻面"),
    Plays: Text("{player} cannot play {target}", "{player}不能打出{target}"),
    TriggersAbility: Text(
        "{player} cannot resolve triggered [{form} ][{heading} ]abilities in the printed text box"
        " of {target}",
        "{player}不能结算{target}上的[{form}][{heading}]触发能力",
    ),
    harm.Acts: Text(
        "[{source} cannot ][{basic}make a basic ][{active}{verb}][{aimed} against ][{target}]"
        "[{passive} cannot be the target of any {verb}]",
        "[{source}不能][{aimed}对][{target}][{passive}不能成为{verb}的目标][{active}进行][{basic}基础]"
        "[{active}{verb}]",
    ),
    harm.DealsDamage: Text("{means} cannot damage {target}", "{means}不能对{target}造成伤害"),
    harm.GainsStatus: Text("{target} cannot be {verb}", "{target}不能获得{verb}状态"),
    harm.IsDefeated: Text("{target} cannot be defeated", "{target}不能被击败"),
    harm.IsHealed: Text("{target} cannot be healed", "{target}不能被治疗"),
    harm.LosesThreat: Text(
        "{source} cannot remove threat from {target}", "{source}不能从{target}上移除威胁"
    ),
    harm.TakesDamage: Text(
        "{target} cannot take damage[ from {means}]", "{target}不会受到[来自{means}的]伤害"
    ),
    piles.IsAttached: Text("{host} cannot have {target} attached", "{host}不能附属{target}"),
    piles.IsDiscarded: Text(
        "{target} cannot be discarded[ by {player}]", "{target}不能被[{player}]弃置"
    ),
    piles.IsReadied: Text(
        "{target} cannot be readied[ by {player}]", "{target}不能被[{player}]重整"
    ),
    piles.LeavesPlay: Text("{target} cannot leave play", "{target}不能离场"),
}


class Cannot(Rule, frozen=True):
    """No occurrence that answers to the event can happen."""

    SAYS = Text(
        "{denial}[{by_player_card} by player card effects]"
        "[{by_ability}, removed by card abilities]",
        "{denial}[{by_player_card}（因玩家牌效果）][{by_ability}（因卡牌能力）]",
    )
    GENERAL: ClassVar = True
    event: Event
    by_player_card: bool = False
    by_ability: bool = False

    def say(self) -> Text:
        event = self.event
        if type(event) not in DENIALS:
            denial = Text("it cannot be that {event}", "禁止：{event}").format(event=event.say())
            return filled(self.SAYS, self, denial=denial)
        return filled(self.SAYS, self, denial=filled(DENIALS[type(event)], event, **_words(event)))


def _words(event: Event) -> dict[str, object]:
    """Those that a denial needs besides the event's fields."""
    match event:
        case harm.Acts(passive=passive):
            aimed = bool(event.target) and not passive
            verb = RECOVER if event.powers == ("recovery",) and not event.basic else event.powers
            return {"verb": verb, "active": not passive, "aimed": aimed}
        case harm.GainsStatus():
            return {"verb": joined(event.statuses, OR)}
        case Activates():
            return {"verb": Text("activate", "行动") if event.kind == "activation" else event.kind}
        case ChangesForm():
            return {"aim": event.form.as_aim()}
        case TriggersAbility():
            return {"heading": event.timing and TIMINGS[event.timing]}
    return {}
