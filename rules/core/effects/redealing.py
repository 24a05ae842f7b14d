"""Dealing afresh all that one seat does not know."""

from collections import defaultdict
from random import Random
from typing import TYPE_CHECKING

from rules.core.effects.state import NOBODY
from rules.core.effects.views import knows

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


def reshuffle_ids(match: "EffectMatch") -> None:
    """Deal out each hidden pile's ids again, leaving its cards in their order.

    Otherwise an id that was seen face-up would give its card away when it is laid face-down.
    """
    state = match.state
    for name, zone in match.ZONES.items():
        for pile in state.zones[name] if zone.sight != "all" else ():
            codes, before = [state.codes[card] for card in pile], pile[:]
            match.shuffle(pile)
            successor = dict(zip(before, pile, strict=True))
            state.remembered = tuple(successor.get(card, card) for card in state.remembered)
            match.rename(pile, codes)


def redeal(match: "EffectMatch", seat: int, rng: Random, remembering: bool = False) -> None:
    """Everything is sorted before it is shuffled, so the old arrangement leaves no trace."""
    state = match.state
    if not remembering:
        state.remembered = ()
    in_sight = set(state.remembered)
    if match.outcome is None:
        match.agenda[:-1] = [task.without_secrets() for task in match.agenda[:-1]]
        if match.question.seat == seat:
            in_sight.update(match.question.reveals(match))
        elif match.question.half_chosen:
            match.agenda.pop()
        else:
            match.agenda[-1] = match.question.without_secrets()
    groups = defaultdict(list)
    for card in range(len(state.codes)):
        if card not in in_sight and not knows(match, seat, card):
            groups[match.kind_of_pile(card)].append(card)
    for cards in groups.values():
        _redeal_group(match, cards, rng)
    for name, zone in match.ZONES.items():
        for pile in state.zones[name]:
            if zone.sight == "none" and in_sight.intersection(pile):
                pile.sort()
                rng.shuffle(pile)
    state.seed = rng.getrandbits(63)
    if match.outcome is None:
        if match.question.offer(match):
            match.resume()
        else:
            match.advance()


def _redeal_group(match: "EffectMatch", cards: list[int], rng: Random) -> None:
    state = match.state
    codes = sorted(state.codes[card] for card in cards)
    rng.shuffle(codes)
    loose = []
    for card in cards:
        if match.ZONES[state.place[card]].in_play:
            kinds = match.ZONES[state.place[card]].kinds
            fitting = (n for n, code in enumerate(codes) if match.catalogue[code].kind in kinds)
            match.rename([card], [codes.pop(next(fitting, 0))])
        else:
            loose.append(card)
    rng.shuffle(codes)
    match.rename(loose, codes)
    # No id in a hand or a deck is visible, so which id lies where is dealt afresh too.
    unseen = set(loose)
    rng.shuffle(loose)
    for name in match.ZONES:
        piles = state.zones[name]
        for owner, pile in enumerate(piles, NOBODY if len(piles) == 1 else 0):
            for index, card in enumerate(pile):
                if card in unseen:
                    pile[index] = new = loose.pop()
                    state.place[new] = name
                    state.owner[new] = owner
