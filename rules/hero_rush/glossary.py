"""The game's terms in both languages. What the English cards print comes from `synonyms`."""

from typing import Any

from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.hero_rush.synonyms import SYNONYMS


def _term(english: str, chinese: str, aliases: str, meaning: str, meaning_zh: str) -> Term:
    key = english.lower().replace(" ", "-")
    printed = SYNONYMS.printed(english)
    printed = printed.lower() if printed == printed.capitalize() else printed
    spellings = (printed, *aliases.split(", "))
    others = tuple(word for word in spellings if word.lower() not in ("", english.lower()))
    return Term(key, Text(english, chinese), others, Text(meaning, meaning_zh))


# fmt: off
ZONES = (
    _term("Field", "场上", "",
          "Your battle zone and your Base together.",
          "战区与基地的合称。"),
    _term("Battle Zone", "战区", "",
          "Your four fighting places: one Vanguard, two Flanks and one Rearguard.",
          "四个作战位置：一个先锋、两个侧翼和一个后卫。"),
    _term("Vanguard", "先锋", "先锋区",
          "The place nearest the enemy. It attacks first.",
          "离敌方最近的位置，最先攻击。"),
    _term("Flank", "侧翼", "侧翼区",
          "Either of the two places in the middle row.",
          "中间一排的两个位置。"),
    _term("Rearguard", "后卫", "后卫区",
          "The place furthest from the enemy. It attacks last.",
          "离敌方最远的位置，最后攻击。"),
    _term("Base", "基地", "",
          "Holds up to six characters and face-down cards. They neither attack nor are attacked.",
          "最多放六张角色或盖卡。这里的卡不能攻击，也不会被攻击。"),
    _term("Retreat Zone", "撤退区", "",
          "The face-up pile of cards that were retreated or discarded.",
          "被撤退或舍弃的卡正面朝上放在这里。"),
    _term("Void", "虚空", "虚空区",
          "Where trimmed cards go. A few effects work from here, or bring cards back.",
          "被裁剪的卡放在这里。少数效果能在此生效或取回卡牌。"),
    _term("Timeline", "时间线", "",
          "The Rush Points that you have scored. Nine win the game.",
          "放置已取得的冲击卡，集满九张即获胜。"),
    _term("Opening", "破绽", "",
          "An empty place in a battle zone. A successful attack on one scores a Rush Point.",
          "战区的空位。成功攻击破绽可取得一张冲击卡。"),
)

CARDS = (
    _term("Rush Point", "冲击卡", "",
          "A scoring card. Each player brings a separate deck of nine.",
          "用于计分的卡。每位玩家另备九张，组成冲击卡组。"),
    _term("Level", "等级", "Lv",
          "Level 3 or less is free to summon. More is paid for by retreating your own cards.",
          "Lv3或以下可直接号召；更高等级须撤退我方卡牌来支付。"),
    _term("Power", "战力", "",
          "The higher power wins a battle. A character at 0 power retreats at once.",
          "战斗时战力高者获胜。战力为0的角色立即撤退。"),
    _term("Range", "攻击距离", "R",
          "How many rows away a character can attack, counting from its own row.",
          "角色能攻击到几排之外，从它自己所在的一排算起。"),
    _term("Trait", "特征", "",
          "A label, such as Human, that effects look for. It does nothing by itself.",
          "供效果查找的标签，如人类。它本身没有作用。"),
    _term("Original", "原本", "",
          "The printed value, whatever effects have done to it.",
          "卡面印刷的数值，不计效果带来的变化。"),
    _term("Face-down card", "盖卡", "",
          "A card lying face down in the Base. It has no text, and pays 1 towards a summon.",
          "背面朝上放在基地的卡。它没有效果，支付号召时算作1级。"),
    _term("Wounded", "受伤", "",
          "Having less power than is printed, but more than 0.",
          "战力低于原本数值但大于0。"),
)

