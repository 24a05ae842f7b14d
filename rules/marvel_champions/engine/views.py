"""What one seat may see: the one exit for hidden information."""

from collections.abc import Iterator

from rules.core.views import REFEREE, CardView, Counter, View, ZoneView
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import has_stat, hit_points, keyword, stat
from rules.marvel_champions.engine.enemies.acceleration import escalation
from rules.marvel_champions.engine.menus import menu_for
from rules.marvel_champions.engine.occurrences.enemies import Activation, EnemyAttack
from rules.marvel_champions.engine.playing.open_decks import faceup_tops
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import STATUS_NAMES, keyword_name
from rules.marvel_champions.library import library
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.playing.plays import CostChange

PHASES = {
    "setup": Text("Setup", "设置"),
    "player": Text("Player phase", "玩家阶段"),
    "refresh": Text("End of the player phase", "玩家阶段结束"),
    "villain": Text("Villain phase", "反派阶段"),
}
POWERS = ("attack", "thwart", "defense", "recover", "scheme", "hand_size")
MARKED_KEYWORDS = ("guard", "patrol", "retaliate", "piercing", "ranged", "steady", "stalwart")
CHARACTERS = (terms.HERO, terms.ALTER_EGO, terms.ALLY, terms.MINION, terms.VILLAIN)
SCHEME_ICONS = {
    term.key: term.label
    for term in terms.ICONS
    if term.key in ("crisis", "hazard", "acceleration", "amplify")
}
ACTIVATING = {"attack": Text("Attacking", "攻击中"), "scheme": Text("Scheming", "密谋中")}
SHORT_POWERS = {"thwart": Text("THW", "化解"), "scheme": Text("SCH", "密谋")}
DEFENDING = Text("Defending", "防御中")
ACTIVE_VILLAIN = Text("Active", "当前")
THREAT_LIMIT = Text("Limit", "上限")
FIRST_PLAYER = Text("First", "起始")
NUMBERED = Text("{name} {n}", "{name} {n}")
COUNTER_LABELS = {
    "round": Text("Round", "轮次"),
    "villain_health": Text("Villain HP", "反派生命"),
    "threat": Text("Threat", "威胁"),
    "threat_limit": Text("of", "/"),
    "escalation": Text("Each round", "每轮"),
    "acceleration": Text("Acceleration tokens", "加速标记"),
    "damage": Text("Damage dealt", "已造成伤害"),
    "remove_threat": Text("Threat removed", "已移除威胁"),
    "health": Text("HP", "生命"),
    "hand_size": Text("Hand size", "手牌上限"),
    "discount": Text("Next card costs less", "下一张牌减费"),
}
SIDE_SCHEME_DECK = Text("Side-scheme deck", "支线密谋牌库")

MARKS = (
    *STATUS_NAMES, *MARKED_KEYWORDS, *SCHEME_ICONS,
    "thwart_value", "scheme_value", "attacker", "defender", "first", "active", "threat_limit",
)  # fmt: skip


def is_listed(board: Board, piece: Piece, seat: int) -> bool:
    """Whether a seat is shown that this very card is there, face up or not."""
    name = zones.name_of(piece.zone)
    if seat == REFEREE:
        return True
    if name == "hand":
        return zones.seat_of(piece.zone) == seat
    if name not in zones.FACE_DOWN:
        return True
    return board.state.zones[piece.zone][-1] == piece.id and piece.id in faceup_tops(board, seat)


def is_known(board: Board, piece: Piece, seat: int) -> bool:
    if not is_listed(board, piece, seat):
        return False
    if not piece.down or seat == REFEREE:
        return True
    return piece.owner == seat != NOBODY and not piece.acts_as  # that came unseen off a deck


def card_view(board: Board, piece: Piece, seat: int) -> CardView:
    view = CardView(
        piece.id, face_down=piece.down, turned=piece.exhausted, menu=menu_for(board, piece)
    )
    if is_known(board, piece, seat):
        view.code = board.shown_code(piece)
    if board.is_in_play(piece) or piece.zone == "resolving":
        held = board.on(piece) + board.on(piece, zones.TUCKED)
        view.attached = [card_view(board, item, seat) for item in held]
        counters = {"damage": piece.damage, "threat": piece.threat} | piece.counters
        view.counters = {name: n for name, n in counters.items() if n}
    if board.is_in_play(piece) and (not piece.down or piece.acts_as):
        view.stats, view.marks = _stats(board, piece), dict(_marks(board, piece))
    return view


def _stats(board: Board, piece: Piece) -> dict[str, int]:
    definition = board.definition(piece)
    if definition.kind not in CHARACTERS:
        return {}
    powers = {key: stat(board, piece, key) for key in POWERS if has_stat(board, piece, key)}
    return powers | {"health": hit_points(board, piece)}


