"""What a player may do outside the rules, to carry out text that the engine does not."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from rules.core.match import IllegalMove
from rules.core.table import Argument, FreeMove
from rules.core.views import zone_key
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import effects, entering, harm, piles, zones
from rules.marvel_champions.engine.abilities import in_peril
from rules.marvel_champions.engine.board import Ask, Board, ending, handles, option
from rules.marvel_champions.engine.forms import change_form, other_forms
from rules.marvel_champions.engine.names import STATUS_NAMES, keyword_name
from rules.marvel_champions.engine.pile_effects import one_of_each
from rules.marvel_champions.engine.state import NOBODY, Change, Piece, Task
from rules.marvel_champions.text.script import Amount, Step

MOST: Final = 99

NO_SUCH_MOVE = Text("There is no such free move.", "没有这种自由操作。")
BAD_ARGUMENT = Text("That is not a value of “{label}”.", "“{label}”的取值无效。")
NOT_IN_PLAY = Text("That needs a card in play.", "需要选择一张在场上的牌。")
WRONG_KIND = Text("That cannot be done to this kind of card.", "不能对这类牌进行该操作。")
WRONG_PLACE = Text("This card cannot go there.", "这张牌不能放到那里。")
IS_OUT = Text("This seat is out of the game.", "该座位已退出对局。")
PERIL = Text("Peril: nobody may help with this card.", "险境：其他玩家不能协助结算这张牌。")
NO_ACTIVATION = Text("No enemy is attacking or scheming.", "当前没有敌人在攻击或密谋。")
NO_VILLAIN = Text("A goldfish game has no encounter deck.", "单人测试没有遭遇牌库。")
DID = Text("free move: {what}.", "自由操作：{what}。")
DID_TO = Text("free move: {what} ({card}).", "自由操作：{what}（{card}）。")
BROWSE = Text("{pile}: take a card, or use its menu.", "{pile}：选取一张牌，或使用其菜单。")
TAKE = Text("Take into hand", "加入手牌")
REVEAL = Text("Reveal", "揭示")
FINISH = Text("Done", "完成")


def _terms(names: dict[str, Text]) -> tuple[Term, ...]:
    return tuple(Term(key, label) for key, label in names.items())


CARD = Argument("card", Text("Card", "卡牌"), "card")
HOST = Argument("host", Text("To", "目标"), "card")
ZONE = Argument("zone", Text("Zone", "区域"), "zone")
AMOUNT = Argument("amount", Text("Amount", "数量"), "number")
STATUS = Argument("status", Text("Status", "状态"), "choice", _terms(STATUS_NAMES))
CHANGEABLE = (
    "attack thwart defense recover scheme health hand_size retaliate piercing ranged overkill "
    "guard patrol stalwart steady ally_limit"
)
STAT = Argument(
    "stat", Text("What", "项目"), "choice", _terms({k: keyword_name(k) for k in CHANGEABLE.split()})
)
SPANS = {
    "phase": Text("This phase", "本阶段"),
    "round": Text("This round", "本轮"),
    "game": Text("While in play", "在场期间"),
}
UNTIL = Argument("until", Text("For", "持续"), "choice", _terms(SPANS))
DECKS = {
    name: zones.label_of(name if name in zones.SHARED_ZONES else f"p1.{name}")
    for name in ("deck", "encounter", "special", "side_deck", "second_deck")
}
DECK = Argument("deck", Text("Deck", "牌库"), "choice", _terms(DECKS))

Doing = Callable[..., object]
FREE_MOVES: dict[str, tuple[FreeMove, Doing]] = {}


def free(en: str, zh: str, *arguments: Argument) -> Callable[[Doing], Doing]:
    """A function that refuses must do so before it changes anything."""

    def register(function: Doing) -> Doing:
        verb = function.__name__
        FREE_MOVES[verb] = FreeMove(verb, Text(en, zh), arguments), function
        return function

    return register


def carry_out(board: Board, seat: int, verb: str, given: dict[str, Any], seen: set[int]) -> None:
    """`seen` holds the ids of the cards that this seat can point at."""
    if verb not in FREE_MOVES:
        raise IllegalMove(NO_SUCH_MOVE)
    if seat not in board.seats():
        raise IllegalMove(IS_OUT)
    if in_peril(board, seat):
        raise IllegalMove(PERIL)
    move, function = FREE_MOVES[verb]
    values = [
        _checked(board, seen, argument, given.get(argument.key)) for argument in move.arguments
    ]
    card = values[0] if values and isinstance(values[0], Piece) else None
    is_public = (
        card and not card.zone.endswith("hand") and zones.name_of(card.zone) not in zones.FACE_DOWN
    )
    lines = len(board.log or ())
    board.say(DID_TO if is_public else DID, seat, "free", what=move.label, card=card)
    try:
        function(board, seat, *values)
    except IllegalMove:
        del (board.log or [])[lines:]
        raise


def _checked(board: Board, seen: set[int], argument: Argument, value: object) -> object:
    if argument.type == "number":
        value = argument.default if value is None else value
        if type(value) is int and abs(value) <= MOST:
            return value
    elif argument.type == "card":
        if type(value) is int and value in seen:
            return board.pieces[value]
    elif argument.type == "zone":
        if value in zones.keys(board.seats()):
            return value
    elif value in [term.key for term in argument.choices]:
        return value
    raise IllegalMove(BAD_ARGUMENT.format(label=argument.label))


def _need(condition: object, refusal: Text) -> None:
    if not condition:
        raise IllegalMove(refusal)


def _in_play(board: Board, piece: Piece, *kinds: str) -> Piece:
    _need(board.is_in_play(piece) and not _is_out(board, piece), NOT_IN_PLAY)
    _need(not kinds or board.spec(piece).kind in kinds, WRONG_KIND)
    return piece


def _is_out(board: Board, piece: Piece) -> bool:
    return piece.zone.endswith("identity") and board.state.players[piece.seat].eliminated


def _loose(board: Board, piece: Piece) -> Piece:
    """Identities, villains and main schemes have their own ways of coming and going."""
    fixed = (terms.HERO, terms.ALTER_EGO, terms.VILLAIN, terms.MAIN_SCHEME)
    _need(board.specs[piece.code][0].kind not in fixed, WRONG_KIND)
    return piece


def _deck_key(seat: int, deck: str) -> str:
    return deck if deck in zones.SHARED_ZONES else zone_key(seat, deck)


@free("Damage", "造成伤害", CARD, AMOUNT)
def damage(board: Board, seat: int, piece: Piece, n: int) -> None:
    harm.damage(board, _in_play(board, piece), n, seat)


@free("Heal", "治疗", CARD, AMOUNT)
def heal(board: Board, seat: int, piece: Piece, n: int) -> None:
    harm.heal(board, _in_play(board, piece), max(0, n))


@free("Add threat", "放置威胁", CARD, AMOUNT)
def add_threat(board: Board, seat: int, piece: Piece, n: int) -> None:
    harm.add_threat(board, _in_play(board, piece), n)


@free("Remove threat", "移除威胁", CARD, AMOUNT)
def remove_threat(board: Board, seat: int, piece: Piece, n: int) -> None:
    harm.remove_threat(board, _in_play(board, piece), max(0, n), seat)


@free("Give or remove a status", "给予或移除状态", CARD, STATUS)
def status(board: Board, seat: int, piece: Piece, name: str) -> None:
    if not harm.give_status(board, _in_play(board, piece), name):
        piece.statuses.pop(name, None)


@free("Exhaust or ready", "横置或重整", CARD)
def exhaust(board: Board, seat: int, piece: Piece) -> None:
    piece.exhausted = not _in_play(board, piece).exhausted


@free("Add or remove counters", "增减指示物", CARD, AMOUNT)
def counters(board: Board, seat: int, piece: Piece, n: int) -> None:
    name = next(iter(_in_play(board, piece).counters), "counter")
    harm.add_counters(board, piece, name, n)


@free("Change a number", "修改数值", CARD, STAT, AMOUNT, UNTIL)
def modify(board: Board, seat: int, piece: Piece, key: str, n: int, until: str) -> None:
    effects.change(board, _in_play(board, piece), Change(key, n, until))


@free("Discard", "弃置", CARD)
def discard(board: Board, seat: int, piece: Piece) -> None:
    piles.discard(board, _loose(board, piece))


@free("Defeat or complete", "击败或完成", CARD)
def defeat(board: Board, seat: int, piece: Piece) -> None:
    if _in_play(board, piece).zone == "main_scheme":
        board.then(Task("next_scheme", card=piece.id))
    else:
        harm.defeat(board, piece, seat)


@free("Put into play", "放置进场", CARD)
def put(board: Board, seat: int, piece: Piece) -> None:
    kind = board.spec(piece).kind
    _need(kind not in (terms.EVENT, terms.RESOURCE, terms.TREACHERY, terms.MAIN_SCHEME), WRONG_KIND)
    if kind in (terms.HERO, terms.ALTER_EGO):
        _need(piece.zone == zone_key(seat, "aside"), WRONG_KIND)
        identity = board.identity(seat)  # a later identity card takes over all that is on this one
        identity.code, piece.code = piece.code, identity.code
        board.changed()
    else:
        piece.down = False
        board.changed()
        board.then(Task("enter", seat, piece.id))


@free("Move", "移动", CARD, ZONE)
def move(board: Board, seat: int, piece: Piece, zone: str) -> None:
    name, to_seat = zones.name_of(zone), zones.seat_of(zone)
    if board.spec(piece).kind == terms.VILLAIN:
        is_last = board.pile("villain") == [piece.id]
        _need(
            name in ("aside", "removed", "victory", "villain_stages") and not is_last, WRONG_PLACE
        )
    else:
        _loose(board, piece)
        _need(
            name not in ("identity", "villain", "main_scheme", "resolving", "boosts"), WRONG_PLACE
        )
        _need(not name.endswith("_stages"), WRONG_PLACE)
    if name in zones.IN_PLAY and not board.is_in_play(piece):
        piles.move(board, piece, zone)
        entering.arrive(board, piece)
    else:
        piles.move(board, piece, zone)
    piece.seat = piece.owner if to_seat is None else to_seat
    board.then(Task("check_limits"))


@free("Attach", "贴附", CARD, HOST)
def attach(board: Board, seat: int, piece: Piece, host: Piece) -> None:
    _need(_in_play(board, host).zone != zones.ATTACHED and host is not piece, WRONG_PLACE)
    _need(not board.on(_loose(board, piece)), WRONG_PLACE)
    board.then(Task("enter", seat, piece.id, host.id, words=("attached",)))


@free("Tuck under", "置于其下", CARD, HOST)
def tuck(board: Board, seat: int, piece: Piece, host: Piece) -> None:
    _need(_in_play(board, host).zone != zones.ATTACHED and host is not piece, WRONG_PLACE)
    piles.move(board, _loose(board, piece), zones.TUCKED, host.id, down=piece.down)


@free("Flip", "翻面", CARD)
def flip(board: Board, seat: int, piece: Piece) -> None:
    faces = board.specs[piece.code]
    if piece.zone.endswith("identity"):
        forms = other_forms(board, _in_play(board, piece).seat)
        change_form(
            board, piece.seat, min(forms, key=lambda face: (face - piece.face) % len(faces))
        )
        return
    _need(board.is_in_play(piece) or piece.zone == zones.TUCKED or piece.down, NOT_IN_PLAY)
    _need(faces[0].kind != terms.HERO and piece.zone != "boosts", WRONG_KIND)
    if len(faces) > 1 and not piece.down:
        piece.face = (piece.face + 1) % len(faces)
    else:
        _need(piece.zone not in ("villain", "main_scheme"), WRONG_KIND)
        piece.down = not piece.down
    board.changed()


@free("Reveal", "揭示", CARD)
def reveal(board: Board, seat: int, piece: Piece) -> None:
    _need(not board.is_in_play(_loose(board, piece)) and piece.zone != "resolving", WRONG_PLACE)
    board.then(Task("reveal", seat, piece.id))


@free("Cancel its When Revealed", "取消其揭示时效果", CARD)
def cancel(board: Board, seat: int, piece: Piece) -> None:
    _need(piece.zone == "resolving", WRONG_PLACE)
    piece.cancelled = True


@free("It activates against me", "令其对我激活", CARD)
def activate(board: Board, seat: int, piece: Piece) -> None:
    board.then(Task("activate", seat, _in_play(board, piece, terms.VILLAIN, terms.MINION).id))


@free("Give a boost card", "给予增效牌", CARD)
def boost(board: Board, seat: int, piece: Piece) -> None:
    effects.give_boost(board, _in_play(board, piece, terms.VILLAIN, terms.MINION))


@free("Draw", "抽牌", AMOUNT)
def draw(board: Board, seat: int, n: int) -> None:
    piles.draw(board, seat, n)


@free("Search a deck", "搜寻牌库", DECK)
def search(board: Board, seat: int, deck: str) -> None:
    cards = board.state.zones.get(_deck_key(seat, deck), [])
    board.then(
        Task("browse", seat, words=(_deck_key(seat, deck), "shuffle"), ids=tuple(sorted(cards)))
    )


@free("Look at the top of a deck", "查看牌库顶", DECK, AMOUNT)
def look(board: Board, seat: int, deck: str, n: int) -> None:
    cards = board.state.zones.get(_deck_key(seat, deck), [])[::-1][: max(0, n)]
    board.then(Task("browse", seat, words=(_deck_key(seat, deck),), ids=tuple(cards)))


@free("Discard from the top of a deck", "弃置牌库顶的牌", DECK, AMOUNT)
def mill(board: Board, seat: int, deck: str, n: int) -> None:
    _run(board, seat, Step("mill", amount=Amount(n), words=(deck,)))


@free("Shuffle a deck", "洗牌", DECK)
def shuffle(board: Board, seat: int, deck: str) -> None:
    board.shuffle(_deck_key(seat, deck))


@free("Discard at random", "随机弃牌", AMOUNT)
def discard_random(board: Board, seat: int, n: int) -> None:
    _run(board, seat, Step("discard_random", amount=Amount(n)))


@free("Make my next card cheaper", "降低下一张牌的费用", AMOUNT)
def discount(board: Board, seat: int, n: int) -> None:
    board.state.players[seat].discounts.append(Step("discount", amount=Amount(n)))


@free("Deal me an encounter card", "给我发一张遭遇牌")
def deal(board: Board, seat: int) -> None:
    _need(board.state.scenario, NO_VILLAIN)
    piles.deal(board, seat)


@free("Reveal the top encounter card", "揭示遭遇牌库顶的牌")
def reveal_top(board: Board, seat: int) -> None:
    _need(board.state.scenario, NO_VILLAIN)
    _run(board, seat, Step("reveal_top", words=("encounter",)))


@free("Raise or lower this attack or scheme", "增减本次攻击或密谋", AMOUNT)
def adjust(board: Board, seat: int, n: int) -> None:
    _need(board.state.activations, NO_ACTIVATION)
    board.state.activations[-1].bonus += n


@free("Add or remove acceleration tokens", "增减加速标记", AMOUNT)
def accelerate(board: Board, seat: int, n: int) -> None:
    board.state.acceleration = max(0, board.state.acceleration + n)


def _run(board: Board, seat: int, step: Step) -> None:
    board.then(Task("run", seat, board.identity(seat).id, steps=(step,)))


@handles
def browse(board: Board, task: Task) -> Ask | None:
    """Show cards of the deck `words[0]`, which is shuffled afterwards if it was searched."""
    deck, searched = task.words[0], len(task.words) > 1
    if not task.did:
        if searched:
            board.shuffle(deck)
        return None
    pieces = [board.pieces[card] for card in task.ids if board.pieces[card].zone == deck]
    pieces = one_of_each(pieces) if searched else pieces
    done = replace(task, did=False)
    options = [
        option(
            ("choose", piece.id), REVEAL, done, Task("reveal", task.seat, piece.id), card=piece.id
        )
        if piece.owner == NOBODY
        else option(
            ("choose", piece.id), TAKE, Task("take", task.seat, piece.id), done, card=piece.id
        )
        for piece in pieces
    ]
    text = BROWSE.format(pile=zones.label_of(deck))
    return Ask(text, [*options, ending("done", FINISH, done)], shown=[piece.id for piece in pieces])


@handles
def take(board: Board, task: Task) -> None:
    piles.to_hand(board, board.pieces[task.card], task.seat)
