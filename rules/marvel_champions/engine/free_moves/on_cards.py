"""Free moves that are offered on a card's menu."""

from rules.core.free_moves import CARD, Argument, choice, need
from rules.core.match import IllegalMove
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.by_hand import change_by_hand
from rules.marvel_champions.engine.enemies.activations import activation
from rules.marvel_champions.engine.free_moves.registry import AMOUNT, by_hand, free
from rules.marvel_champions.engine.harm.statuses import room_for
from rules.marvel_champions.engine.logic.counters import kinds_used
from rules.marvel_champions.engine.occurrences import harm, piles
from rules.marvel_champions.engine.occurrences.enemies import BoostGiving, Revealing
from rules.marvel_champions.engine.occurrences.logic import CounterPlacing, CounterRemoval
from rules.marvel_champions.engine.piles import entering, moving
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.playing.forms import change_to, other_forms
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scenarios.stages import NextScheme
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import STATUS_NAMES, keyword_name

NOT_IN_PLAY = Text("That needs a card in play.", "需要选择一张在场上的牌。")
WRONG_KIND = Text("That cannot be done to this kind of card.", "不能对这类牌进行该操作。")
WRONG_PLACE = Text("This card cannot go there.", "这张牌不能放到那里。")
HOST = Argument("host", Text("To", "目标"), "card")
ZONE = Argument("zone", Text("Zone", "区域"), "zone")
STATUS = choice("status", Text("Status", "状态"), STATUS_NAMES)
CHANGEABLE = (
    "attack thwart defense recover scheme health hand_size retaliate piercing ranged overkill "
    "guard patrol stalwart steady ally_limit"
)
STAT = choice("stat", Text("What", "项目"), {key: keyword_name(key) for key in CHANGEABLE.split()})
SPANS = {
    "phase": Text("This phase", "本阶段"),
    "round": Text("This round", "本轮"),
    "game": Text("While in play", "在场期间"),
}
UNTIL = choice("until", Text("For", "持续"), SPANS)


def _in_play(board: Board, piece: Piece, *kinds: str) -> Piece:
    need(board.is_in_play(piece) and not _is_out(board, piece), NOT_IN_PLAY)
    need(not kinds or board.kind(piece) in kinds, WRONG_KIND)
    return piece


def _is_out(board: Board, piece: Piece) -> bool:
    return piece.zone.endswith("identity") and board.state.players[piece.seat].eliminated


def _loose(board: Board, piece: Piece) -> Piece:
    """Identities, villains and main schemes have their own ways of coming and going."""
    fixed = (terms.HERO, terms.ALTER_EGO, terms.VILLAIN, terms.MAIN_SCHEME)
    need(board.definitions[piece.code][0].kind not in fixed, WRONG_KIND)
    return piece


def _do(board: Board, seat: int, kind: type[Occurrence], piece: Piece, n: int) -> None:
    target = _in_play(board, piece).id
    by_hand(board, seat).cause(kind(target=target, amount=max(0, n)))


@free("Damage", "造成伤害", CARD, AMOUNT)
def damage(board: Board, seat: int, piece: Piece, n: int) -> None:
    _do(board, seat, harm.Damage, piece, n)


@free("Heal", "治疗", CARD, AMOUNT)
def heal(board: Board, seat: int, piece: Piece, n: int) -> None:
    _do(board, seat, harm.Healing, piece, n)


@free("Add threat", "放置威胁", CARD, AMOUNT)
def add_threat(board: Board, seat: int, piece: Piece, n: int) -> None:
    _do(board, seat, harm.ThreatPlacing, piece, n)


@free("Remove threat", "移除威胁", CARD, AMOUNT)
def remove_threat(board: Board, seat: int, piece: Piece, n: int) -> None:
    card, source = _in_play(board, piece).id, board.identity(seat).id
    ignores = ("crisis", "patrol")
    board.cause(
        harm.ThreatRemoval(seat=seat, source=source, target=card, amount=max(0, n), ignores=ignores)
    )


@free("Give or remove a status", "给予或移除状态", CARD, STATUS)
def status(board: Board, seat: int, piece: Piece, name: str) -> None:
    if room_for(board, _in_play(board, piece), name):
        board.cause(harm.StatusGiving(seat=seat, target=piece.id, amount=1, status=name))
    else:
        piece.statuses.pop(name, None)


@free("Exhaust or ready", "横置或重整", CARD)
def exhaust(board: Board, seat: int, piece: Piece) -> None:
    piece.exhausted = not _in_play(board, piece).exhausted


@free("Add or remove counters", "增减指示物", CARD, AMOUNT)
def counters(board: Board, seat: int, piece: Piece, n: int) -> None:
    name = (*_in_play(board, piece).counters, *kinds_used(board, piece), "counter")[0]
    change = CounterPlacing if n > 0 else CounterRemoval
    board.cause(change(seat=seat, target=piece.id, name=name, amount=abs(n)))


@free("Change a number", "修改数值", CARD, STAT, AMOUNT, UNTIL)
def modify(board: Board, seat: int, piece: Piece, key: str, n: int, until: str) -> None:
    change_by_hand(board, _in_play(board, piece), key, n, until)
    board.then(CheckLimits())


