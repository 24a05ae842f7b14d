"""Free moves: what a player may do outside the rules, to carry out text that the engine cannot."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final

from rules.core.effects import positions, wording
from rules.core.effects.state import ATTACHED, FACE_DOWN, NOBODY, TURNED, Modifier
from rules.core.effects.views import knows
from rules.core.free_moves import CARD, Argument, Register, checked, choice, need
from rules.core.match import GAME_OVER, NOT_YOUR_DECISION, IllegalMove
from rules.core.wording import Text

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch

LARGEST: Final = 999

CANNOT_GO = Text("That card cannot go there.", "这张卡不能移到那里。")
CANNOT_DO = Text("That cannot be done to this card.", "不能对这张卡进行该操作。")
MOVED = Text("moves {card} from {origin} to {goal}.", "将{card}从{origin}移到{goal}。")
FLIPPED = Text("turns {card}.", "转动了{card}。")
ADJUSTED = Text("changes {card}: {stat} {by}.", "调整了{card}：{stat}{by}。")
SHUFFLED = Text("shuffles the deck.", "洗了牌库。")
DREW = Text("draws by hand.", "手动抽牌。")
SET_COUNTER = Text("adjusts {what} for {player}.", "调整了{player}的{what}。")

COUNT: Final = Argument("count", Text("Cards", "张数"), "number", minimum=1, maximum=LARGEST)
AMOUNT: Final = Argument("amount", Text("By", "数值"), "number", minimum=-LARGEST, maximum=LARGEST)
ZONE: Final = Argument("zone", Text("To", "移到"), "zone")
DURATIONS: Final = {
    "turn": Text("This turn", "本回合"),
    "always": Text("While it is in play", "在场期间"),
}
LASTS: Final = choice("lasts", Text("For", "持续"), DURATIONS, optional=True)
SIDES: Final = {"me": Text("Mine", "我方"), "next": Text("The opponent's", "对手")}
WHOSE: Final = choice("whose", Text("Whose", "哪一方"), SIDES, optional=True)


def declare(stats: tuple[str, ...], counters: Mapping[str, Text], turn: Text) -> Register:
    """`EffectMatch.FREE_MOVES`. `turn` is the game's words for flipping or tapping a card."""
    names = {stat: wording.STATS[stat] for stat in stats}
    stat = choice("stat", Text("Value", "属性"), names, optional=True)
    counter = choice("counter", Text("Counter", "计数"), counters)
    free = Register()
    free("Draw", "抽牌", COUNT)(_draw)
    free("Shuffle the deck", "洗牌")(_shuffle)
    free("Change a counter", "调整计数", counter, WHOSE, AMOUNT)(_counter)
    free("Move to…", "移到…", CARD, ZONE)(_move)
    free(turn.en, turn.zh, CARD)(_turn)
    free("Change a value", "调整数值", CARD, stat, AMOUNT, LASTS)(_change)
    return free


def carry_out(match: "EffectMatch", seat: int, verb: str, arguments: dict[str, Any]) -> None:
    need(match.outcome is None, GAME_OVER)
    need(not match.is_out(seat) and match.has_a_say(seat), NOT_YOUR_DECISION)
    need(not match.question.half_chosen, wording.ANSWER_FIRST)
    ids = range(len(match.definitions))
    cards = {card: card for card in ids if knows(match, seat, card) or match.is_in_play(card)}
    zones = positions.zone_keys(match.ZONES, match.seats)
    _, values = checked(match.FREE_MOVES.moves, verb, arguments, cards, zones)
    match.FREE_MOVES.handlers[verb](match, seat, *values)
    match.advance()


def _draw(match: "EffectMatch", seat: int, count: int) -> None:
    match.say(DREW, seat, kind="free")
    match.draw(seat, count)


def _shuffle(match: "EffectMatch", seat: int) -> None:
    match.shuffle(match.state.pile(match.DECK, seat))
    match.say(SHUFFLED, seat, kind="free")


def _counter(match: "EffectMatch", seat: int, counter: str, side: str, amount: int) -> None:
    whose = match.seats_from(seat)[1] if side == "next" else seat
    what = match.counter_label(counter)
    match.say(SET_COUNTER, seat, kind="free", what=what, player=wording.player(whose))
    match.gain(whose, counter, amount)


def _move(match: "EffectMatch", seat: int, card: int, to: tuple[str, int]) -> None:
    zone, owner = to
    state, goal = match.state, match.ZONES[zone]
    origin = match.ZONES[state.place[card]]
    # Whether a hidden card fits its new zone must not depend on what it is.
    kinds = (match.definitions[card].kind,) if knows(match, seat, card) else origin.kinds
    changes_hands = owner not in (NOBODY, state.owner[card])
    if (
        not set(kinds) <= set(goal.kinds)
        or owner in state.out
        or (changes_hands and not match.ZONES[match.DECK].shared)
    ):
        raise IllegalMove(CANNOT_GO)
    match.say(MOVED, seat, card, "free", origin=origin.label, goal=goal.label)
    match.move(card, zone, owner, match.USUAL_FLAGS.get(zone, 0))


def _turn(match: "EffectMatch", seat: int, card: int) -> None:
    state = match.state
    zone = state.place[card]
    if not match.ZONES[zone].in_play or zone == ATTACHED or card == state.attacker:
        raise IllegalMove(CANNOT_DO)
    state.flags[card] ^= match.USUAL_FLAGS.get(zone, 0) & FACE_DOWN or TURNED
    match.say(FLIPPED, seat, card, "free")


def _change(match: "EffectMatch", seat: int, card: int, stat: str, by: int, lasts: str) -> None:
    need(match.is_in_play(card) and match.has_values(card), CANNOT_DO)
    match.state.modifiers.append(Modifier(card, stat, by, lasts, seat))
    match.say(ADJUSTED, seat, card, "free", stat=wording.STATS[stat], by=f"{by:+}")
