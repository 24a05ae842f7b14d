"""Boost cards: they are given, turned up one by one, resolved, counted and discarded."""

from typing import cast

from rules.core.agenda import Task
from rules.core.wording import Text, mention
from rules.marvel_champions.engine.abilities import resolve_text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import forbidden, icons, keyword
from rules.marvel_champions.engine.enemies.under_way import activation_at, is_still_on
from rules.marvel_champions.engine.handlers import (
    before_window,
    can_happen,
    enforces,
    follows,
    happens,
)
from rules.marvel_champions.engine.occurrences.enemies import (
    Activation,
    BoostCounting,
    BoostGiving,
    Boosting,
    BoostTurning,
)
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.enemies.boosts import MoreBoostIcons

BOOSTED = Text("{card} is given a face-down boost card.", "{card}获得一张背面朝上的增效牌。")
BOOST = Text("Boost: {card} adds {n}.", "增效：{card}增加{n}点。")
TURNED = Text("The boost card is {card}.", "增效牌是{card}。")


def face_down_boosts(board: Board, host: Piece) -> list[Piece]:
    return [piece for piece in board.on(host, "boosts") if piece.down]


@enforces(MoreBoostIcons)
def icons_of(board: Board, piece: Piece) -> int:
    rules = in_force(board, MoreBoostIcons)
    more = (scene.number(rule.amount) for scene, rule in rules if scene.fits(rule.target, piece.id))
    return board.printed(piece).number("boost") + sum(more)


def boost_icons(board: Board, turning: BoostTurning) -> int:
    """Its own text may have put the card into play, where its icons still count."""
    gained = turning.amount + activation_at(board, turning.activation).added_icons
    return icons_of(board, board.pieces[turning.target]) + icons(board, "amplify") + gained


def counted(board: Board, counting: int) -> int:
    it = cast(BoostCounting, board.occurrences[counting])
    return it.amount if it.recount == NOBODY else counted(board, it.recount)


def give_usual_boost(board: Board, it: Activation) -> None:
    enemy = board.pieces[it.source]
    if not it.unboosted and (enemy.zone == "villain" or keyword(board, enemy, "villainous")):
        board.cause(BoostGiving(seat=it.seat, host=enemy.id))


@can_happen(BoostGiving)
def can_be_given(board: Board, it: BoostGiving) -> bool:
    return board.is_in_play(board.pieces[it.host]) and not forbidden(board, it)


@happens(BoostGiving)
def give(board: Board, it: BoostGiving) -> None:
    card = moving.top(board, "encounter") if it.target == NOBODY else board.pieces[it.target]
    if card is None:
        it.cancelled = True
        return
    it.target = card.id
    board.say(BOOSTED, card=board.pieces[it.host])
    moving.move(board, card, "boosts", it.host, down=True)


class TurnBoosts(Task, frozen=True):
    activation: int
    done: tuple[int, ...] = ()

    def run(self, board: Board) -> None:
        it = activation_at(board, self.activation)
        waiting = face_down_boosts(board, board.pieces[it.source]) if is_still_on(board, it) else []
        for card in [each.id for each in waiting if each.id not in self.done][:1]:
            board.cause(BoostTurning(seat=it.seat, source=it.source, target=card, activation=it.id))
            board.then(TurnBoosts(it.id, (*self.done, card)))


@can_happen(BoostTurning)
def is_still_a_boost(board: Board, it: BoostTurning) -> bool:
    return board.pieces[it.target].zone == "boosts"


@before_window(BoostTurning)
def turn_up(board: Board, it: BoostTurning, window: str) -> None:
    """Those who interrupt the turning up have seen the card."""
    if window == "when":
        card, activation = board.pieces[it.target], activation_at(board, it.activation)
        card.down = board.state.nothing_revealed = False
        activation.boosts += (card.id,)
        it.icons_cancelled = it.text_cancelled = activation.ignores_boosts
        board.say(TURNED, card=card)


@follows(BoostTurning)
def go_on_to_resolve(board: Board, it: BoostTurning) -> None:
    if is_still_a_boost(board, it):
        seat = activation_at(board, it.activation).seat
        board.cause(Boosting(seat=seat, source=it.source, target=it.target, turning=it.id))


@happens(Boosting)
def resolve(board: Board, it: Boosting) -> None:
    if not turning_of(board, it).text_cancelled:
        resolve_text(board, board.pieces[it.target], "boost", it.seat, it.id)
    board.then(CountBoost(it.id))


def turning_of(board: Board, it: Boosting) -> BoostTurning:
    return cast(BoostTurning, board.occurrences[it.turning])


class CountBoost(Task, frozen=True):
    boosting: int

    def run(self, board: Board) -> None:
        it = cast(Boosting, board.occurrences[self.boosting])
        card, turning = board.pieces[it.target], turning_of(board, it)
        if turning.icons_cancelled:
            _clear_away(board, card)
            return
        add_icons(board, turning.activation, card, boost_icons(board, turning))


def add_icons(board: Board, activation: int, card: Piece, amount: int) -> None:
    seat = activation_at(board, activation).seat
    counting = board.cause(BoostCounting(seat=seat, target=card.id, amount=amount))
    board.then(AddBoost(activation, counting.id))


class AddBoost(Task, frozen=True):
    activation: int
    counting: int

    def run(self, board: Board) -> None:
        card = board.pieces[board.occurrences[self.counting].target]
        activation_at(board, self.activation).amount += (n := counted(board, self.counting))
        board.say(BOOST, card=mention(board.shown_code(card)), n=n)
        _clear_away(board, card)


def _clear_away(board: Board, card: Piece) -> None:
    if card.zone == "boosts" and not card.down:
        moving.discard(board, card, quietly=True)
