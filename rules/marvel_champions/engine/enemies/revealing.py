"""Revealing an encounter card, with its incite and its surge."""

from functools import partial
from typing import Final, cast

from rules.core.agenda import Task
from rules.core.wording import Text, listed
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import resolve_text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.decisions import Ask, Pause, ending
from rules.marvel_champions.engine.enemies.engaging import MinionArrives
from rules.marvel_champions.engine.enemies.personal import obliged_player
from rules.marvel_champions.engine.handlers import (
    before_window,
    can_happen,
    enforces,
    follows,
    happens,
)
from rules.marvel_champions.engine.occurrences.enemies import (
    Dealing,
    Engaging,
    Revealing,
    Surging,
)
from rules.marvel_champions.engine.occurrences.harm import ThreatPlacing
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.control import foe_of
from rules.marvel_champions.engine.piles.entering import is_kept_out
from rules.marvel_champions.engine.playing.holdings import is_about_itself, own_rules
from rules.marvel_champions.engine.playing.offers import reactions
from rules.marvel_champions.engine.scenarios.several import encounter_schemes
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import GO_ON
from rules.marvel_champions.tree.enemies.encounters import (
    CannotBeCancelled,
    RepeatWhenRevealed,
    Uncancellable,
)
from rules.marvel_champions.tree.script import TIMINGS

NEVER_IN_PLAY: Final = (terms.TREACHERY, terms.EVENT, terms.RESOURCE)

REVEALS = Text("reveals {card}.", "揭示{card}。")
REVEALING = Text("You reveal {card}. The table carries it out.", "你揭示了{card}，将自动结算。")
REVEALING_BY_HAND = Text(
    "You reveal {card}. Left to you: {parts}.", "你揭示了{card}。需手动执行：{parts}。"
)
DOUBLE = Text(
    "{card} is unique and already in play, so another card is dealt.",
    "{card}是独有牌且已在场上，改发另一张遭遇牌。",
)
NOBODYS = Text(
    "{card} is for a player who is not in the game, so another card is dealt.",
    "{card}所属的玩家不在对局中，改发另一张遭遇牌。",
)
SURGES = Text("{card} surges.", "{card}触发涌现。")


def _revealing(board: Board, number: int) -> Revealing:
    return cast(Revealing, board.occurrences[number])


@can_happen(Revealing)
def can_be_revealed(board: Board, it: Revealing) -> bool:
    zone = zones.name_of(board.pieces[it.target].zone)
    it.origin = it.origin or zone
    return it.stage == "when" or (zone == it.origin and not board.is_out(it.seat))


@before_window(Revealing)
def turn_up(board: Board, it: Revealing, window: str) -> None:
    """Those who interrupt the revealing have seen the card."""
    if window == "when":
        piece = board.pieces[it.target]
        if piece.down or not board.is_in_play(piece):
            piece.acts_as = ""
            moving.move(board, piece, "resolving")
            piece.seat = it.seat
        board.say(REVEALS, it.seat, card=piece)
        # Beneath all that the revealing goes on to plan, in case an interrupt replaces it.
        board.agenda.append(ClearRevealed(piece.id))


@happens(Revealing)
def reveal(board: Board, it: Revealing) -> None:
    piece = board.pieces[it.target]
    if piece.zone == piece.home and cannot_be_cancelled(board, piece):
        moving.move(board, piece, "resolving")  # to be discarded would cancel it after all
        piece.seat = it.seat
    if not it.all_cancelled and (piece.zone == "resolving" or board.is_in_play(piece)):
        if board.state.phase != "setup":
            board.then(ShowEncounter(it.seat, card=it.target))
        board.then(PlaceRevealed(it.id))
    board.then(ClearRevealed(it.target))


@enforces(CannotBeCancelled)
def cannot_be_cancelled(board: Board, piece: Piece) -> bool:
    """Wherever the card is."""
    if Uncancellable in board.definition(piece).node_kinds:
        return True
    own = own_rules(board, piece, piece.seat, CannotBeCancelled)
    rules = (*in_force(board, CannotBeCancelled), *(e for e in own if is_about_itself(e[1].target)))
    return any(scene.fits(rule.target, piece.id) for scene, rule in rules)


