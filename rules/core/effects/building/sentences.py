"""When a sentence works: its heading, trigger and conditions."""

from lark import v_args
from msgspec.structs import replace

from rules.core.effects.building.effects import Effects
from rules.core.effects.building.nouns import CONSTANTS, SIDES, Group
from rules.core.effects.tree import (
    Ability,
    Act,
    Bound,
    Cards,
    Change,
    Condition,
    If,
    May,
    Step,
    Trigger,
)
from rules.core.effects.words import Word
from rules.core.parsing.errors import NO_SENSE, Stopped
from rules.core.wording import Text

MAX_PRICE = 99
PLAYED = {"hero": "summoned", "spell": "cast"}

WHICH_PART = Text(
    "it does not say which effects its condition is for. Put the condition first",
    "没有写明条件针对哪些效果，请把条件写在句首",
)


@v_args(inline=True)
class Sentences(Effects):
    def sentence(
        self,
        heading: Ability | None,
        event: Trigger | None,
        condition: Condition | None,
        may: str | None,
        steps: tuple[Step, ...],
        later: tuple[Step, ...] | None,
        proviso: Condition | None,
    ) -> Ability:
        if proviso and len(steps) > 1 and not all(isinstance(step, Change) for step in steps):
            raise Stopped(WHICH_PART)
        if proviso and proviso.cards.ref == "it" and isinstance(steps[0], Act | Change):
            proviso = replace(proviso, cards=steps[0].cards)
        if may and steps != (CONSTANTS["attack_again"],):
            steps = (May(steps),)
        if later:
            steps = (*steps, May(later))
        for test in filter(None, (proviso, condition)):
            steps = (If(test, steps),)
        return replace(heading or Ability(), event=event, steps=steps)

    def timing(self, *words: Word) -> str:
        return words[-1].key

    def ability_heading(self, timing: str) -> Ability:
        return Ability(timing)

    def defense_heading(self, timing: str = "") -> Ability:
        return Ability(timing, defense=True)

    def mana(self, count: int | None, faction: Word) -> tuple[str, ...]:
        if count and count > MAX_PRICE:
            raise Stopped(NO_SENSE, faction.start)
        return (faction.value,) * (1 if count is None else count)

    def price_heading(self, *parts: tuple[str, ...]) -> Ability:
        return Ability("activated", price=sum(parts, ()))

    def whose(self, *words: Word) -> str:
        return SIDES.get(words[-1].key, "")

    def on_turn(self, edge: Word, side: str) -> Trigger:
        return Trigger(f"turn-{edge.key}", side=side)

    def in_phase(self, side: str, edge: Word) -> Trigger:
        return self.on_turn(edge, side)

    def on_card(self, cards: Cards, name: str, in_combat: str | None = None) -> Trigger:
        if cards.pick not in ("all", "choose") or cards.count > 1:
            raise Stopped(NO_SENSE)
        cards = cards if cards.ref else replace(cards, pick="all")
        return Trigger(name, cards, in_combat=bool(in_combat))

    def on_self(self, name: str) -> Trigger:
        return Trigger(name, Cards("self"))

    def on_play(self, who: str, cards: Cards) -> Trigger:
        if not (names := [PLAYED[word] for word in cards.words if word in PLAYED]):
            raise Stopped(NO_SENSE)
        return self.on_deed(who, names[0], cards)

    def on_player_attacking(self, who: str) -> Trigger:
        return Trigger("attacks", side=self._side(who))

    def on_direct_attack(self, cards: Cards) -> Trigger:
        """The event belongs to the player who is attacked, on the other side from the card."""
        side = {"own": "enemy", "enemy": "own"}.get(cards.side, "")
        return replace(self.on_card(replace(cards, side=""), "player-attacked"), side=side)

    def on_deed(self, who: str, name: str, cards: Cards) -> Trigger:
        return replace(self.on_card(cards, name), side=self._side(who))

    def on_player_attacked(self, who: str) -> Trigger:
        return Trigger("player-attacked", side=self._side(who))

    def at_least(self, number: int) -> Bound:
        return Bound(low=number)

    def at_most(self, number: int) -> Bound:
        return Bound(high=number)

    def above(self, number: int) -> Bound:
        return Bound(low=number + 1)

    def below(self, number: int) -> Bound:
        return Bound(high=number - 1)

    def controls(self, who: str, bound: Bound, group: Group) -> Condition:
        return Condition("count", replace(group.cards, side=self._side(who)), bound=bound)

    def exists(self, bound: Bound, group: Group) -> Condition:
        return Condition("count", group.cards, bound=bound)

    def has_life(self, who: str, bound: Bound) -> Condition:
        return Condition("life", who=who, bound=bound)

    def own_life(self, bound: Bound) -> Condition:
        return self.has_life("you", bound)

    def against(self, group: Group) -> Condition:
        return self.is_like(Cards("foe"), group)

    def is_like(self, cards: Cards, like: Word | Group) -> Condition:
        pattern = like.cards if isinstance(like, Group) else Cards(words=(like.key,))
        return Condition("is", cards, pattern)
