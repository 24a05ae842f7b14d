"""A sensible way to play Realms, from what the seat can see."""

from functools import cached_property
from typing import Any

from rules.core.bots.coach import Option
from rules.core.effects import tree
from rules.core.effects.advice import CARD, NOTHING_BETTER, WORTH_IT, Adviser, Rating
from rules.core.effects.questions import DONE
from rules.core.effects.running import Run
from rules.core.effects.selection import amount_of
from rules.core.effects.state import ATTACKED, BYPASSING, HAND, TURNED
from rules.core.wording import Text
from rules.realms.engine import mana
from rules.realms.engine.actions import ability_of, price_of_move
from rules.realms.engine.combat import ChooseVictim, can_reach_player
from rules.realms.engine.match import RealmsMatch
from rules.realms.engine.zones import ARTIFACTS, HEROES, LIBRARY, TRAPS
from rules.realms.terms import HERO, MANA

WINNING = 100.0
THIN_LIBRARY = 6

BUILDS_MANA = Text("{card} helps pay for the cards in your hand.", "{card}能帮你支付手中的牌。")
BUILDS_BOARD = Text(
    "{card} is the best card that you can pay for.", "{card}是你付得起的最好的一张牌。"
)
GOOD_ATTACK = Text("This attack gains more than it risks.", "这次攻击的收益大于风险。")
ON_GUARD = Text(
    "Defending, {card} keeps the next attack off you.", "{card}转为防御，能替你挡住下一轮攻击。"
)
TO_BATTLE = Text("Your remaining Moves are best spent attacking.", "剩余的行动最好用来攻击。")
BEST_BEARER = Text("{card} makes the most of it.", "{card}最能发挥它的作用。")