class ShowEncounter(Pause, frozen=True, kw_only=True):
    """A pause to read an encounter card."""

    card: int

    def ask(self, board: Board) -> Ask | None:
        piece = board.pieces[self.card]
        if piece.zone != "resolving":
            return None
        text = partial(_shown, board, piece)
        return Ask(text, [*reactions(board, self), ending("go", GO_ON)], piece.id, pauses=True)


def _shown(board: Board, piece: Piece) -> Text:
    unread = dict.fromkeys(each.timing for each in board.script(piece).abilities if each.by_hand)
    parts = listed([TIMINGS[timing] for timing in unread])
    return board.words(REVEALING_BY_HAND if unread else REVEALING, card=piece, parts=parts)


class PlaceRevealed(Task, frozen=True):
    revealing: int

    def run(self, board: Board) -> None:
        it = _revealing(board, self.revealing)
        piece = board.pieces[it.target]
        kind = board.kind(piece)
        if piece.zone == "resolving":
            if is_kept_out(board, piece):
                board.say(DOUBLE, card=piece)
                _deal_next(board, it)
                return
            if kind == terms.OBLIGATION:
                if (seat := obliged_player(board, piece, it.seat)) is None:
                    board.say(NOBODYS, card=piece)
                    moving.move(board, piece, "removed")
                    _deal_next(board, it)
                    return
                it.seat = piece.seat = seat
            if kind not in NEVER_IN_PLAY:
                board.cause(Entering(seat=it.seat, target=piece.id))
        elif not board.is_in_play(piece):
            return  # a free move has taken it away
        elif kind == terms.MINION:
            board.cause(Engaging(seat=foe_of(board, piece, it.seat), target=piece.id))
        board.then(WhenRevealed(it.id), Surge(it.id))
        if kind == terms.MINION:
            board.then(MinionArrives(piece.id))


class WhenRevealed(Task, frozen=True):
    revealing: int

    def run(self, board: Board) -> None:
        it = _revealing(board, self.revealing)
        piece = board.pieces[it.target]
        if it.text_cancelled:
            return
        it.surges |= bool(keyword(board, piece, "surge"))
        for _ in range(1 + _repeats(board, it.seat)):
            incite(board, it, keyword(board, piece, "incite"))
            resolve_text(board, piece, "revealed", it.seat, it.id)


@enforces(RepeatWhenRevealed)
def _repeats(board: Board, seat: int) -> int:
    rules = in_force(board, RepeatWhenRevealed)
    return sum(scene.number(it.times) for scene, it in rules if scene.fits_player(it.player, seat))


def incite(board: Board, it: Revealing, amount: int) -> None:
    for scheme in encounter_schemes(board, it.seat) if amount else ():
        card = it.target
        board.cause(
            ThreatPlacing(seat=it.seat, source=card, card=card, target=scheme.id, amount=amount)
        )


class Surge(Task, frozen=True):
    revealing: int

    def run(self, board: Board) -> None:
        it = _revealing(board, self.revealing)
        if it.surges and not it.text_cancelled:
            board.cause(Surging(seat=it.seat, target=it.target))


@happens(Surging)
def surge(board: Board, it: Surging) -> None:
    board.say(SURGES, card=board.pieces[it.target])
    _deal_next(board, _revealing(board, it.within))


def _deal_next(board: Board, it: Revealing) -> None:
    it.next_dealing = board.cause(Dealing(seat=it.seat)).id


class ClearRevealed(Task, frozen=True):
    """Discard a card that has finished resolving, unless it has gone elsewhere."""

    card: int

    def run(self, board: Board) -> None:
        if board.pieces[self.card].zone == "resolving":
            moving.discard(board, board.pieces[self.card], quietly=True)


@follows(Revealing)
def reveal_next(board: Board, it: Revealing) -> None:
    """The card that a surge dealt does not wait its turn."""
    dealing = board.occurrences.get(it.next_dealing)
    if dealing and dealing.target in board.pile("dealt", it.seat):
        board.cause(Revealing(seat=it.seat, target=dealing.target))
