"""The game's terms in both languages. The Chinese is machine-made and unofficial."""

from rules.core.vocabulary import Term
from rules.core.wording import Text


def _term(names: str, english: str, chinese: str) -> Term:
    """`names` is the English, the Chinese, then other spellings that card text uses."""
    name, translated, *aliases = names.split("|")
    key = name.lower().replace(" ", "-")
    return Term(key, Text(name, translated), tuple(aliases), Text(english, chinese))


GLOSSARY = (
    _term(
        "Alliance|联盟|同盟",
        "Other players may help to pay for this card.",
        "其他玩家可以协助支付此卡的费用。",
    ),
    _term(
        "Assault|突袭|突击",
        "A basic thwart against this scheme uses ATK.",
        "对此密谋进行基础化解时改用攻击值。",
    ),
    _term(
        "Boost|增效",
        "Turned up when a villain activates: its boost icons add, and only its Boost text applies.",
        "反派行动时翻开一张遭遇卡，加上其增效图标的数量；只结算该卡的增效文字。",
    ),
    _term(
        "Confused|困惑",
        "The character's next thwart or scheme only removes this status.",
        "该角色下一次化解或密谋改为移除此状态。",
    ),
    _term(
        "Exhaust|横置",
        "Turn the card sideways. It cannot exhaust again until it is readied.",
        "将卡牌横放；重整之前不能再次横置。",
    ),
    _term(
        "Guard|守卫",
        "While this minion is engaged with you, your cards cannot attack the villain.",
        "此从者与你交战时，你的卡牌不能攻击反派。",
    ),
    _term(
        "Hinder|阻碍",
        "The scheme enters play with that much extra threat.",
        "此密谋进场时额外带有相应数量的威胁。",
    ),
    _term(
        "Incite|煽动",
        "When the card is revealed, put that much threat on the main scheme.",
        "此卡被揭示时，在主线密谋上放置相应数量的威胁。",
    ),
    _term(
        "Interrupt|打断",
        "Used just before the thing that it names happens.",
        "在所述事件即将发生之前使用。",
    ),
    _term(
        "Linked|联结|链接",
        "Never in a deck: it waits aside until the card that it names brings it in.",
        "不放入卡组；置于一旁，由所述卡牌带入游戏。",
    ),
    _term(
        "Overkill|过量",
        "Damage left over from a minion goes to the villain; from an ally, to its controller.",
        "击败从者后多余的伤害由反派承受；击败盟友后则由其控制者承受。",
    ),
    _term(
        "Patrol|巡逻",
        "While this minion is engaged with you, you cannot thwart the main scheme.",
        "此从者与你交战时，你不能化解主线密谋。",
    ),
    _term(
        "Peril|险境",
        "Nobody may help the player who resolves this card.",
        "结算此卡时，其他玩家不能提供帮助。",
    ),
    _term(
        "Permanent|永久",
        "Not counted in the deck or shuffled into it. Only its own set's cards can remove it.",
        "不计入卡组张数，也不洗入牌库；只有同组卡牌能使其离场。",
    ),
    _term(
        "Piercing|穿透",
        "The attack removes the target's tough status before it deals damage.",
        "此攻击造成伤害前，先移除目标的坚韧状态。",
    ),
    _term(
        "Quickstrike|迅击",
        "This minion attacks as soon as it engages a player in hero form.",
        "此从者与英雄形态的玩家交战后立即攻击。",
    ),
    _term("Ranged|远程", "The attack does not set off Retaliate.", "此攻击不会引发反击。"),
    _term(
        "Requirement|需求",
        "The payment must include the resources shown.",
        "支付费用时必须包含所示资源。",
    ),
    _term(
        "Response|响应",
        "Used just after the thing that it names happens.",
        "在所述事件发生之后立即使用。",
    ),
    _term(
        "Restricted|受限",
        "You cannot control a third card with this keyword.",
        "每位玩家场上最多保留两张受限卡。",
    ),
    _term(
        "Retaliate|反击",
        "A character who survives an attack deals that much damage to the attacker.",
        "此角色被攻击后若仍在场，对攻击者造成相应数量的伤害。",
    ),
    _term(
        "Setup|设置|布置",
        "As a keyword, the card begins in play. As a heading, do this before the first turn.",
        "作为关键词时，此卡开局即在场；作为标题时，在首回合前执行。",
    ),
    _term("Stalwart|坚毅", "Cannot be stunned or confused.", "不会被击晕，也不会困惑。"),
    _term(
        "Steady|沉着",
        "It takes two status cards of a kind to stun or confuse this character.",
        "需要两张同类状态卡才能使此角色被击晕或困惑。",
    ),
    _term(
        "Stunned|击晕|眩晕",
        "The character's next attack only removes this status.",
        "该角色下一次攻击改为移除此状态。",
    ),
    _term(
        "Surge|涌现",
        "After revealing this card, reveal one more encounter card.",
        "揭示此卡后，再揭示一张遭遇卡。",
    ),
    _term(
        "Team-Up|组队",
        "Only for a deck whose hero it names, and played only with both characters in play.",
        "只能放入所述英雄的卡组，且两名角色都在场时才能打出。",
    ),
    _term(
        "Teamwork|团队协作",
        "This minion activates on arrival if another minion has that trait.",
        "若场上另有带该特性的从者，此从者进场时立即行动。",
    ),
    _term("Temporary|临时", "Discarded when the round ends.", "本轮结束时弃置。"),
    _term(
        "Toughness|坚韧|不屈",
        "Enters play with a tough status, which stops the next damage entirely.",
        "进场时带有坚韧状态，可完全防止下一次伤害。",
    ),
    _term(
        "Uses|使用次数|用途",
        "Enters play with that many counters, and is discarded when they are gone.",
        "进场时带有相应数量的指示物，用完后弃置。",
    ),
    _term(
        "Victory|胜利",
        "When defeated, it goes to the victory display instead of a discard pile.",
        "被击败时放入胜利区，而不是弃牌堆。",
    ),
    _term(
        "Villainous|邪恶",
        "This minion takes a boost card when it activates.",
        "此从者行动时获得一张增效卡。",
    ),
    _term(
        "Vulnerable|脆弱",
        "Discarded, without being defeated, when it is stunned or confused.",
        "被击晕或困惑时直接弃置，不算被击败。",
    ),
)
