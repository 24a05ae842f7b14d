"""Paying: the player taps cards in hand and resource abilities until the cost is met."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import abilities, piles, script_runner, triggers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import fits, printed
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import RESOURCES, X
from rules.marvel_champions.text.script import Ability, Step

RESOURCE_NAMES = {term.key: term.label for term in RESOURCES}

PAY = Text(
    "Pay for {card}: {paid} of {cost}{needs}.", "为{card}支付费用：已付 {paid}/{cost}{needs}。"
)
NEEDS = Text(", including {icons}", "，须包含{icons}")
PAY_WITH = Text("Pay {icons}", "支付{icons}")
ENOUGH = Text("That is all", "支付完毕")
ASK_NEXT = Text("Ask the next hero to help", "请下一位英雄协助支付")
GIVE_UP = Text("Do not play it", "放弃打出")
PAYS = Text("pays with {cards}.", "用{cards}支付。")


class Source(NamedTuple):
    piece: Piece
    icons: tuple[str, ...]
    ability: int = NOBODY  # its index; a card in hand is simply discarded


def discounts(board: Board, piece: Piece, seat: int) -> list[Step]:
    frame = Frame(seat, piece.id)
    return [
        step
        for step in board.state.players[seat].discounts
        if all(aim.target and fits(board, piece, aim.target, frame) for aim in step.steps)
    ]


def use_discounts(board: Board, piece: Piece, seat: int) -> None:
    """Every player holds a copy of a discount that is for whoever plays next."""
    for step in discounts(board, piece, seat):
        for holder, player in enumerate(board.state.players):
            if (holder == seat or step.words) and step in player.discounts:
                player.discounts.remove(step)


def cost_of(board: Board, piece: Piece, seat: int) -> int:
    definition = board.definition(piece)
    cost = definition.number("cost") * (board.heroes if definition.data.get("cost_per_hero") else 1)
    return max(0, cost - sum(step.amount.n for step in discounts(board, piece, seat)))


def limit_key(board: Board, piece: Piece, index: int, ability: Ability, it: int = NOBODY) -> str:
    """What `piece.used` holds once an ability with a limit is spent."""
    aspect = (
        board.definition(board.pieces[it]).faction if ability.per_aspect and it != NOBODY else ""
    )
    return f"{piece.face}.{index}{aspect}"


def _can_generate(board: Board, piece: Piece, index: int, ability: Ability) -> bool:
    for cost in ability.costs:
        if cost.op == "exhaust" and piece.exhausted:
            return False
        if cost.op == "remove_counter" and piece.counters.get(cost.words[0], 0) < cost.amount.n:
            return False
    is_spent = limit_key(board, piece, index, ability) in piece.used
    return triggers.in_form(board, ability, piece.seat) and not is_spent


def sources(board: Board, seat: int, bought: Piece | None) -> list[Source]:
    """All that this player could pay with. `bought` is the card paid for, if it is a card."""
    frame = Frame(seat)
    found = []
    for piece in board.cards("hand", seat):
        definition = board.definition(piece)
        doubles = definition.script.doubles_for
        twice = bool(doubles and bought and fits(board, bought, doubles, frame))
        if definition.resources and piece is not bought:
            found.append(Source(piece, definition.resources * (1 + twice)))
    for piece in board.in_play():
        for index, ability in enumerate(board.script(piece).abilities):
            if ability.timing != "resource" or triggers.controller(board, piece) != seat:
                continue
            only, icons = ability.effects[0].target, ability.effects[0].words
            suits = not only or (bought and fits(board, bought, only, frame))
            if suits and _can_generate(board, piece, index, ability):
                found.append(Source(piece, icons, index))
                break
    return found


def _covers(chosen: list[Source], cost: int, needs: tuple[str, ...]) -> bool:
    """Wild stands in for any type, but nothing stands in for wild."""
    icons = Counter(icon for source in chosen for icon in source.icons)
    missing = Counter(needs) - icons
    spare_wilds = icons["wild"] - needs.count("wild")
    return icons.total() >= cost and spare_wilds >= missing.total()


def _helpers(board: Board, seat: int, bought: Piece | None) -> list[int]:
    return board.seats(seat)[1:] if bought and printed(board, bought, "alliance") else []


def can_pay(
    board: Board, seat: int, cost: int, needs: tuple[str, ...], bought: Piece | None = None
) -> bool:
    if any(board.pile("hand", helper) for helper in _helpers(board, seat, bought)):
        return True  # what the others hold is their secret until they are asked
    return (not cost and not needs) or _covers(sources(board, seat, bought), cost, needs)


class Pay(Decision, frozen=True):
    """Collects a payment and only then goes on. Nothing is spent until the sum is complete."""

    card: int
    cost: int
    needs: tuple[str, ...]  # types of resource
    after: "abilities.PlayCard | script_runner.Run"
    tapped: tuple[int, ...] = ()
    settled: bool = False  # the player has said that an X is high enough

    def ask(self, board: Board) -> Ask | None:
        piece, buyer = board.pieces[self.card], self.after.seat
        bought = piece if isinstance(self.after, abilities.PlayCard) else None
        payers = [buyer, *_helpers(board, buyer, bought)]
        available = {seat: sources(board, seat, bought) for seat in payers}
        chosen = [s for seat in payers for s in available[seat] if s.piece.id in self.tapped]
        is_open = (
            not self.settled
            and bought is not None
            and board.definition(piece).stats.get("cost") == X
        )
        covered = _covers(chosen, self.cost, self.needs)
        if covered and not is_open:
            _spend(board, chosen, buyer)
            board.then(self.after)
            return None
        options = [
            on_card(
                "pay",
                source.piece.id,
                PAY_WITH.format(icons=_named(source.icons)),
                replace(self, tapped=(*self.tapped, source.piece.id)),
            )
            for source in available.get(self.seat, ())
            if source.piece.id not in self.tapped
        ]
        if covered:
            options.append(ending("done", ENOUGH, replace(self, settled=True)))
        elif self.seat in payers[:-1]:
            helper = payers[payers.index(self.seat) + 1]
            options.append(ending("ask", ASK_NEXT, replace(self, seat=helper)))
        elif payers[1:]:
            options.append(ending("decline", GIVE_UP))
        text = board.words(
            PAY,
            card=piece,
            paid=sum(len(source.icons) for source in chosen),
            cost=X if is_open else self.cost,
            needs=NEEDS.format(icons=_named(self.needs)) if self.needs else "",
        )
        own = [card for card in self.tapped if board.pieces[card].seat == self.seat]
        helps = self.seat != buyer  # to skip a helper would show that they hold no resources
        return Ask(text, options, piece.id, picked=own, cancellable=not helps, pauses=helps)


def _named(icons: tuple[str, ...]) -> Text:
    return listed(RESOURCE_NAMES.get(icon, icon) for icon in icons)


def _spend(board: Board, chosen: list[Source], seat: int) -> None:
    board.state.paid = tuple(icon for source in chosen for icon in source.icons)
    if chosen:
        names = listed(mention(board.shown_code(source.piece)) for source in chosen)
        board.say(PAYS, seat, "play", cards=names)
    for piece, _, index in chosen:
        if index == NOBODY:
            piles.discard(board, piece, quietly=True)
        else:
            ability = board.script(piece).abilities[index]
            board.then(abilities.Use(piece.seat, piece.id, ability, index))
