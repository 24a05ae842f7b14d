"""Attaching one card to another."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import can_happen, enforces, happens
from rules.marvel_champions.engine.occurrences.piles import Attaching, Entering
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.records import Use
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ATTACHMENT
from rules.marvel_champions.tree.base import Cards, Itself
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.piles.in_play import Attach, AttachesTo, MostPerHost, PutIntoPlay
from rules.marvel_champions.tree.script import Script

ATTACHES = Text("{card} is attached to {host}.", "{card}附加于{host}。")
WHICH_HOST = Text("Attach {card} to which card?", "将{card}附加于哪张牌？")
HERE = Text("Choose", "选择")


def attach(board: Board, piece: Piece, host: Piece, seat: int) -> None:
    """With no window. A card on a player's card is under that player's control."""
    if host is piece or host.host == piece.id or not board.is_in_play(host):
        return
    moving.move(board, piece, zones.ATTACHED, host.id)
    piece.seat = host.seat if host.owner != NOBODY or piece.owner == NOBODY else seat
    board.say(ATTACHES, card=piece, host=host)


def attaching_rule(board: Board, piece: Piece) -> AttachesTo | None:
    return board.definition(piece).recalled[_attaching_rule]


def _attaching_rule(face: Definition) -> AttachesTo | None:
    return next((rule for rule in face.script.rules if isinstance(rule, AttachesTo)), None)


def hosts_for(board: Board, piece: Piece, seat: int) -> list[Piece] | None:
    """Those that its "Attach to" allows, or None if it has no such text."""
    rule = attaching_rule(board, piece)
    return _hosts(Scene.of(board, piece, seat), rule.host) if rule else None


def _hosts(scene: Scene, phrase: Cards) -> list[Piece]:
    return [host for host in scene.candidates(phrase) if can_hold(scene.board, host, scene.card)]


@enforces(MostPerHost)
def can_hold(board: Board, host: Piece, piece: Piece) -> bool:
    if host is piece or host.host == piece.id or not board.is_in_play(host):
        return False
    held, name = [each for each in board.on(host) if each is not piece], board.printed(piece).name
    for rule in board.script(piece).rules:
        if isinstance(rule, MostPerHost):
            scene = Scene.of(board, piece, host.seat)
            alike = [
                each
                for each in held
                if (
                    scene.fits(rule.like, each.id)
                    if rule.like
                    else board.definition(each).name == name
                )
            ]
            if len(alike) >= rule.n:
                return False
    return not forbidden(board, Attaching(target=piece.id, host=host.id))


@enforces(AttachesTo)
def seek_host(board: Board, piece: Piece, seat: int) -> bool:
    """Plans the carrying out of a card's "Attach to" text, and says whether it needs a host."""
    if rule := attaching_rule(board, piece):
        board.then(ChooseHost(seat, board.begin(Use(seat=seat, card=piece.id)).id, rule))
    # One that attaches by its When Revealed text waits for that. One with no use in play stays out.
    waits = board.kind(piece) == ATTACHMENT and piece.zone == "resolving"
    script = board.script(piece)
    return rule is not None or (waits and (_attaches_itself(script) or _only_resolves(script)))


def _only_resolves(script: Script) -> bool:
    timings = {each.timing for each in script.abilities}
    return timings - {"boost"} == {"revealed"} and not (script.rules or script.by_hand)


def _attaches_itself(script: Script) -> bool:
    revealed = (each for each in script.abilities if each.timing == "revealed")
    nodes = (node for each in revealed for node in nodes_in(each, Attach, PutIntoPlay))
    return any(
        isinstance(node.target, Itself) if isinstance(node, Attach) else node.bearing
        for node in nodes
    )


class ChooseHost(Decision, frozen=True):
    use: int
    rule: AttachesTo

    def ask(self, board: Board) -> Ask | None:
        scene, rule = scene_for(board, self), self.rule
        hosts = _hosts(scene, rule.host)
        if not hosts and rule.otherwise:
            scene.do(rule.otherwise)
        options = [
            on_card("choose", host.id, HERE, TakeHost(self.seat, self.use, rule, host.id))
            for host in hosts
        ]
        return Ask(
            board.wording(WHICH_HOST, card=scene.card), options, scene.card.id, cancellable=True
        )


class TakeHost(SeatTask, frozen=True):
    use: int
    rule: AttachesTo
    host: int

    def run(self, board: Board) -> None:
        scene = scene_for(board, self)
        if binding := self.rule.host.binding:
            scene.bind(binding, self.host)
        scene.cause(Attaching(target=scene.card.id, host=self.host))
        if self.rule.then:
            scene.do(self.rule.then)


@can_happen(Attaching)
def can_attach(board: Board, it: Attaching) -> bool:
    return can_hold(board, board.pieces[it.host], board.pieces[it.target])


@happens(Attaching)
def be_attached(board: Board, it: Attaching) -> None:
    piece = board.pieces[it.target]
    it.again = (piece.zone, piece.host) == (zones.ATTACHED, it.host)
    attach(board, piece, board.pieces[it.host], it.seat)
    if not board.innermost(Entering):
        board.then(CheckLimits())
