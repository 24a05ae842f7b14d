"""What a seat knows, and dealing afresh all that it does not."""

from collections import defaultdict
from random import Random
from typing import TYPE_CHECKING

from rules.core.effects.board import FACE_DOWN, NOBODY
from rules.core.views import REFEREE

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch


def knows(match: "EffectMatch", seat: int, card: int) -> bool:
    if seat == REFEREE:
        return True
    board = match.board
    sight = match.ZONES[board.place[card]].sight
    if sight == "all" and not board.flags[card] & FACE_DOWN:
        return True
    if seat < 0 or sight == "none":
        return False
    return board.owner[card] == seat or bool(board.seen.get(card, 0) >> seat & 1)


def stir(match: "EffectMatch") -> None:
    """Deal out each hidden pile's ids again, leaving its cards in their order.

    Otherwise an id that was seen face-up would give its card away when it is laid face-down.
    """
    board = match.board
    for name, zone in match.ZONES.items():
        for pile in board.zones[name] if zone.sight != "all" else ():
            codes = [board.codes[card] for card in pile]
            match.shuffle(pile)
            match.rename(pile, codes)


def redeal(match: "EffectMatch", seat: int, rng: Random) -> None:
    """Everything is sorted before it is shuffled, so the old arrangement leaves no trace."""
    board = match.board
    in_sight: set[int] = set()
    if match.outcome is None:
        if match.question.seat == seat:
            in_sight.update(match.question.reveals(match))
        elif match.question.half_chosen:
            match.agenda.pop()
        else:
            match.agenda[-1] = match.question.without_secrets()
    groups = defaultdict(list)
    for card in range(len(board.codes)):
        if card not in in_sight and not knows(match, seat, card):
            groups[match.kind_of_pile(card)].append(card)
    for cards in groups.values():
        _redeal_group(match, cards, rng)
    for name, zone in match.ZONES.items():
        for pile in board.zones[name]:
            if zone.sight == "none" and in_sight.intersection(pile):
                pile.sort()
                rng.shuffle(pile)
    board.seed = rng.getrandbits(63)
    if match.outcome is None:
        if match.question.offer(match):
            match.resume()
        else:
            match.advance()


def _redeal_group(match: "EffectMatch", cards: list[int], rng: Random) -> None:
    board = match.board
    codes = sorted(board.codes[card] for card in cards)
    rng.shuffle(codes)
    loose = []
    for card in cards:
        if match.ZONES[board.place[card]].in_play:
            kinds = match.ZONES[board.place[card]].kinds
            fitting = (n for n, code in enumerate(codes) if match.design(code).kind in kinds)
            match.rename([card], [codes.pop(next(fitting, 0))])
        else:
            loose.append(card)
    rng.shuffle(codes)
    match.rename(loose, codes)
    # No id in a hand or a deck is visible, so which id lies where is dealt afresh too.
    unseen = set(loose)
    rng.shuffle(loose)
    for name in match.ZONES:
        piles = board.zones[name]
        for owner, pile in enumerate(piles, NOBODY if len(piles) == 1 else 0):
            for index, card in enumerate(pile):
                if card in unseen:
                    pile[index] = new = loose.pop()
                    board.place[new] = name
                    board.owner[new] = owner