@free("Discard", "弃置", CARD)
def discard(board: Board, seat: int, piece: Piece) -> None:
    moving.discard(board, _loose(board, piece))


@free("Defeat or complete", "击败或完成", CARD)
def defeat(board: Board, seat: int, piece: Piece) -> None:
    if _in_play(board, piece).zone == "main_scheme":
        board.then(NextScheme(piece.id))
    else:
        _do(board, seat, harm.Defeat, piece, 0)


@free("Put into play", "放置进场", CARD)
def put(board: Board, seat: int, piece: Piece) -> None:
    kind = board.kind(piece)
    need(kind not in (terms.EVENT, terms.RESOURCE, terms.TREACHERY, terms.MAIN_SCHEME), WRONG_KIND)
    if kind in (terms.HERO, terms.ALTER_EGO):
        need(piece.zone == zone_key(seat, "aside"), WRONG_KIND)
        identity = board.identity(seat)  # a later identity card takes over all that is on this one
        identity.code, piece.code = piece.code, identity.code
        board.recount()
    else:
        piece.down = False
        board.cause(piles.Entering(seat=seat, target=piece.id))
    board.changed()


@free("Move", "移动", CARD, ZONE)
def move(board: Board, seat: int, piece: Piece, zone: str) -> None:
    name, to_seat = zones.name_of(zone), zones.seat_of(zone)
    if board.kind(piece) == terms.VILLAIN:
        is_last = board.pile("villain") == [piece.id]
        need(name in ("aside", "removed", "victory", "villain_stages") and not is_last, WRONG_PLACE)
    else:
        _loose(board, piece)
        need(name not in ("identity", "villain", "main_scheme", "resolving", "boosts"), WRONG_PLACE)
        need(not name.endswith("_stages"), WRONG_PLACE)
    arrives = name in zones.IN_PLAY and not board.is_in_play(piece)
    moving.move(board, piece, zone)
    if arrives:
        entering.arrive(board, piece)
    piece.seat = piece.owner if to_seat is None else to_seat
    board.then(CheckLimits())


@free("Put on the bottom of its deck", "置于牌库底", CARD)
def bury(board: Board, seat: int, piece: Piece) -> None:
    deck = "encounter" if piece.owner == NOBODY else zone_key(piece.owner, "deck")
    moving.move(board, _loose(board, piece), deck)
    board.state.zones[deck].insert(0, board.state.zones[deck].pop())


@free("Attach", "附加", CARD, HOST)
def attach(board: Board, seat: int, piece: Piece, host: Piece) -> None:
    need(_in_play(board, host).zone != zones.ATTACHED and host is not piece, WRONG_PLACE)
    need(not board.on(_loose(board, piece)), WRONG_PLACE)
    if board.is_in_play(piece):
        board.cause(piles.Attaching(seat=seat, target=piece.id, host=host.id))
    else:
        board.cause(piles.Entering(seat=seat, target=piece.id, host=host.id))


@free("Tuck under", "置于其下", CARD, HOST)
def tuck(board: Board, seat: int, piece: Piece, host: Piece) -> None:
    need(_in_play(board, host).zone != zones.ATTACHED and host is not piece, WRONG_PLACE)
    moving.move(board, _loose(board, piece), zones.TUCKED, host.id, down=piece.down)


@free("Flip", "翻面", CARD)
def flip(board: Board, seat: int, piece: Piece) -> None:
    faces = board.definitions[piece.code]
    if piece.zone.endswith("identity"):
        forms = other_forms(board, _in_play(board, piece).seat)
        face = min(forms, key=lambda face: (face - piece.face) % len(faces))
        board.cause(change_to(board, piece.seat, face))
        return
    need(board.is_in_play(piece) or piece.zone == zones.TUCKED or piece.down, NOT_IN_PLAY)
    need(faces[0].kind != terms.HERO and piece.zone != "boosts", WRONG_KIND)
    if len(faces) > 1 and not piece.down:
        piece.face = (piece.face + 1) % len(faces)
    else:
        need(piece.zone not in ("villain", "main_scheme"), WRONG_KIND)
        piece.down, piece.acts_as = not piece.down, ""
    board.changed()


@free("Reveal", "揭示", CARD)
def reveal(board: Board, seat: int, piece: Piece) -> None:
    need(not board.is_in_play(_loose(board, piece)) and piece.zone != "resolving", WRONG_PLACE)
    board.cause(Revealing(seat=seat, target=piece.id))


@free("Cancel its When Revealed", "取消其揭示时效果", CARD)
def cancel(board: Board, seat: int, piece: Piece) -> None:
    revealing = board.innermost(Revealing)
    if not revealing or revealing.target != piece.id:
        raise IllegalMove(WRONG_PLACE)
    revealing.text_cancelled = True


@free("It activates against me", "令其对我激活", CARD)
def activate(board: Board, seat: int, piece: Piece) -> None:
    board.cause(activation(board, _in_play(board, piece, terms.VILLAIN, terms.MINION), seat))


@free("Give a boost card", "给予增效牌", CARD)
def boost(board: Board, seat: int, piece: Piece) -> None:
    enemy = _in_play(board, piece, terms.VILLAIN, terms.MINION)
    board.cause(BoostGiving(seat=seat, host=enemy.id))
