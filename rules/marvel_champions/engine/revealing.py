"""Revealing an encounter card."""

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import (
    abilities,
    activations,
    entering,
    harm,
    piles,
    script_runner,
    triggers,
    zones,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Pause, ending
from rules.marvel_champions.engine.queries import double_of, has_trait, printed
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import GO_ON
from rules.marvel_champions.text import manual_parts
from rules.marvel_champions.text.script import BY_HAND, Step

REVEALS = Text("reveals {card}.", "揭示{card}。")
REVEALING = Text("You reveal {card}. The table carries it out.", "你揭示了{card}，将自动结算。")
REVEALING_BY_HAND = Text(
    "You reveal {card}. Left to you: {parts}.", "你揭示了{card}。需手动执行：{parts}。"
)
DOUBLE = Text(
    "{card} is unique and already in play, so another card is dealt.",
    "{card}是独有牌且已在场上，改发另一张遭遇牌。",
)


class Reveal(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        piles.move(board, piece, "resolving")
        piece.seat = self.seat
        board.say(REVEALS, self.seat, card=piece)
        triggers.fire(board, ("revealing",), piece, self.seat, asked=self.seat)
        board.then(ShowEncounter(self.seat, card=self.card), ResolveReveal(self.seat, self.card))
        board.then(harm.ClearAway(piece.id), FollowSurge(self.seat))


class ShowEncounter(Pause, frozen=True, kw_only=True):
    """A pause to read an encounter card, and to cancel it."""

    card: int

    def ask(self, board: Board) -> Ask | None:
        piece = board.pieces[self.card]
        if piece.zone != "resolving" or board.state.phase == "setup":
            return None
        definition = board.definition(piece)
        text = REVEALING_BY_HAND if definition.by_hand else REVEALING
        timed = abilities.timed_options(board, self.seat, "revealing", piece.id)
        options = abilities.reactions(board, self, timed)
        words = board.words(text, card=piece, parts=manual_parts(definition.script))
        return Ask(words, [*options, ending("go", GO_ON)], piece.id, pauses=True)


class ResolveReveal(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece, seat = board.pieces[self.card], self.seat
        definition = board.definition(piece)
        if piece.zone != "resolving":
            return
        if double_of(board, piece):
            board.say(DOUBLE, card=piece)
            piles.surge(board, seat)
            return
        if definition.kind == terms.OBLIGATION:
            seat = _obliged(board, piece, seat)
        if definition.kind not in (terms.TREACHERY, terms.EVENT):
            board.then(entering.Enter(seat, piece.id))
        if not piece.cancelled:  # Incite and Surge count as When Revealed text
            board.then(WhenRevealed(seat, piece.id))
        board.then(MinionArrives(piece.id))


def _obliged(board: Board, piece: Piece, revealer: int) -> int:
    names = set(board.script(piece).details.get("give_to", ()))
    group = board.definition(piece).group
    for seat in board.seats():
        if names & board.names_of(seat) or group == board.definition(board.identity(seat)).group:
            return seat
    return revealer


class WhenRevealed(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        definition = board.definition(piece)
        harm.add_threat(board, board.first_in("main_scheme"), printed(board, piece, "incite"))
        triggers.resolve(board, piece, "revealed", self.seat)
        is_adrift = definition.kind == terms.ATTACHMENT and not definition.script.hosts
        applies_now = is_adrift or definition.kind in (terms.TREACHERY, terms.OBLIGATION)
        steps = [BY_HAND] if applies_now and definition.script.unread else []
        steps += [Step("surge")] * printed(board, piece, "surge")
        board.then(script_runner.Run(self.seat, self.card, steps=tuple(steps)))


class FollowSurge(SeatTask, frozen=True):
    """Reveal the card that a Surge dealt, now that the one before it is finished."""

    def run(self, board: Board) -> None:
        player, dealt = board.state.players[self.seat], board.pile("dealt", self.seat)
        if player.surging:
            card = player.surging.pop(0)
            board.then(Reveal(self.seat, card) if card in dealt else self)


class MinionArrives(Task, frozen=True):
    """Quickstrike and Teamwork, which wait until the minion's When Revealed text is done."""

    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        if zones.name_of(piece.zone) != "minions":
            return
        if printed(board, piece, "quickstrike") and board.is_hero(piece.seat):
            board.then(activations.Activate(piece.seat, piece.id, "attack"))
        others = [p for p in board.in_play() if p is not piece and board.kind(p) == terms.MINION]
        for trait in board.script(piece).details.get("teamwork", ()):
            if any(has_trait(board, other, trait) for other in others):
                board.then(activations.Activate(piece.seat, piece.id))
