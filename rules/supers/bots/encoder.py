"""What the learned bots are told of Supers."""

from typing import Any, Final

from rules.core.effects.encoding import EffectEncoder, Numbers
from rules.core.effects.redealing import knows
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY
from rules.core.learning.features import at_least
from rules.core.wording import Text
from rules.supers.engine.combat import ChooseDefense, is_joined
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import ACTION, DECK, DEFENSES, DELAYED
from rules.supers.terms import BATTLEGROUND, CHAMPION, EDGE, SUPER

POWER: Final = 5  # what counts as 1

MORE_DEFENSES = Text("you more defenses", "让你保有更多防御")
FEWER_DEFENSES = Text("your opponents fewer defenses", "让对手的防御更少")
MORE_CARDS = Text("you more cards in hand", "让你保有更多手牌")
FEWER_CARDS = Text("your opponents fewer cards in hand", "让对手的手牌更少")
STRONGER_HAND = Text("you a stronger hand", "让你的手牌更强")


class SupersEncoder(EffectEncoder[SupersMatch]):
    MATCH = SupersMatch
    QUESTIONS = ("PlaceDefenses", "PickChampion", "Act", "ChooseDefense", "Instants")
    VERBS = ("defend", "champion", "attack", "target", "use", "flip", "instant", "pass", "end")

    def table(self, match: SupersMatch, seat: int) -> tuple[Numbers, list[list[int]]]:
        state, zones = match.state, match.state.zones
        rivals = [other for other in match.seats_from(seat) if other != seat] or [seat]
        rival = min(rivals, key=lambda other: len(zones[DEFENSES][other]))
        if seat == state.besieged or state.besieged in rivals:
            rival = state.active if seat == state.besieged else state.besieged
        hand = [match.definitions[card] for card in zones[HAND][seat]]
        powers = sorted([c.stats.get("power", 0) for c in hand if c.kind == SUPER], reverse=True)
        counters = state.counters[state.active]
        numbers = (
            *(seat in state.out, *at_least(len(rivals), 2, 3, 4)),
            sum([len(zones[DEFENSES][other]) for other in rivals]) / len(rivals) / 3,
            *(counters["attacks"], counters["slow"], counters["attacked"]),
            min(len(state.pile(DECK, seat)), 40) / 20,
            *[power / POWER for power in (*powers, 0, 0, 0)[:3]],
            *(len(powers) / 3, sum([bool(card.fast) for card in hand]) / 2),
            *_side(match, seat, seat),
            *_side(match, seat, rival),
            *_combat(match, seat),
        )
        piles = [
            zones[zone][side]
            for side in (seat, rival)
            for zone in (DEFENSES, CHAMPION, BATTLEGROUND)
        ]
        acting = [zones[ACTION][side] + zones[DELAYED][side] for side in (seat, rival)]
        return numbers, [*piles, *acting, [state.defender], zones[HAND][rival]]

    def deed(self, match: SupersMatch, move: Any, card: int) -> Numbers:
        question, state = match.question, match.state
        seat, power = question.seat, _power(match, card)
        attacker = question.attacker if isinstance(question, ChooseDefense) else NOBODY
        targets = [move[1]] if attacker != NOBODY else match.targets(seat) * (move[0] == "attack")
        attack = (power if attacker == NOBODY else _power(match, attacker)) + state.counters[seat][
            EDGE
        ]
        leads = [attack - _power(match, each) for each in targets if knows(match, seat, each)]
        definition = match.definitions[card]
        return (
            *(power / POWER, attack / POWER * bool(targets), len(leads) < len(targets)),
            *(max(leads, default=0) / 3, max(leads, default=0) > 0),
            min([lead for lead in leads if lead > 0], default=0) / 3,
            attacker != NOBODY and state.place[attacker] == CHAMPION,
            min([len(state.zones[DEFENSES][state.owner[each]]) for each in targets], default=0) / 3,
            *[card != NOBODY and bool(skills) for skills in (definition.fast, definition.slow)],
        )

    def assets(self, match: SupersMatch, seat: int) -> dict[Text, float]:
        defenses, hands = (match.state.zones[zone] for zone in (DEFENSES, HAND))
        return {
            MORE_DEFENSES: 2 * len(defenses[seat]),
            FEWER_DEFENSES: 2 * (len(defenses[seat]) - sum(map(len, defenses))),
            MORE_CARDS: len(hands[seat]),
            FEWER_CARDS: len(hands[seat]) - sum(map(len, hands)),
            STRONGER_HAND: sum(_power(match, card) for card in hands[seat]) / POWER,
        }


def _power(match: SupersMatch, card: int) -> int:
    return match.value(card, "power") if card != NOBODY and match.has_values(card) else 0


def _side(match: SupersMatch, seat: int, side: int) -> Numbers:
    state = match.state
    walls, champions = state.zones[DEFENSES][side], state.zones[CHAMPION][side]
    known = [_power(match, card) for card in walls if knows(match, seat, card)]
    held = len(state.zones[HAND][side])
    return (
        *(len(walls) / 3, *at_least(len(walls), 1, 2, 3), held / 4, *at_least(held, 1, 2, 6)),
        sum([state.flags[card] & FACE_DOWN > 0 for card in walls]) / 3,
        *(min(known, default=0) / POWER, max(known, default=0) / POWER, sum(known) / POWER / 3),
        *(len(champions), sum([state.flags[card] & FACE_DOWN > 0 for card in champions])),
        sum([_power(match, card) for card in champions if knows(match, seat, card)]) / POWER,
        state.counters[side][EDGE] / 3,
    )


def _combat(match: SupersMatch, seat: int) -> Numbers:
    state = match.state
    if not is_joined(match) or not knows(match, seat, state.defender):
        return (0,) * 6
    sign = (seat == state.active) - (seat == state.besieged)
    lead = _power(match, state.attacker) - _power(match, state.defender)
    winning = sign if lead > 0 else -sign
    return (
        *(1, sign, winning, sign * max(-6, min(lead, 6)) / 3),
        *[winning * (state.place[card] == CHAMPION) for card in (state.attacker, state.defender)],
    )
