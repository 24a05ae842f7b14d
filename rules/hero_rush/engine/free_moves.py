"""What a player may do outside the rules, to carry out text that the engine does not.

A free move counts as one of the player's effects, so other cards' triggers answer it.
"""

from typing import Any, Final

from msgspec.structs import replace

from rules.core.free_moves import CARD, Argument, Register, checked, choice, need
from rules.core.match import GAME_OVER, NOT_OFFERED
from rules.core.wording import Text
from rules.hero_rush.engine import board, flow, journal, searching, values, wording
from rules.hero_rush.engine.flags import BY_DISCARD, BY_EFFECT, EVERYTHING
from rules.hero_rush.engine.records import ATTACHMENT, CHARACTER, FACE_DOWN, NOBODY, Cause, Modifier
from rules.hero_rush.engine.refusals import FULL, WRONG_PLACE
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import (
    BASE,
    CAPACITY,
    DECK,
    HAND,
    PLACE_OF,
    RETREAT,
    RUSH,
    TIMELINE,
    VOID,
    zone_of,
)

MAX_COUNT: Final = 60
MAX_CHANGE: Final = 100_000

COUNT: Final = Argument("count", Text("How many", "数量"), "number", minimum=1, maximum=MAX_COUNT)
ZONE: Final = Argument("zone", Text("To", "目标区域"), "zone")
HOST: Final = Argument("host", Text("To", "结附于"), "card")
OTHER: Final = Argument("other", Text("With", "替换对象"), "card")
AMOUNT: Final = Argument(
    "amount", Text("By", "增减"), "number", default=1000, minimum=-MAX_CHANGE, maximum=MAX_CHANGE
)
STATS: Final = {stat: wording.STATS[stat] for stat in ("power", "range", "level")}
STAT: Final = choice("stat", Text("Value", "数值"), STATS, optional=True)
STATUSES: Final = {key: name for key, (_, name) in wording.FLAGS.items()}
STATUS: Final = choice("status", Text("Keyword or status", "能力或状态"), STATUSES, optional=True)
DURATIONS: Final = {
    "turn": Text("This turn", "本回合"),
    "lasting": Text("As long as it stays", "直到离场"),
}
DURATION: Final = choice("duration", Text("For", "持续"), DURATIONS, optional=True)
PILE_ENDS: Final = {
    "retreat": wording.ZONES[RETREAT],
    "void": wording.ZONES[VOID],
    "base": Text("Base, face down", "盖放进基地"),
}
PILE_END: Final = choice("to", Text("To", "目标区域"), PILE_ENDS, optional=True)

free: Final = Register()

IN_MULLIGAN: Final = Text(
    "Finish the mulligan first: no card works before the first turn.",
    "请先完成起始手牌调整：第一回合之前没有卡牌生效。",
)
IN_AN_EFFECT: Final = Text(
    "Finish or undo the effect in progress first: nothing interrupts an effect.",
    "请先完成或撤销正在处理的效果：效果的处理不会被打断。",
)
DECK_IS_OPEN: Final = Text(
    "A deck is being looked through, and must be closed first.", "正在查看卡组，须先结束查看。"
)
NOT_A_CHARACTER: Final = Text(
    "That needs a face-up character on the field.", "需要场上正面朝上的角色。"
)
NOT_IN_BASE: Final = Text(
    "Only a card in the Base can be turned over.", "只有基地的卡可以盖伏或翻开。"
)
NO_VALUES: Final = Text(
    "Only a face-up card on the field or in hand has values to change.",
    "只能改变场上正面朝上的卡或手牌的数值。",
)
SAME_CARD: Final = Text("Choose two different cards.", "请选择两张不同的卡。")
NOT_ENOUGH: Final = Text("There are not that many cards.", "没有那么多张卡。")
LOOKS: Final = Text("looks at the top {count} of the deck.", "查看卡组顶{count}张卡。")
SEARCHES: Final = Text("searches the deck.", "检索卡组。")
CLEARS: Final = Text("removes the changes to {card}.", "清除{card}的变更。")


def carry_out(state: State, seat: int, verb: str, arguments: dict[str, Any]) -> None:
    need(state.outcome is None, GAME_OVER)
    need(state.phase != "mulligan", IN_MULLIGAN)
    need(state.frame is None, IN_AN_EFFECT)
    need(not state.searching or state.to_act == seat, DECK_IS_OPEN)
    cards = {
        state.handle(seat, card): card
        for card, place in enumerate(state.where)
        if place < HAND or state.sees(seat, card)
    }
    free_move, checked_values = checked(FREE_MOVES, verb, arguments, cards, PLACE_OF)
    on_show = state.searched(seat)
    need(not on_show or CARD in free_move.arguments, DECK_IS_OPEN)
    written = len(state.log or ())
    free.handlers[verb](state, Cause(BY_EFFECT, seat), *checked_values)
    if not {*on_show} <= {*state.searched(seat)}:
        searching.one_fewer(state)
    if state.log:
        state.log[written:] = [replace(line, kind="free") for line in state.log[written:]]
    flow.abandon_choice(state)
    state.changed = EVERYTHING
    flow.advance(state)


