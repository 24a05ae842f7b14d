"""Free moves: what a player may do outside the rules, to carry out text that the engine cannot."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final

from rules.core.effects import positions, wording
from rules.core.effects.redealing import knows
from rules.core.effects.state import ATTACHED, FACE_DOWN, NOBODY, TURNED, Modifier
from rules.core.match import GAME_OVER, NOT_YOUR_DECISION, IllegalMove
from rules.core.table import Argument, FreeMove
from rules.core.vocabulary import Term
from rules.core.wording import Text

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch

LARGEST: Final = 999

UNKNOWN_MOVE = Text("There is no such free move.", "没有这种自由操作。")
BAD_VALUE = Text("“{name}” is missing or out of range.", "“{name}”缺失或超出范围。")
CANNOT_GO = Text("That card cannot go there.", "这张卡不能移到那里。")
CANNOT_DO = Text("That cannot be done to this card.", "不能对这张卡进行该操作。")
MOVED = Text("moves {card} from {origin} to {goal}.", "将{card}从{origin}移到{goal}。")
FLIPPED = Text("turns {card}.", "转动了{card}。")
ADJUSTED = Text("changes {card}: {stat} {by}.", "调整了{card}：{stat}{by}。")
SHUFFLED = Text("shuffles the deck.", "洗了牌库。")
DREW = Text("draws by hand.", "手动抽牌。")
SET_COUNTER = Text("adjusts {what} for {player}.", "调整了{player}的{what}。")

CARD: Final = Argument("card", Text("Card", "卡牌"), "card")
AMOUNT: Final = Argument("amount", Text("By", "数值"), "number")
DURATIONS: Final = (
    Term("turn", Text("This turn", "本回合")),
    Term("always", Text("While it is in play", "在场期间")),
)
WHOSE: Final = (Term("me", Text("Mine", "我方")), Term("next", Text("The opponent's", "对手")))


def declare(
    stats: tuple[str, ...], counters: Mapping[str, Text], turn: Text
) -> tuple[FreeMove, ...]:
    """`TableRules.free_moves`. `turn` is the game's words for flipping or tapping a card."""
    stat_terms = tuple(Term(stat, wording.STATS[stat]) for stat in stats)
    stat = Argument("stat", Text("Value", "属性"), "choice", stat_terms)
    lasts = Argument("lasts", Text("For", "持续"), "choice", DURATIONS)
    terms = tuple(Term(key, label) for key, label in counters.items())
    counter = Argument("counter", Text("Counter", "计数"), "choice", terms)
    whose = Argument("whose", Text("Whose", "哪一方"), "choice", WHOSE)
    zone = Argument("zone", Text("To", "移到"), "zone")
    return (
        FreeMove(
            "draw", Text("Draw", "抽牌"), (Argument("count", Text("Cards", "张数"), "number"),)
        ),
        FreeMove("shuffle", Text("Shuffle the deck", "洗牌")),
        FreeMove("counter", Text("Change a counter", "调整计数"), (counter, whose, AMOUNT)),
        FreeMove("move", Text("Move to…", "移到…"), (CARD, zone)),
        FreeMove("turn", turn, (CARD,)),
        FreeMove("change", Text("Change a value", "调整数值"), (CARD, stat, AMOUNT, lasts)),
    )


def carry_out(match: "EffectMatch", seat: int, verb: str, arguments: dict[str, Any]) -> None:
    if match.outcome is not None:
        raise IllegalMove(GAME_OVER)
    if seat in match.state.out or not match.has_a_say(seat):
        raise IllegalMove(NOT_YOUR_DECISION)
    if verb not in VERBS:
        raise IllegalMove(UNKNOWN_MOVE)
    if match.question.half_chosen:
        raise IllegalMove(wording.ANSWER_FIRST)
    VERBS[verb](match, seat, arguments)


def _given(arguments: dict[str, Any], name: str, allowed: Any, default: Any = None) -> Any:
    value = arguments.get(name, default)
    if type(value) not in (int, str) or value not in allowed:
        raise IllegalMove(BAD_VALUE.format(name=name))
    return value


def _card(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> int:
    card: int = _given(arguments, "card", range(len(match.definitions)))
    if not (knows(match, seat, card) or match.is_in_play(card)):
        raise IllegalMove(BAD_VALUE.format(name="card"))
    return card


def _amount(arguments: dict[str, Any]) -> int:
    return int(_given(arguments, "amount", range(-LARGEST, LARGEST + 1), 1))


def _draw(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    count = _given(arguments, "count", range(1, LARGEST + 1), 1)
    match.say(DREW, seat, kind="free")
    match.draw(seat, count)


def _shuffle(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    match.shuffle(match.state.pile(match.DECK, seat))
    match.say(SHUFFLED, seat, kind="free")


def _counter(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    counter = _given(arguments, "counter", match.COUNTERS)
    amount = _amount(arguments)
    whose = match.seats_from(seat)[_given(arguments, "whose", ("me", "next"), "me") == "next"]
    what = match.counter_label(counter)
    match.say(SET_COUNTER, seat, kind="free", what=what, player=wording.player(whose))
    match.gain(whose, counter, amount)


def _move(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    card, keys = _card(match, seat, arguments), positions.zone_keys(match.ZONES, match.seats)
    zone, owner = keys[_given(arguments, "zone", keys)]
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


def _turn(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    card, state = _card(match, seat, arguments), match.state
    zone = state.place[card]
    if not match.ZONES[zone].in_play or zone == ATTACHED or card == state.attacker:
        raise IllegalMove(CANNOT_DO)
    state.flags[card] ^= match.USUAL_FLAGS.get(zone, 0) & FACE_DOWN or TURNED
    match.say(FLIPPED, seat, card, "free")


def _change(match: "EffectMatch", seat: int, arguments: dict[str, Any]) -> None:
    card, by = _card(match, seat, arguments), _amount(arguments)
    stat = _given(arguments, "stat", match.STATS, match.STATS[0])
    lasts = _given(arguments, "lasts", [term.key for term in DURATIONS], "turn")
    if not match.is_in_play(card) or not match.has_values(card):
        raise IllegalMove(CANNOT_DO)
    match.state.modifiers.append(Modifier(card, stat, by, lasts, seat))
    match.say(ADJUSTED, seat, card, "free", stat=wording.STATS[stat], by=f"{by:+}")


VERBS: Final[dict[str, Callable[["EffectMatch", int, dict[str, Any]], None]]] = {
    "draw": _draw,
    "shuffle": _shuffle,
    "counter": _counter,
    "move": _move,
    "turn": _turn,
    "change": _change,
}
