"""What the table calls its buttons, statuses, stats, keywords and steps."""

from typing import Final

from rules.core.wording import Text, same
from rules.marvel_champions import GAME
from rules.marvel_champions.text.script import Step

DISCARD: Final = Text("Discard", "弃置")
DONE: Final = Text("Done", "完成")
GO_ON: Final = Text("Go on", "继续")

_TERMS: Final = {term.key: term.label for term in GAME.glossary}
STAT_NAMES: Final = {stat.key: stat.label for stat in GAME.stats} | {
    "ally_limit": Text("Ally limit", "盟友上限")
}

STATUS_NAMES: Final = {
    "stunned": _TERMS["stunned"],
    "confused": _TERMS["confused"],
    "tough": Text("Tough", "坚韧"),
}


def keyword_name(word: str) -> Text:
    return _TERMS.get(word) or STAT_NAMES.get(word) or same(word.removeprefix("trait:").title())


STEP_NAMES: Final = {
    "add_counter": Text("Place {n} counters", "放置{n}个指示物"),
    "add_threat": Text("Place {n} threat", "放置{n}点威胁"),
    "aim": Text("Target", "选为目标"),
    "damage": Text("Deal {n} damage", "造成{n}点伤害"),
    "deal": Text("Take an encounter card", "获得一张遭遇牌"),
    "discard": DISCARD,
    "discard_hand": Text("Discard {n} from hand", "弃{n}张手牌"),
    "discard_random": Text("Discard {n} at random", "随机弃{n}张手牌"),
    "draw": Text("Draw {n}", "抽{n}张牌"),
    "exhaust": Text("Exhaust", "横置"),
    "form": Text("Change form", "切换形态"),
    "heal": Text("Heal {n} damage", "治疗{n}点伤害"),
    "indirect": Text("Take {n} indirect damage", "承受{n}点间接伤害"),
    "manual": Text("By hand", "手动执行"),
    "nothing": Text("No", "不执行"),
    "ready": Text("Ready", "重整"),
    "remove": Text("Remove from the game", "移出游戏"),
    "remove_threat": Text("Remove {n} threat", "移除{n}点威胁"),
    "spend": Text("Spend {n} resources", "花费{n}个资源"),
}
ON_A_CARD: Final = {
    "add_threat": Text("Place {n} threat on {card}", "在{card}上放置{n}点威胁"),
    "damage": Text("Deal {n} damage to {card}", "对{card}造成{n}点伤害"),
    "discard": Text("Discard {card}", "弃置{card}"),
    "exhaust": Text("Exhaust {card}", "横置{card}"),
    "heal": Text("Heal {n} damage from {card}", "为{card}治疗{n}点伤害"),
    "ready": Text("Ready {card}", "重整{card}"),
    "remove": Text("Remove {card} from the game", "将{card}移出游戏"),
    "remove_threat": Text("Remove {n} threat from {card}", "从{card}上移除{n}点威胁"),
}
AS_PRINTED: Final = Text("As printed", "按牌面执行")
TAKE_DAMAGE: Final = Text("Take {n} damage", "承受{n}点伤害")


def describe(step: Step, n: int) -> Text:
    """A step in a few words, for a button. The prompt shows the card's full text beside it."""
    if step.op == "status":
        return STATUS_NAMES[step.words[0]]
    if step.op == "damage" and step.target and step.target.who == "you":
        return TAKE_DAMAGE.format(n=n)
    return STEP_NAMES.get(step.op, AS_PRINTED).format(n=n)