@free("Move to…", "移动到…", CARD, ZONE)
def _move(state: State, cause: Cause, card: int, place: int) -> None:
    need(state.is_character(card) == (place < TIMELINE), WRONG_PLACE)
    if place < HAND:
        need(state.free([place]), FULL)
        stays_down = state.form[card] == FACE_DOWN and place >= BASE
        board.put(state, card, place, cause, FACE_DOWN if stays_down else CHARACTER)
        return
    if zone_of(place) == RETREAT and zone_of(state.where[card]) in (HAND, DECK):
        cause = Cause(BY_EFFECT | BY_DISCARD, cause.seat)
    board.send(state, card, zone_of(place), cause)


@free("Set face down in its Base", "盖放进基地", CARD)
def _set(state: State, cause: Cause, card: int) -> None:
    base = BASE + (state.where[card] & 1)
    need(state.is_character(card), WRONG_PLACE)
    need(state.free([base]), FULL)
    board.put(state, card, base, cause, FACE_DOWN)


@free("Put under the deck", "移回卡组底", CARD)
def _bottom(state: State, cause: Cause, card: int) -> None:
    board.send(state, card, DECK if state.is_character(card) else RUSH, cause, bottom=True)


@free("Attach to…", "结附于…", CARD, HOST)
def _attach(state: State, cause: Cause, card: int, host: int) -> None:
    need(card != host, SAME_CARD)
    need(state.is_character(card), WRONG_PLACE)
    need(state.where[host] < HAND and state.form[host] == CHARACTER, NOT_A_CHARACTER)
    board.attach(state, card, host, cause)


@free("Swap with…", "互相替换…", CARD, OTHER)
def _swap(state: State, cause: Cause, card: int, other: int) -> None:
    need(card != other, SAME_CARD)
    need(state.is_character(card) and state.is_character(other), WRONG_PLACE)
    board.swap(state, card, other, cause)


@free("Cover or flip", "盖伏或翻开", CARD)
def _turn_over(state: State, cause: Cause, card: int) -> None:
    need(zone_of(state.where[card]) == BASE and state.form[card] != ATTACHMENT, NOT_IN_BASE)
    board.turn_over(state, card, cause)


def _modify(state: State, modifier: Modifier) -> None:
    card = modifier.card
    need(state.where[card] < DECK and state.form[card] != FACE_DOWN, NO_VALUES)
    values.add(state, modifier)
    journal.gave(state, modifier)


@free("Change a value", "改变数值", CARD, STAT, AMOUNT, DURATION)
def _change(state: State, cause: Cause, card: int, stat: str, amount: int, duration: str) -> None:
    _modify(
        state, Modifier(card, "add", stat, amount, NOBODY, cause.seat, None, duration != "turn")
    )


@free("Give a keyword or status", "给予能力或状态", CARD, STATUS, DURATION)
def _grant(state: State, cause: Cause, card: int, status: str, duration: str) -> None:
    _modify(state, values.status(card, wording.FLAGS[status][0], cause.seat, duration != "turn"))


@free("Remove its changes", "清除变更", CARD)
def _clear(state: State, cause: Cause, card: int) -> None:
    need(state.where[card] < DECK and state.form[card] != FACE_DOWN, NO_VALUES)
    state.modifiers = [modifier for modifier in state.modifiers if modifier.card != card]
    journal.say(state, cause.seat, CLEARS, card=card, hidden=state.where[card] >= HAND)


@free("Reveal", "展示", CARD)
def _reveal(state: State, cause: Cause, card: int) -> None:
    need(state.sees(cause.seat, card), NOT_OFFERED)
    journal.say(state, cause.seat, journal.REVEALS, card=card)


def _top(state: State, place: int, count: int) -> list[int]:
    need(len(state.zones[place]) >= count, NOT_ENOUGH)
    return state.zones[place][: -count - 1 : -1]


@free("Draw", "抽卡", COUNT)
def _draw(state: State, cause: Cause, count: int) -> None:
    board.draw(state, cause.seat, len(_top(state, DECK + cause.seat, count)))


@free("Move the deck’s top cards", "移动卡组顶的卡", COUNT, PILE_END)
def _mill(state: State, cause: Cause, count: int, to: str) -> None:
    cards = _top(state, DECK + cause.seat, count)
    base = BASE + cause.seat
    need(to != "base" or len(state.zones[base]) + count <= CAPACITY[base], FULL)
    for card in cards:
        if to == "base":
            _set(state, cause, card)
        else:
            _move(state, cause, card, RETREAT if to == "retreat" else VOID)


@free("Look at the deck’s top cards", "查看卡组顶", COUNT)
def _look(state: State, cause: Cause, count: int) -> None:
    state.searching = (cause.seat, len(_top(state, DECK + cause.seat, count)))
    journal.say(state, cause.seat, LOOKS, count=count)


@free("Search the deck", "检索卡组")
def _search(state: State, cause: Cause) -> None:
    _top(state, DECK + cause.seat, 1)
    state.searching = (cause.seat, 0)
    journal.say(state, cause.seat, SEARCHES)


@free("Shuffle the deck", "洗切卡组")
def _shuffle(state: State, cause: Cause) -> None:
    board.shuffle(state, cause.seat)


@free("Score Rush Points", "获得冲击卡", COUNT)
def _score(state: State, cause: Cause, count: int) -> None:
    board.score(state, cause.seat, len(_top(state, RUSH + cause.seat, count)))


FREE_MOVES: Final = free.moves
