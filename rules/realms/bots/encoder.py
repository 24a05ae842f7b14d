"""What the learned bots are told of Realms."""

from typing import Any, Final

from rules.core.effects.encoding import EffectEncoder, Numbers
from rules.core.effects.state import ATTACHED, ATTACKED, HAND, NOBODY, TURNED
from rules.core.learning.features import at_least
from rules.core.wording import Text
from rules.realms.engine import mana
from rules.realms.engine.actions import price_of_move
from rules.realms.engine.combat import ChooseVictim
from rules.realms.engine.match import RealmsMatch
from rules.realms.engine.zones import ARTIFACTS, HEROES, LIBRARY, TRAPS
from rules.realms.terms import HERO, MANA

STAT: Final = 4  # what counts as 1
LIFE: Final = 15
PAID_FOR: Final = ("summon", "cast", "equip", "place", "lay", "ability")

MORE_LIFE = Text("you more Life", "让你保有更多生命")
LESS_LIFE = Text("your opponent less Life", "让对手的生命更少")
STRONGER_HEROES = Text("you stronger Heroes in play", "让你场上的英雄更强")
WEAKER_HEROES = Text("your opponent weaker Heroes in play", "让对手场上的英雄更弱")
MORE_DEFENDERS = Text("you more defenders", "让你有更多英雄防御")
MORE_MANA = Text("you more Mana in play", "让你场上的法力更多")
MORE_CARDS = Text("you more cards in hand", "让你保有更多手牌")


class RealmsEncoder(EffectEncoder[RealmsMatch]):
    MATCH = RealmsMatch
    QUESTIONS = ("Act", "ChooseVictim", "ChooseBearer")
    VERBS = (*PAID_FOR, "set", "switch", "attack", "target", "next", "end")

    def table(self, match: RealmsMatch, seat: int) -> tuple[Numbers, list[list[int]]]:
        state, zones, foe = match.state, match.state.zones, 1 - seat
        purse = mana.purse(match, seat)
        hand = [match.definitions[card] for card in zones[HAND][seat]]
        payable = [c for c in hand if c.kind != MANA and mana.affords(purse, c.price)]
        numbers = (
            *at_least(state.counters[state.active]["moves"], 1, 2, 3, 4),
            *(
                sum(purse.values()) / 3,
                len(payable) / 2,
                sum([c.kind == HERO for c in payable]) / 2,
            ),
            *[sum([card.kind == kind for card in hand]) / 2 for kind in (MANA, HERO)],
            *_side(match, seat),
            *_side(match, foe),
        )
        piles = [
            pile
            for side in (seat, foe)
            for pile in (zones[HEROES][side], zones[ARTIFACTS][side] + zones[ATTACHED][side])
        ]
        return numbers, [*piles, zones[TRAPS][seat], zones[TRAPS][foe] + zones[HAND][foe]]

    def deed(self, match: RealmsMatch, move: Any, card: int) -> Numbers:
        question, state = match.question, match.state
        seat, (attack, defense) = question.seat, _stats(match, card)
        is_aiming = isinstance(question, ChooseVictim)
        rivals = (
            [question.hero] if isinstance(question, ChooseVictim) else state.zones[HEROES][1 - seat]
        )
        others = [_stats(match, rival) for rival in rivals] if attack or defense else []
        price = price_of_move(match, move) if move[0] in PAID_FOR else ()
        return (
            *(attack / STAT, defense / STAT, move[-1] == "defending", is_aiming and card == NOBODY),
            sum([attack > theirs for _, theirs in others]) / 2,
            sum([theirs > defense for theirs, _ in others]) / 2,
            card != NOBODY and state.flags[card] & ATTACKED > 0,
            sum([count for _, count in price]) / 3,
            *_mana_gain(match, seat, card),
        )

    def assets(self, match: RealmsMatch, seat: int) -> dict[Text, float]:
        zones, counters = match.state.zones, match.state.counters
        ours, theirs = (
            sum(sum(_stats(match, hero)) for hero in zones[HEROES][side]) / STAT
            for side in (seat, 1 - seat)
        )
        return {
            MORE_LIFE: counters[seat]["life"] / 2,
            LESS_LIFE: -counters[1 - seat]["life"] / 2,
            STRONGER_HEROES: ours,
            WEAKER_HEROES: -theirs,
            MORE_DEFENDERS: len(match.defenders(seat)),
            MORE_MANA: len(zones[MANA][seat]),
            MORE_CARDS: len(zones[HAND][seat]) / 2,
        }


def _stats(match: RealmsMatch, card: int) -> tuple[int, int]:
    if card == NOBODY or not match.has_values(card):
        return 0, 0
    return match.value(card, "attack"), match.value(card, "defense")


def _side(match: RealmsMatch, side: int) -> Numbers:
    state, zones = match.state, match.state.zones
    heroes = [(*_stats(match, hero), state.flags[hero]) for hero in zones[HEROES][side]]
    attacks = sorted([attack for attack, _, _ in heroes], reverse=True)
    ready = [attack for attack, _, flags in heroes if not flags & (TURNED | ATTACKED)]
    walls = [defense for _, defense, flags in heroes if flags & TURNED]
    life, target = state.counters[side]["life"], max(state.counters[1 - side]["life"], 1)
    return (
        *(life / LIFE, *at_least(life, 4, 8, 13), len(zones[HAND][side]) / 4, len(heroes) / 3),
        *[attack / STAT for attack in (*attacks, 0, 0, 0)[:3]],
        *(sum([defense for _, defense, _ in heroes]) / STAT / 3, len(ready) / 2),
        *(sum(ready) / STAT / 2, min(sum(ready) / target, 2), min(sum(attacks[:3]) / target, 2)),
        *(len(walls) / 2, bool(walls), max(walls, default=0) / STAT, min(walls, default=0) / STAT),
        max([attack for attack, _, flags in heroes if flags & TURNED], default=0) / STAT,
        *(len(zones[MANA][side]) / 4, *at_least(len(zones[MANA][side]), 2, 3, 4, 5)),
        *(len(zones[TRAPS][side]) / 2, min(len(zones[LIBRARY][side]), 20) / 10),
    )


def _mana_gain(match: RealmsMatch, seat: int, card: int) -> Numbers:
    """How many cards of the hand one more of this Mana would help pay for, and would let play."""
    if card == NOBODY or match.definitions[card].kind != MANA:
        return 0, 0
    faction, purse = match.definitions[card].faction, mana.purse(match, seat)
    richer = purse | {faction: purse.get(faction, 0) + 1}
    prices = [match.definitions[held].price for held in match.state.zones[HAND][seat]]
    short = [price for price in prices if dict(price).get(faction, 0) > purse.get(faction, 0)]
    return len(short) / 2, sum([mana.affords(richer, price) for price in short]) / 2
