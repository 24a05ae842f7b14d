"""A sensible way to play Supers, from what the seat can see."""

from functools import cached_property
from typing import Any

from rules.core.effects import tree
from rules.core.effects.advice import CARD, NOTHING_BETTER, WORTH_IT, Adviser, Rating
from rules.core.effects.definitions import Script
from rules.core.effects.running import Run
from rules.core.effects.selection import amount_of
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY
from rules.core.effects.views import knows
from rules.core.wording import Text
from rules.supers.engine.combat import ChooseDefense
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import DEFENSES
from rules.supers.terms import CHAMPION, SUPER

USUAL_POWER = {DEFENSES: 4, CHAMPION: 5}
DECISIVE = 9  # a swing that settles any combat
SAFE_MARGIN = 3  # for a Champion, against a player who may hold an Instant

STURDY = Text("{card} makes the sturdiest defense.", "{card}是最坚固的防御。")
STRONGEST = Text("{card} is the strongest Champion left.", "{card}是剩余首领中最强的。")
BREAKS_THROUGH = Text("This attack should break through.", "这次攻击应当能攻破防御。")
PROBES = Text("A spare Super can find out what is hidden.", "用多余的超能者试探暗牌。")
TURNS_IT = Text(
    "You are losing this combat, and {card} can turn it.",
    "这场战斗目前对你不利，而{card}能扭转战局。",
)
READY = Text("{card} does more the other way up.", "{card}翻到另一面作用更大。")