def _marks(board: Board, piece: Piece) -> Iterator[tuple[str, Text]]:
    def counted(name: Text, n: int, always: bool = False) -> Text:
        return NUMBERED.format(name=name, n=n) if always or n > 1 else name

    definition, state = board.definition(piece), board.state
    for status, n in piece.statuses.items():
        yield status, counted(STATUS_NAMES[status], n)
    for power in ("thwart", "scheme") if definition.kind in CHARACTERS else ():
        if has_stat(board, piece, power):  # a small card has no corner for these
            yield f"{power}_value", counted(SHORT_POWERS[power], stat(board, piece, power), True)
    for word in MARKED_KEYWORDS if definition.kind in CHARACTERS else ():
        if n := keyword(board, piece, word):
            name = keyword_name(word)
            yield word, counted(name, n, True) if word == "retaliate" else name
    for icon, label in SCHEME_ICONS.items():
        if n := definition.number(f"scheme_{icon}"):
            yield icon, counted(label, n)
    if piece.zone == "main_scheme" and board.pile("main_scheme")[1:]:  # the counters show one
        yield "threat_limit", counted(THREAT_LIMIT, stat(board, piece, "threat"), True)
    if piece.id == state.active_villain and board.pile("villain")[1:]:
        yield "active", ACTIVE_VILLAIN
    if under_way := board.innermost(Activation):
        attack = under_way if isinstance(under_way, EnemyAttack) else None
        if piece.id == under_way.source:
            yield "attacker", ACTIVATING["attack" if attack else "scheme"]
        elif attack and piece.id == attack.defender:
            yield "defender", DEFENDING
    if board.heroes > 1 and piece is board.identity(state.first):
        yield "first", FIRST_PLAYER


def _zone_view(board: Board, key: str, seat: int) -> ZoneView:
    name, pile = zones.name_of(key), board.state.zones.get(key, [])
    label = zones.label_of(key)
    if name == "special" and (special := board.state.special_deck):
        is_schemes = special == terms.SIDE_SCHEME
        label = SIDE_SCHEME_DECK if is_schemes else library(board.pool).group_name(special)
    pieces = [board.pieces[card] for card in zones.listed(key, pile)]
    if name in zones.FACE_DOWN and seat != REFEREE:
        pieces = pieces[:1]
    cards = [card_view(board, piece, seat) for piece in pieces if is_listed(board, piece, seat)]
    return ZoneView(name, label, zones.seat_of(key), len(pile), cards)


def _counters(board: Board) -> Iterator[tuple[str, int | None, int]]:
    state = board.state
    yield "round", None, state.round
    for villain in board.active_among(board.cards("villain")):
        yield "villain_health", None, hit_points(board, villain)
    if scheme := board.first_in("main_scheme"):
        yield "threat", None, scheme.threat
        yield "threat_limit", None, stat(board, scheme, "threat")
        yield "escalation", None, escalation(board, scheme)
    if state.acceleration:
        yield "acceleration", None, state.acceleration
    for name in () if state.scenario else ("damage", "remove_threat"):
        yield name, None, state.tally.get(name, 0)
    for seat, player in enumerate(state.players):
        if player.playing:
            identity = board.identity(seat)
            yield "health", seat, 0 if player.eliminated else hit_points(board, identity)
            yield "hand_size", seat, stat(board, identity, "hand_size")
        if discount := _next_discount(board, seat):
            yield "discount", seat, discount


def _next_discount(board: Board, seat: int) -> int:
    changes = (each.rule for each in board.lasting if each.once and each.actor == seat)
    amounts = (c.amount for c in changes if isinstance(c, CostChange) and c.change == "reduce")
    return sum(amount.n for amount in amounts if isinstance(amount, Number))


def view(board: Board, seat: int, to_act: int | None) -> View:
    state = board.state
    playing = [n for n, player in enumerate(state.players) if player.playing]
    keys = [
        key
        for key in zones.keys(playing)
        if seat == REFEREE or state.zones.get(key) or _is_laid_out(board, key)
    ]
    return View(
        seat,
        state.turn,
        state.active,
        state.phase,
        PHASES[state.phase],
        to_act,
        [_zone_view(board, key, seat) for key in keys],
        [Counter(name, COUNTER_LABELS[name], owner, n) for name, owner, n in _counters(board)],
        outcome=state.outcome,
    )


def _is_laid_out(board: Board, key: str) -> bool:
    """Whether a zone has its place on the table even while it is empty."""
    name = zones.name_of(key)
    if name in ("hand", "deck", "discard", "allies", "play", "aside", "removed"):
        return True
    theirs = (
        "minions",
        "side_schemes",
        "environments",
        "encounter",
        "encounter_discard",
        "victory",
    )
    return bool(board.state.scenario) and name in theirs
