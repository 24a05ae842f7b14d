"""Playing a card: it is priced and paid for, and then it enters play or resolves."""

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.handlers import before_window, happens
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.attaching import WHICH_HOST, attaching_rule, hosts_for
from rules.marvel_champions.engine.playing import permissions, prices, using
from rules.marvel_champions.engine.playing.payment import credit, payment_of
from rules.marvel_champions.engine.scene import Do
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.script import Ability

PLAYS = Text("plays {card}.", "打出{card}。")
WHOSE = Text("Who takes control of {card}?", "由谁控制{card}？")
CHOOSE = Text("Choose", "选择")


class PlayCard(SeatTask, frozen=True):
    card: int
    ability: Ability | None = None  # an event's
    trigger: int = NOBODY

    def run(self, board: Board) -> None:
        playing = permissions.playing_of(board, board.pieces[self.card], self.seat)
        playing.ability, playing.trigger = self.ability, self.trigger
        board.cause(playing)
        board.then(PutAway(self.card))


@before_window(Playing)
def prepare(board: Board, it: Playing, window: str) -> None:
    piece = board.pieces[it.target]
    if window == "pricing":
        if any(rule.host for _, rule in prices.changes(board, it)):
            board.then(ChooseHostFirst(it.seat, it.id))
    elif window == "paying":
        it.payment = board.cause(permissions.bill(board, it)).id
    elif window == "when" and payment_of(board, it.payment).cancelled:
        it.cancelled = True
    elif window == "when":
        for allowance in permissions.allowances(board, it):
            allowance.take()
        it.amount = payment_of(board, it.payment).amount - prices.price(board, it)
        prices.use_up_changes(board, it)
        for scene, cost in prices.other_costs(board, it):
            board.begin(scene.use)
            scene.do(cost)
        moving.move(board, piece, "resolving")
        piece.seat, piece.paid = it.seat, payment_of(board, it.payment).icons
        board.say(PLAYS, it.seat, "play", card=piece)


@happens(Playing)
def play(board: Board, it: Playing) -> None:
    piece = board.pieces[it.target]
    if board.kind(piece) != EVENT:
        board.then(ChooseController(it.seat, piece.id, it.host))
    else:
        unread = [each for each in board.script(piece).abilities if each.timing == "constant"]
        for ability in filter(None, (it.ability, *unread[:1])):
            board.then(ResolveEvent(it.seat, it.id, ability))
    board.then(*(Do(board.uses[use].seat, use, effect) for use, effect in it.afterwards))
    board.then(PutAway(piece.id))


def _playing(board: Board, number: int) -> Playing:
    playing = board.occurrences[number]
    assert isinstance(playing, Playing)
    return playing


class ChooseHostFirst(Decision, frozen=True):
    """Where the price hangs on it. Otherwise the host is chosen as the card enters play."""

    playing: int
    host: int = NOBODY

    def ask(self, board: Board) -> Ask | None:
        it = _playing(board, self.playing)
        piece = board.pieces[it.target]
        if self.host != NOBODY:
            it.host = self.host
            return None
        options = [
            on_card("choose", host.id, CHOOSE, replace(self, host=host.id))
            for host in hosts_for(board, piece, self.seat) or ()
            if permissions.is_affordable(board, replace(it, host=host.id, id=NOBODY))
        ]
        return Ask(board.wording(WHICH_HOST, card=piece), options, piece.id, cancellable=True)


class ResolveEvent(SeatTask, frozen=True):
    playing: int
    ability: Ability

    def run(self, board: Board) -> None:
        it = _playing(board, self.playing)
        scene = using.scene_of(board, UseAbility(self.seat, it.target, self.ability, it.trigger))
        payment = payment_of(board, it.payment)
        payment.keywords += it.keywords
        credit(scene, payment, it.amount)
        using.is_set_off(scene, self.ability)
        using.begin(scene, self.ability)


class ChooseController(Decision, frozen=True):
    card: int
    host: int

    def ask(self, board: Board) -> Ask:
        piece = board.pieces[self.card]
        seats = permissions.recipients(board, piece, self.seat)
        options = [
            on_card(
                "choose", board.identity(seat).id, CHOOSE, EnterPlayed(seat, piece.id, self.host)
            )
            for seat in (seats[:1] if attaching_rule(board, piece) else seats)
        ]
        return Ask(board.wording(WHOSE, card=piece), options, piece.id, cancellable=True)


class EnterPlayed(SeatTask, frozen=True):
    card: int
    host: int

    def run(self, board: Board) -> None:
        board.cause(Entering(seat=self.seat, target=self.card, host=self.host, played=True))


class PutAway(Task, frozen=True):
    """Discard a played card that nothing has sent elsewhere."""

    card: int

    def run(self, board: Board) -> None:
        if (piece := board.pieces[self.card]).zone == "resolving":
            moving.discard(board, piece, quietly=True)