class SupersAdviser(Adviser[SupersMatch]):
    def known_worth(self, card: int) -> float:
        definition = self.match.definitions[card]
        return (
            max(definition.stats.get("power", 0), CARD)
            + bool(definition.fast)
            + 0.3 * len(definition.scripts)
        )

    def assets(self, seat: int) -> float:
        zones = self.state.zones
        walls = sum(4 + self._sturdiness(card) for card in zones[DEFENSES][seat])
        return (walls + sum(map(self.known_worth, zones[HAND][seat]))) / 30

    def benefit(self, step: tree.Act | tree.Change, card: int, run: Run) -> float:
        if isinstance(step, tree.Change):
            fighting = card in (self.state.attacker, self.state.defender)
            lasting = step.lasts in ("always", "round", "turn")
            return 1.5 * self._change(self.match, step, card, run) if fighting or lasting else 0
        if step.verb == "fortify":
            return 2 + self._sturdiness(card) / 2
        if step.verb == "replace":
            return 0
        return -0.5 if self.state.flags[card] & FACE_DOWN else 0.2

    def rate(self, move: Any) -> Rating:
        verb, card = move[0], move[-1]
        if verb == "defend":
            return self._sturdiness(card), STURDY
        if verb == "champion":
            return self.known_worth(card), STRONGEST
        if verb == "target" and isinstance(question := self.match.question, ChooseDefense):
            return self._rate_attack(question.attacker, card)
        if verb == "attack":
            return max(self._rate_attack(card, target) for target in self._targets)
        if verb == "instant":
            return self._rate_instant(card)
        if verb in ("use", "flip"):
            return self._rate_slow(verb, card)
        return 0, NOTHING_BETTER

    @cached_property
    def _targets(self) -> list[int]:
        return self.match.targets(self.seat)

    @cached_property
    def _sandbox(self) -> SupersMatch:
        return self.match.copy()

    def _sturdiness(self, card: int) -> float:
        definition = self.match.definitions[card]
        guards = any(script.defense for script in definition.scripts)
        return float(definition.stats.get("power", 0) + 1.5 * guards - bool(definition.offensive))

    def _rate_slow(self, verb: str, card: int) -> Rating:
        """Worthwhile slow actions rate above attacks, since they may prepare one."""
        definition = self.match.definitions[card]
        gain = sum(self.script_worth(card, script) for script in definition.slow)
        if verb == "use":
            gain -= 0.6 * self.known_worth(card)
            return (20 + gain if gain > 0 else -1), WORTH_IT
        face_down = self.state.flags[card] & FACE_DOWN
        wants_up = (gain > 0 or not definition.on_flip) if face_down else not definition.on_flip
        if face_down and wants_up:
            return 20 + min(gain, 1) / 2, READY
        return (0.1 if not face_down and not wants_up else -1), READY

    def _rate_attack(self, attacker: int, target: int) -> Rating:
        match, state = self._sandbox, self._sandbox.state
        foe = state.owner[target]
        state.attacker, state.defender, state.besieged = attacker, target, foe
        known = knows(match, self.seat, target)
        defense = match.value(target, "power") if known else USUAL_POWER[state.place[target]]
        margin = match.value(attacker, "power") - defense + state.counters[self.seat]["edge"]
        margin += self._swing(match, attacker, match.definitions[attacker].offensive)
        hand = [card for card in state.zones[HAND][self.seat] if card != attacker]
        backup = sum(max(0, self._swing(match, c, match.definitions[c].fast)) for c in hand)
        nearly_out = 3 / (1 + len(state.zones[DEFENSES][foe]))
        if state.place[attacker] == CHAMPION:
            needed = SAFE_MARGIN if state.zones[HAND][foe] else 1
            safe = not state.flags[target] & FACE_DOWN and margin > 0 and margin + backup > needed
            return (12 + nearly_out if safe else -9), BREAKS_THROUGH
        if margin + backup > 0:
            thrift = -0.3 * self.known_worth(attacker) if known else 0.3 * margin - 2
            return 8 + nearly_out + thrift - 3 * (margin <= 0), BREAKS_THROUGH
        spare = not known and len(hand) >= 4 and match.definitions[attacker].kind == SUPER
        return (3 - 0.3 * self.known_worth(attacker) if spare else -1), PROBES

    def _rate_instant(self, card: int) -> Rating:
        match, state = self.match, self.state
        scripts = match.definitions[card].fast
        if state.attacker == NOBODY:
            return sum(self.script_worth(card, script) for script in scripts) - CARD + 0.1, WORTH_IT
        if self.seat not in (state.active, state.besieged):
            return -1, TURNS_IT
        lead = match.value(state.attacker, "power") - match.value(state.defender, "power")
        short = 1 - lead if self.seat == state.active else lead
        swings = {
            m[1]: self._swing(match, m[1], match.definitions[m[1]].fast) for m in self._instants()
        }
        if short <= 0 or swings[card] <= 0 or sum(max(0, s) for s in swings.values()) < short:
            return -1, TURNS_IT
        return 20 - abs(swings[card] - short) - 5 * (swings[card] < short), TURNS_IT

    def _instants(self) -> list[Any]:
        return [move for move in self.match.legal_moves() if move[0] == "instant"]

    def _swing(self, match: SupersMatch, card: int, scripts: tuple[Script, ...]) -> int:
        """How far these skills move the combat toward this seat's side."""
        state, swing = match.state, 0
        attacking = self.seat == state.active
        ours = state.attacker if attacking else state.defender
        for script in scripts:
            run = Run.of(match, card, script)
            for step in self.likely_steps(run):
                if isinstance(step, tree.Cancel) and step.what != "ability":
                    swing += -DECISIVE if attacking else DECISIVE
                elif isinstance(step, tree.Change):
                    fighters = {state.attacker, state.defender} & {*run.candidates(match, step)}
                    each = (
                        self._change(match, step, f, run) * (1 if f == ours else -1)
                        for f in fighters
                    )
                    swing += max(each, default=0)
        return swing

    def _change(self, match: SupersMatch, step: tree.Change, card: int, run: Run) -> int:
        number = step.stats[0][1]
        if not step.becomes:
            return number * amount_of(match, step.times, run.scope)
        return number - match.value(card, "power") if knows(match, self.seat, card) else 0