ACTIONS = (
    _term("Summon", "号召", "",
          "Play a character from your hand to your field, three times a turn. For level 4 or "
          "more, first retreat your own cards whose levels add up to exactly that.",
          "把手牌的角色放到我方场上，每回合三次。Lv4或以上须先撤退等级合计正好相等的我方卡牌。"),
    _term("Base Deployment", "基地部署", "",
          "Once a turn, put a card from your hand face down in your Base, then draw one.",
          "每回合一次，把一张手牌盖放进基地，然后抽一张卡。"),
    _term("Battle-Base Move", "战基移动", "Battle/Base Move",
          "A move between a player's battle zone and Base, in either direction.",
          "角色在同一玩家的战区与基地之间移动。"),
    _term("Battle Move", "战区移动", "",
          "A move to another, empty place in the same battle zone. Only effects cause it.",
          "移动到同一战区的另一个空位，只能由效果引起。"),
    _term("Reposition", "调整", "",
          "Rearrange your battle zone freely, once, before you attack. It is not a move.",
          "攻击之前任意重排我方战区一次。这不算移动。"),
    _term("Mulligan", "调整起始手牌", "",
          "Once, put any of your first six cards under the deck, draw as many, and shuffle.",
          "开局时可把任意张起始手牌放到卡组底，抽等量的卡，再洗牌。限一次。"),
    _term("Place", "放置", "放置进场",
          "Put face up into a zone. Placing by an effect costs nothing and is not a summon.",
          "正面朝上放入某区域。因效果放置无需支付，也不算号召。"),
    _term("Set face down", "盖放", "face down",
          "Put a card face down into the Base.",
          "把卡背面朝上放进基地。"),
    _term("Cover", "盖伏", "",
          "Turn a character in the Base face down. It loses its attachments and all effects on it.",
          "把基地的角色翻为背面。其结附卡撤退，所受效果全部结束。"),
    _term("Flip", "翻开", "翻面",
          "Turn a face-down card face up. It does not count as entering the field.",
          "把盖卡翻为正面。这不算进场。"),
    _term("Retreat", "撤退", "",
          "Send a card from the field to its owner's Retreat Zone. As a tag, that zone.",
          "把场上的卡送入其持有者的撤退区。写在效果开头时指撤退区。"),
    _term("Discard", "舍弃", "",
          "Send a card from a hand or a deck to the Retreat Zone.",
          "把手牌或卡组的卡送入撤退区。"),
    _term("Trim", "裁剪", "trimmed",
          "Send a card from anywhere to its owner's Void.",
          "把任意区域的卡送入其持有者的虚空区。"),
    _term("Attach", "结附", "attachment, attaches, 结附卡",
          "Put a card under a character. It keeps its own text, adds nothing else, and follows "
          "its host.",
          "把卡叠放在角色下方。它保留自己的效果，不提供其他数值，并跟随该角色移动。"),
    _term("Detach", "解除", "",
          "Move an attachment to a free place on the field, where it is a character again.",
          "把结附卡移到场上的空位，使其重新成为角色。"),
    _term("Swap", "互相替换", "",
          "Two cards exchange places, attachments and present state, even during a battle.",
          "两张卡交换位置、结附卡和当前状态，战斗中也一样。"),
    _term("Reveal", "展示", "show",
          "Show a card to both players. It stays where it is.",
          "让双方查看该卡，卡留在原处。"),
    _term("Immune", "免疫", "cannot be affected, can not be affected",
          "The effects described do not reach this card. Battles and its own text still do.",
          "不受所述效果影响，但战斗和它自己的效果照常适用。"),
    _term("Win a battle", "战胜", "win the fight, wins the fight, wins a battle",
          "Have the higher power when two characters fight.",
          "两名角色战斗时战力较高。"),
    _term("Lose a battle", "战败", "lose the fight, losing the fight, losing a battle",
          "Have the lower power, or the same, when two characters fight. The loser retreats.",
          "两名角色战斗时战力较低或相同。战败的角色撤退。"),
    _term("Mutual defeat", "相杀", "",
          "A battle between equal powers. Both characters lose, and neither wins.",
          "战力相同的战斗：双方都战败，没有一方战胜。"),
)

