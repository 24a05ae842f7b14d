"""The names of zones, phases, keywords and statuses."""

from typing import Final

from rules.core.wording import Text, mention, same
from rules.hero_rush.engine import flags, zones
from rules.hero_rush.engine.records import NOBODY, STAND_INS
from rules.hero_rush.engine.state import State
from rules.hero_rush.glossary import KEYWORD_NAMES

ZONES: Final = {
    zones.VANGUARD: Text("Vanguard", "先锋区"),
    zones.FLANK1: Text("Left Flank", "左侧翼区"),
    zones.FLANK2: Text("Right Flank", "右侧翼区"),
    zones.REARGUARD: Text("Rearguard", "后卫区"),
    zones.BASE: Text("Base", "基地"),
    zones.HAND: Text("Hand", "手牌"),
    zones.DECK: Text("Deck", "卡组"),
    zones.RETREAT: Text("Retreat", "撤退区"),
    zones.VOID: Text("Void", "虚空区"),
    zones.TIMELINE: Text("Timeline", "时间线"),
    zones.RUSH: Text("Rush deck", "冲击卡组"),
}
PHASES: Final = {
    "mulligan": Text("Mulligan", "调整起始手牌"),
    "start": Text("Turn start", "回合开始"),
    "draw": Text("Draw phase", "抽卡阶段"),
    "action": Text("Action phase", "行动阶段"),
    "battle": Text("Battle phase", "战斗阶段"),
    "response": Text("Response phase", "应对阶段"),
    "end": Text("Turn end", "回合结束"),
}
STATS: Final = {
    "level": Text("Lv", "Lv"),
    "power": Text("power", "战力"),
    "range": Text("R", "R"),
}
# By the key of its mark on a card: a flag, and its name.
FLAGS: Final = {
    **{key: (flag, KEYWORD_NAMES[key]) for key, flag in flags.KEYWORDS.items()},
    "second_attack": (flags.SECOND_ATTACK, Text("Second attack", "第2次攻击机会")),
    "no_effects": (flags.SILENCED, Text("No effects", "失去效果")),
    "cannot_attack": (flags.NO_ATTACK, Text("Cannot attack", "不能攻击")),
    "cannot_attack_opening": (
        flags.NO_ATTACK_ON_OPENING,
        Text("Cannot attack Openings", "不能攻击破绽"),
    ),
    "cannot_be_attacked": (flags.NO_BEING_ATTACKED, Text("Cannot be attacked", "不能被攻击")),
    "cannot_move": (flags.NO_MOVE, Text("Cannot move", "不能移动")),
    "cannot_base_move": (flags.NO_BASE_MOVE, Text("No battle-base move", "不能战基移动")),
    "cannot_battle_move": (flags.NO_BATTLE_MOVE, Text("No battle move", "不能战区移动")),
    "cannot_be_attached": (flags.NO_BEING_ATTACHED, Text("Takes no attachments", "不能被结附")),
    "cannot_activate": (flags.NO_ACTIVATING, Text("Cannot activate", "不能起动效果")),
}
# By `Modifier.how`.
CLAUSES: Final = {
    "immune": Text("Immunity", "免疫"),
    "attack_only": Text("Limited targets", "攻击目标受限"),
    "borrow": Text("Borrowed effects", "获得其他卡的效果"),
    "stays": Text("Holds its ground", "不会离开"),
    "distance": Text("Distance changed", "距离变更"),
}
HIDDEN_CARD: Final = Text("a card", "1张卡")
ENEMY_ZONE: Final = Text("enemy {zone}", "敌方{zone}")


def name(state: State, card: int) -> Text:
    if card == NOBODY:
        return HIDDEN_CARD
    key = state.keys[card]
    return STAND_INS.get(key) or same(mention(key))


def name_for(state: State, seat: int, card: int) -> Text:
    return name(state, card) if state.sees(seat, card) else HIDDEN_CARD


def phase_in_sentence(phase: str) -> Text:
    return Text(PHASES[phase].en.lower(), PHASES[phase].zh)


def place_name(place: int, seat: int | None = None) -> Text:
    """A place, as a seat would call it."""
    zone = ZONES[zones.zone_of(place)]
    return zone if seat in (None, place & 1) else ENEMY_ZONE.format(zone=zone)
