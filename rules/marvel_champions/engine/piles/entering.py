"""Cards entering play."""

from rules.core.agenda import Task
from rules.core.wording import Text, listed
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import resolve_text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.lasting import give_trait
from rules.marvel_champions.engine.constants.queries import forbidden, keyword, keyword_details
from rules.marvel_champions.engine.handlers import can_happen, enforces, happens
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.occurrences.harm import StatusGiving
from rules.marvel_champions.engine.occurrences.piles import Attaching, Entering
from rules.marvel_champions.engine.piles import attaching, moving
from rules.marvel_champions.engine.piles.control import foe_of, zone_for
from rules.marvel_champions.engine.piles.limits import CheckLimits, double_of
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.piles.events import EntersPlay
from rules.marvel_champions.tree.piles.in_play import EntersExhausted, EntersWithCounters
from rules.marvel_champions.tree.script import TIMINGS

ENTERS = Text("{card} enters play.", "{card}进场。")
KEPT_OUT = Text("{card} is unique and cannot enter play.", "{card}是独有牌，不能进场。")
MIND = Text(
    "{card} has text that is left to you: {parts}.", "{card}有需要你手动执行的文字：{parts}。"
)


def is_kept_out(board: Board, piece: Piece) -> bool:
    """Not yet, if the card has its own say about entering: that may clear its way."""
    return _has_double(board, piece) and not any(
        node.would for node in nodes_in(board.script(piece), EntersPlay)
    )


def _has_double(board: Board, piece: Piece) -> bool:
    return board.kind(piece) != terms.VILLAIN and double_of(board, piece) is not None


@can_happen(Entering)
def can_enter(board: Board, it: Entering) -> bool:
    piece = board.pieces[it.target]
    if not it.acts_as and (_has_double if it.stage else is_kept_out)(board, piece):
        board.say(KEPT_OUT, card=piece)
        return False
    return (piece.down or not board.is_in_play(piece)) and not forbidden(board, it)


@happens(Entering)
def enter(board: Board, it: Entering) -> None:
    piece = board.pieces[it.target]
    it.origin = piece.zone
    if it.seat == NOBODY:
        it.seat = board.state.first
    if not it.acts_as:
        it.seat = foe_of(board, piece, it.seat)
    if it.host != NOBODY:
        attaching.attach(board, piece, board.pieces[it.host], it.seat)
    elif it.acts_as or not attaching.seek_host(board, piece, it.seat):
        _place(board, piece, it)
    if it.bearing != NOBODY:
        kind = Attaching if board.is_in_play(board.pieces[it.bearing]) else Entering
        board.cause(kind(seat=it.seat, target=it.bearing, host=piece.id, card=it.card))
        board.then(CheckLimits())  # the attachment may make it a card of another kind
    board.then(Arrive(it.id))


def _place(board: Board, piece: Piece, it: Entering) -> None:
    piece.acts_as, piece.seat = it.acts_as, piece.owner
    moving.move(board, piece, zone_for(board, piece, it.seat), down=bool(it.acts_as))
    if it.trait:
        give_trait(board, piece, terms.plain_name(it.trait))
    if board.kind(piece) != terms.MINION and not it.played:
        board.say(ENTERS, card=piece)


class Arrive(Task, frozen=True):
    """The rest of an `Entering`, once the card has found its place or has failed to."""

    occurrence: int

    def run(self, board: Board) -> None:
        it = board.occurrences[self.occurrence]
        assert isinstance(it, Entering)
        piece = board.pieces[it.target]
        if not board.is_in_play(piece):
            it.cancelled = True
            return
        piece.exhausted = it.exhausted or _enters_exhausted(board, piece)
        arrive(board, piece)
        is_recast = piece.acts_as != it.acts_as  # with which it has engaged already
        if zones.name_of(piece.zone) == "minions" and not is_recast:
            board.cause(Engaging(seat=it.seat, target=piece.id, card=it.card, arrives=True))
        if board.kind(piece) == terms.ATTACHMENT and piece.zone != zones.ATTACHED:
            resolve_text(board, piece, "constant", it.seat)  # unread text may name its host
        board.then(CheckLimits())


@enforces(EntersExhausted)
def _enters_exhausted(board: Board, piece: Piece) -> bool:
    return any(
        scene.fits(rule.target, piece.id) for scene, rule in in_force(board, EntersExhausted)
    )


@enforces(EntersWithCounters)
def give_counters(board: Board, piece: Piece) -> None:
    for rule in board.script(piece).rules:
        if isinstance(rule, EntersWithCounters):
            piece.counters[rule.name] = Scene.of(board, piece, piece.seat).number(rule.amount)


def arrive(board: Board, piece: Piece) -> None:
    """Give a card all that it enters play with."""
    definition = board.definition(piece)
    heroes = 1 if definition.data.get("base_threat_fixed") else board.heroes
    piece.threat += definition.number("base_threat") * heroes + keyword(board, piece, "hinder")
    for name in keyword_details(board, piece, "uses"):
        piece.counters[name] = keyword(board, piece, "uses")
    give_counters(board, piece)
    if keyword(board, piece, "toughness"):
        board.cause(StatusGiving(target=piece.id, status="tough"))
    if definition.kind == terms.ATTACHMENT and definition.code not in board.state.entered:
        board.state.entered.append(definition.code)
    if definition.by_hand:
        timings = dict.fromkeys(each.timing for each in definition.script.abilities if each.by_hand)
        board.say(MIND, kind="manual", card=piece, parts=listed([TIMINGS[t] for t in timings]))
