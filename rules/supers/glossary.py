"""The game's terms in both languages."""

from rules.core.vocabulary import Term
from rules.core.wording import Text

GLOSSARY = (
    Term(
        "trigger",
        Text("Trigger", "触发"),
        meaning=Text(
            "A Slow skill that works at once: from your hand in Phase 2, or when "
            "its defense turns face-up.",
            "立即生效的慢速技能：在第二阶段从手牌使用，或在其防御卡翻开时发动。",
        ),
    ),
    Term(
        "delayed",
        Text("Delayed", "延迟"),
        meaning=Text(
            "A Slow skill that waits until the start of Phase 3.",
            "等到第三阶段开始时才生效的慢速技能。",
        ),
    ),
    Term(
        "instant",
        Text("Instant", "瞬发"),
        meaning=Text(
            "A Fast skill that any player may use on any turn, inside the action under way.",
            "任何玩家都可在任何回合、于当前行动之中使用的快速技能。",
        ),
    ),
    Term(
        "offensive",
        Text("Offensive", "进攻"),
        meaning=Text(
            "Works by itself when its card attacks, after the defense's skill.",
            "此卡攻击时，在防御技能之后自动发动。",
        ),
    ),
    Term(
        "passive",
        Text("Passive", "被动"),
        meaning=Text(
            "Works for as long as its card is face-up in play.", "只要此卡正面朝上在场便持续生效。"
        ),
    ),
    Term(
        "slow-action",
        Text("Slow action", "慢速行动"),
        meaning=Text(
            "One Trigger or Delayed skill, or one flip of your Champion. You have one each turn.",
            "使用一个触发或延迟技能，或翻转一次首领。每回合一次。",
        ),
    ),
    Term(
        "defense",
        Text("Defense", "防御"),
        meaning=Text(
            "A Power card in your first line. All must fall before your Champion can be attacked.",
            "位于第一道防线的力量卡。全部被击破后，首领才会被攻击。",
        ),
    ),
    Term(
        "champion",
        Text("Champion", "首领"),
        meaning=Text(
            "Your last defense. If it is beaten, or fails an attack, you are out.",
            "你的最后一道防御。它被击败或攻击失败时，你即被淘汰。",
        ),
    ),
    Term(
        "battleground",
        Text("Battleground", "战场"),
        meaning=Text(
            "Works on your own cards and, in a combat at your defenses, on both sides.",
            "作用于你自己的卡牌；在针对你的战斗中同时作用于攻守双方。",
        ),
    ),
    Term(
        "fighter",
        Text("Fighter", "交战者"),
        meaning=Text(
            "The attacker or the defense in the combat under way.", "当前战斗中的攻击者或防御卡。"
        ),
    ),
    Term(
        "hold",
        Text("Holds", "守住"),
        meaning=Text(
            "A defense holds when its power equals or beats the attacker's. It stays face-up.",
            "防御卡的力量不低于攻击者时即守住，并保持正面朝上。",
        ),
    ),
    Term(
        "revive",
        Text("Revive", "复活"),
        meaning=Text(
            "Put a card from the discard pile into your defenses, face-up.",
            "将弃牌堆中的一张卡正面朝上放入你的防线。",
        ),
    ),
    Term(
        "mill",
        Text("Mill", "磨掉"),
        meaning=Text(
            "Put the top card of the Power deck on the discard pile.",
            "将力量牌库顶的卡置入弃牌堆。",
        ),
    ),
)
