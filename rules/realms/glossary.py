"""The game's terms in both languages."""

from rules.core.vocabulary import Term
from rules.core.wording import Text

GLOSSARY = (
    Term(
        "move",
        Text("Move", "行动"),
        meaning=Text(
            "What each action costs. A ranked match gives you five a turn.",
            "每个动作都要花费一次行动。排位对局每回合有五次。",
        ),
    ),
    Term(
        "ability",
        Text("Ability", "异能"),
        meaning=Text(
            "Used on your own turn only, for a Move and any Mana that it names.",
            "只能在自己的回合使用，花费一次行动及其标明的法力。",
        ),
    ),
    Term(
        "attacking-position",
        Text("Attacking Position", "攻击姿态"),
        meaning=Text(
            "Upright. The Hero may attack once a turn, and cannot be attacked.",
            "竖放。该英雄每回合可攻击一次，且不会被攻击。",
        ),
    ),
    Term(
        "defending-position",
        Text("Defending Position", "防御姿态"),
        meaning=Text(
            "Sideways. The Hero cannot attack, and must fall before its player can be attacked.",
            "横放。该英雄不能攻击；必须先击败它才能攻击其玩家。",
        ),
    ),
    Term(
        "damage",
        Text("Damage", "伤害"),
        meaning=Text(
            "Kills a Hero if it is higher than its Defense. Otherwise it lowers "
            "that Defense until the Ending Phase.",
            "高于英雄的防御时将其消灭，否则降低其防御直到结束阶段。",
        ),
    ),
    Term(
        "mana",
        Text("Mana", "法力"),
        meaning=Text(
            "Each Mana card taps for one Mana of its Faction. What is tapped and "
            "not spent burns in the Ending Phase.",
            "每张法力卡横置可得一点其阵营的法力。已横置而未花费的法力在结束阶段消散。",
        ),
    ),
    Term(
        "faction",
        Text("Faction", "阵营"),
        meaning=Text(
            "The family that a card belongs to. Each has its own Mana, and no Mana is neutral.",
            "卡牌所属的派系。各阵营有自己的法力，没有中立法力。",
        ),
    ),
    Term(
        "trap",
        Text("Trap", "陷阱"),
        meaning=Text(
            "Laid face-down. It goes off by itself when its condition is met, then "
            "goes to the Graveyard.",
            "背面朝上设置。条件满足时自动发动，随后进入墓地。",
        ),
    ),
    Term(
        "legendary",
        Text("Legendary", "传奇"),
        meaning=Text(
            "An unusually strong Hero. A deck has one copy at most.",
            "格外强大的英雄。每副卡组最多一张同名卡。",
        ),
    ),
    Term(
        "equipped",
        Text("Equipped", "佩带"),
        meaning=Text("The Hero that this card is attached to.", "此卡所附着的英雄。"),
    ),
    Term(
        "library",
        Text("Library", "牌库"),
        meaning=Text("Your deck. You lose as soon as it is empty.", "你的卡组。牌库一空即告负。"),
    ),
    Term(
        "graveyard",
        Text("Graveyard", "墓地"),
        meaning=Text(
            "Where used and destroyed cards lie, face-up.", "用过或被消灭的卡牌正面朝上放置之处。"
        ),
    ),
    Term(
        "revive",
        Text("Revive", "复活"),
        meaning=Text(
            "Put a Hero from the Graveyard into play in Defending Position.",
            "将墓地中的英雄以防御姿态放进场。",
        ),
    ),
    Term(
        "heal",
        Text("Heal", "治疗"),
        meaning=Text("Remove all damage from a Hero.", "移除英雄身上的所有伤害。"),
    ),
    Term(
        "mill",
        Text("Mill", "磨掉"),
        meaning=Text("Put the top card of a Library into its Graveyard.", "将牌库顶的卡置入墓地。"),
    ),
)