class RealmsAdviser(Adviser[RealmsMatch]):
    def known_worth(self, card: int) -> float:
        definition = self.match.definitions[card]
        if definition.kind == MANA:
            return 4.0 if self._wants(definition.faction) else 0.5
        if definition.kind == HERO:
            return (
                self.match.value(card, "attack") * 1.3 + definition.stats.get("defense", 0)
            ) / 1.6
        return CARD + 0.3 * sum(count for _, count in definition.price)

    def assets(self, seat: int) -> float:
        zones = self.state.zones
        heroes = sum(2 + self.known_worth(hero) for hero in zones[HEROES][seat])
        support = len(zones[MANA][seat]) + 2 * len(zones[TRAPS][seat] + zones[ARTIFACTS][seat])
        life = self.state.counters[seat]["life"]
        return (life + 1.5 * heroes + support + len(zones[HAND][seat])) / 25

    def draw_worth(self, seat: int, count: int) -> float:
        if len(self.state.zones[LIBRARY][seat]) - count < THIN_LIBRARY:
            return -CARD * count
        return super().draw_worth(seat, count)

    def benefit(self, step: tree.Act | tree.Change, card: int, run: Run) -> float:
        match, ours = self.match, self.state.owner[card] == self.seat
        if isinstance(step, tree.Change):
            attack = dict(step.stats).get("attack", 0) * amount_of(match, step.times, run.scope)
            matters = card in self._ready or step.lasts in ("round", "always")
            return 0 if step.becomes or not matters else 0.9 * attack
        if step.verb == "damage":
            kills = amount_of(match, step.amount, run.scope) > match.value(card, "defense")
            return -self.worth(card) - 1 if kills else -0.2
        if step.verb == "bypass":
            blocked = card in self._ready and not self.state.flags[card] & BYPASSING
            return match.value(card, "attack") if blocked and self._defenders else 0
        if step.verb == "ready":
            return match.value(card, "attack") if self.state.phase == "combat" else 0
        in_the_way = not ours and card in self._defenders and step.verb in ("switch", "advance")
        return -2.5 if in_the_way and self._ready else 0

    def options(self) -> list[Option]:
        """Paying taps Mana by itself, so tapping by hand is never of use."""
        return [option for option in super().options() if option[1][0] != "tap"]

    def rate(self, move: Any) -> Rating:
        if move == DONE:  # a manual Trap, which a bot cannot carry out
            return 0, NOTHING_BETTER
        verb, phase = move[0], self.state.phase
        if verb == "target" and isinstance(question := self.match.question, ChooseVictim):
            victim = move[1] if isinstance(move[1], int) else None
            return self._attack_worth(question.hero, victim), GOOD_ATTACK
        if verb == "pick":
            return self.worth(move[1]) + 5 * (move[1] in self._ready), BEST_BEARER
        if verb == "attack":
            return self._best_attack(move[1]), GOOD_ATTACK
        if verb == "next" and phase == "main1":
            return self._price_of_a_move(), TO_BATTLE if self._ready else NOTHING_BETTER
        if verb in ("next", "submit"):
            return 0, NOTHING_BETTER
        if verb in ("end", "tap") or phase in ("beginning", "ending"):
            return -1, NOTHING_BETTER
        return self._rate_action(move)

    def _rate_action(self, move: Any) -> Rating:
        verb, card, definition = move[0], move[1], self.match.definitions[move[1]]
        if verb == "set":
            return (9 if self._wants(definition.faction) else 0.4), BUILDS_MANA
        if verb == "switch":
            if self.state.flags[card] & TURNED:
                is_time = self.state.phase == "main1" and not self._in_danger
                return (0.5 * self.match.value(card, "attack") if is_time else -1), TO_BATTLE
            needed = self.state.phase == "main2" and self._in_danger
            return (1 + self.match.value(card, "defense") if needed else -1), ON_GUARD
        if verb in ("cast", "ability"):
            scripts = definition.spell if verb == "cast" else [ability_of(self.match, move)[0]]
            spent = 0.3 * sum(count for _, count in price_of_move(self.match, move))
            worth = sum(self.script_worth(card, script) for script in scripts)
            return worth - spent - 0.5, WORTH_IT
        if verb == "summon" and (move[2] == "defending") != self._in_danger:
            return 0.1, BUILDS_BOARD
        return self.known_worth(card) + (2 if verb == "summon" else 0), BUILDS_BOARD

    def _wants(self, faction: str) -> bool:
        return self._needs.get(faction, 0) > 0

    @cached_property
    def _needs(self) -> dict[str, int]:
        """The Mana of each Faction that the hand asks for beyond what can be spent now."""
        needs = {faction: -held for faction, held in mana.purse(self.match, self.seat).items()}
        for card in self.state.zones[HAND][self.seat]:
            for faction, count in self.match.definitions[card].price:
                needs[faction] = needs.get(faction, 0) + count
        return needs

    @cached_property
    def _defenders(self) -> list[int]:
        return self.match.defenders(1 - self.seat)

    @cached_property
    def _ready(self) -> list[int]:
        """Our Heroes that can still attack this turn."""
        state = self.state
        if self.match.turn == 1 or state.phase not in ("main1", "combat"):
            return []
        return [
            h for h in state.zones[HEROES][self.seat] if not state.flags[h] & (TURNED | ATTACKED)
        ]

    def _force(self, seat: int) -> int:
        return sum(self.match.value(hero, "attack") for hero in self.state.zones[HEROES][seat])

    @cached_property
    def _in_danger(self) -> bool:
        """Whether we would lose a race, and so should defend."""
        foe, counters = 1 - self.seat, self.state.counters
        theirs, ours = self._force(foe), self._force(self.seat)
        if not theirs or len(self.match.defenders(self.seat)) >= len(self.state.zones[HEROES][foe]):
            return False
        turns_left = counters[self.seat]["life"] / theirs
        return turns_left <= 2.5 and (ours < counters[foe]["life"] or self.state.phase == "main2")

    def _price_of_a_move(self) -> float:
        """The worth of the attack that one more Move in this phase would crowd out."""
        attacks = sorted(map(self._best_attack, self._ready), reverse=True)
        moves = self.state.counters[self.seat]["moves"]
        direct = sorted((self.match.value(h, "attack") for h in self._ready), reverse=True)
        if (
            not self._defenders
            and sum(direct[:moves]) >= self.state.counters[1 - self.seat]["life"]
        ):
            return WINNING
        return max(0, attacks[moves - 1]) if 0 < moves <= len(attacks) else 0

    def _best_attack(self, hero: int) -> float:
        victims: list[int | None] = [*self._defenders]
        if can_reach_player(self.match, hero):
            victims.append(None)
        return max(self._attack_worth(hero, victim) for victim in victims)

    def _attack_worth(self, hero: int, victim: int | None) -> float:
        value = self.match.value
        attack = value(hero, "attack")
        if victim is None:
            return WINNING if attack >= self.state.counters[1 - self.seat]["life"] else attack
        loss = self.worth(hero) if value(victim, "attack") > value(hero, "defense") else 0
        defense = value(victim, "defense")
        if attack > defense:
            return self.worth(victim) + 1 - loss
        helpers = (value(other, "attack") for other in self._ready if other != hero)
        finished = attack + max(helpers, default=0) > defense
        can_follow = finished and self.state.counters[self.seat]["moves"] > 1
        return 0.7 * self.worth(victim) - loss if can_follow else -1
