"""The search fields `does` and `when`, whose values come from a card's tree."""

from collections.abc import Iterable, Iterator
from typing import Final

from rules.core.effects import tree
from rules.core.effects.wording import CHOOSE
from rules.core.vocabulary import Stat, Term
from rules.core.wording import Text

DOES: Final = {
    "draw": Text("Draws", "抽牌"),
    "discard": Text("Discards", "弃牌"),
    "mill": Text("Mills", "磨牌"),
    "boost": Text("Strengthens", "增强"),
    "weaken": Text("Weakens", "削弱"),
    "destroy": Text("Destroys", "消灭"),
    "revive": Text("Revives", "复活"),
    "return": Text("Returns to hand", "返回手牌"),
    "search": Text("Searches", "检索"),
    "peek": Text("Looks", "查看"),
    "cancel": Text("Cancels", "取消"),
    "damage": Text("Deals damage", "伤害"),
    "heal": Text("Heals", "治疗"),
    "life": Text("Gains life", "获得生命"),
    "moves": Text("Gains Moves", "获得行动"),
    "mana": Text("Makes or taps Mana", "操控法力"),
    "switch": Text("Switches position", "切换姿态"),
    "bypass": Text("Attacks directly", "直接攻击"),
    "attacks": Text("Attacks again", "再次攻击"),
    "flip": Text("Flips", "翻面"),
    "fortify": Text("Adds a defense", "增设防御"),
    "replace": Text("Changes Battleground", "更换战场"),
}
WHEN: Final = {
    "turn-start": Text("A turn starts", "回合开始"),
    "turn-end": Text("A turn ends", "回合结束"),
    "attacks": Text("A card attacks", "攻击时"),
    "attacked": Text("A card is attacked", "被攻击时"),
    "player-attacked": Text("A player is attacked", "玩家被攻击时"),
    "dies": Text("A card is destroyed", "被消灭时"),
    "holds": Text("A defense holds", "防御成功时"),
    "wins": Text("An attack succeeds", "攻击成功时"),
    "summoned": Text("A Hero is summoned", "召唤时"),
    "cast": Text("A Spell is cast", "施放法术时"),
    "sprung": Text("A Trap goes off", "陷阱发动时"),
    "trigger": Text("Trigger", "触发"),
    "delayed": Text("Delayed", "延迟"),
    "instant": Text("Instant", "瞬发"),
    "offensive": Text("Offensive", "进攻"),
    "passive": Text("Passive", "被动"),
    "defense": Text("Defense skill", "防御技能"),
    "activated": Text("Ability", "异能"),
}
COUNTS_AS: Final = {
    **{"flip-up": "flip", "flip-down": "flip", "advance": "switch", "guard": "switch"},
    **{"tap": "mana", "untap": "mana", "ready": "attacks", tree.NEXT_ATTACK: "boost"},
}


def declare_tags(does: Iterable[str], when: Iterable[str]) -> tuple[Stat, ...]:
    """`Game.tags` for a game that has these values besides the ones that all share."""
    does = ("draw", "discard", "mill", "boost", "weaken", "destroy", "revive", "return", *does)
    does = (*does, "attacks", "search", "peek", "cancel")
    when = (*when, "turn-start", "turn-end", "attacks", "attacked", "player-attacked", "dies")
    actions = tuple(Term(key, DOES[key]) for key in does)
    moments = tuple(Term(key, WHEN[key]) for key in when)
    return (
        Stat("does", Text("Does", "作用"), "word", values=actions),
        Stat("when", Text("When", "时机"), "word", aliases=("activation",), values=moments),
    )


def tags_of(abilities: tuple[tree.Ability, ...]) -> dict[str, tuple[str, ...]]:
    does = (
        COUNTS_AS.get(action, action) for node in tree.walk(abilities) for action in _does(node)
    )
    when = (
        moment
        for ability in abilities
        for moment in (
            ability.mode,
            ability.event.name if ability.event else "",
            "defense" if ability.defense else "",
        )
        if moment in WHEN
    )
    tags = {"does": tuple(dict.fromkeys(does)), "when": tuple(dict.fromkeys(when))}
    return {key: values for key, values in tags.items() if values}


def summary_of(step: tree.Step) -> Text:
    """A word or two for what a step does."""
    action = next(_does(step), "")
    return DOES.get(COUNTS_AS.get(action, action), CHOOSE)


def _does(node: tree.Node) -> Iterator[str]:
    match node:
        case tree.Draw() | tree.Discard() | tree.Mill() | tree.Cancel():
            yield type(node).__name__.lower()
        case tree.Gain():
            yield "damage" if node.counter == "life" and node.amount.number < 0 else node.counter
        case tree.Act() if node.verb != "choose":
            yield node.verb
        case tree.Change():
            yield from ("weaken" if by < 0 or node.becomes else "boost" for _, by in node.stats)