TURN = (
    _term("Draw Phase", "抽卡阶段", "",
          "The turn player draws two cards, even on the first turn.",
          "回合玩家抽两张卡，第一回合也一样。"),
    _term("Action Phase", "行动阶段", "",
          "The turn player deploys, summons, moves and activates, in any order.",
          "回合玩家以任意顺序进行部署、号召、移动和起动。"),
    _term("Battle Phase", "战斗阶段", "",
          "Reposition, then attack with the Vanguard, the Flanks and the Rearguard, in that order.",
          "先调整站位，再依先锋、侧翼、后卫的顺序攻击。"),
    _term("Target Step", "目标步骤", "Select Target",
          "The attacker and its target are declared. The attack cannot be taken back.",
          "宣告攻击者与目标，此后不能取消攻击。"),
    _term("Response Step", "应对步骤", "",
          "In each battle, the players take turns to respond, the defender first, until both pass.",
          "每次战斗中，由防守方开始轮流应对，直到双方连续放弃。"),
    _term("Resolution Step", "判定步骤", "",
          "Powers are compared, or the attack on an Opening scores.",
          "比较战力；若攻击的是破绽则得分。"),
    _term("Response Phase", "应对阶段", "",
          "One more chance for both players to respond, after the battles.",
          "战斗阶段之后，双方再有一次应对的机会。"),
    _term("End Phase", "回合结束", "",
          "Effects for this turn end, and the turn player discards down to nine cards.",
          "本回合的效果结束，回合玩家把手牌舍弃至九张。"),
)

ABILITIES = (
    _term("Trigger", "触发", "",
          "Happens when its event does, if the card is in the zone in brackets.",
          "卡牌位于括号所示区域时，在指定事件发生后处理。"),
    _term("Continuous", "常驻", "",
          "Applies all the time that the card is in the zone in brackets.",
          "卡牌位于括号所示区域期间一直生效。"),
    _term("Activate", "起动", "",
          "You may use it in your own Action Phase.",
          "可在我方行动阶段主动使用。"),
    _term("Response-Activate", "应对·起动", "Response Activate",
          "You may use it in your own Action Phase, or whenever you may respond.",
          "可在我方行动阶段使用，也可在任何应对时机使用。"),
    _term("Once per turn", "回合1次", "once a turn",
          "Each copy can use this ability once in each player's turn.",
          "每张卡的这个效果在每个回合限用一次。"),
    _term("If you do", "如此做后", "",
          "What follows happens only if everything before it was done in full.",
          "只有前面的内容全部完成，才处理后面的内容。"),
)

KEYWORDS = (
    _term("Response", "应对", "",
          "Can also be summoned as a response: once in a Battle Phase, once in a Response Phase.",
          "也可在应对时号召：每个战斗阶段和应对阶段各限一次。"),
    _term("Intercept", "拦截", "",
          "Once a turn, as a response, become the target of an attack that could reach this card.",
          "每回合一次，作为应对，若攻击者能攻击到此卡，则改以此卡为目标。"),
    _term("Double Strike", "连击", "",
          "Can attack a second time each turn.",
          "每回合有第二次攻击机会。"),
    _term("Assault", "强袭", "",
          "Also scores a Rush Point when it wins a battle as the attacker.",
          "作为攻击者战胜时，同时视为成功攻击破绽。"),
    _term("Air Raid", "空袭", "AIR-ATTACK",
          "May attack an occupied place within range as if it were an Opening.",
          "可把攻击距离内有角色的位置当作破绽来攻击。"),
    _term("Unique", "唯一", "",
          "You cannot have another card of exactly this name on your field.",
          "我方场上不能再有名称完全相同的卡。"),
    _term("Quick Attack", "速攻", "",
          "On your turn, a mutual defeat does not retreat it.",
          "我方回合中不会因相杀而撤退。"),
    _term("Onslaught", "猛袭", "",
          "Scores one more Rush Point when its attack on an Opening succeeds.",
          "成功攻击破绽时多取得一张冲击卡。"),
)
# fmt: on

GLOSSARY = (*ZONES, *CARDS, *ACTIONS, *TURN, *ABILITIES, *KEYWORDS)

# By the keys that trees and the engine use.
KEYWORD_NAMES: dict[Any, Text] = {term.key.replace("-", "_"): term.label for term in KEYWORDS}
KIND_NAMES: dict[Any, Text] = {term.key.replace("-", "_"): term.label for term in ABILITIES[:4]}
