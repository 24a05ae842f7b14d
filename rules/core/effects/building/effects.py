"""What a sentence does."""

from typing import Any

from lark import v_args
from msgspec.structs import replace

from rules.core.effects.building.nouns import THEM, UNSURE, Group, Nouns
from rules.core.effects.tree import (
    ENDLESS,
    NEXT_ATTACK,
    Act,
    Amount,
    Cancel,
    Cards,
    Change,
    Condition,
    Discard,
    Draw,
    Either,
    Gain,
    HandLimit,
    If,
    Mill,
    Step,
)
from rules.core.effects.words import Word
from rules.core.parsing.errors import NO_SENSE, Stopped

Steps = tuple[Step, ...]
Victim = Cards | str | tuple[Cards, str]  # cards, a player, or a choice between the two

VERBS = {
    "look": "peek",
    "reveal": "flip-up",
    "faceup": "flip-up",
    "facedown": "flip-down",
    "attacking": "advance",
    "defending": "guard",
    "directly": "bypass",
    "again": "ready",
}


@v_args(inline=True)
class Effects(Nouns):
    def either(self, *parts: Any) -> tuple[Step, ...]:
        *count, first, second = parts
        if count and count[0].value != "1":
            raise Stopped(NO_SENSE, count[0].start)
        if any(isinstance(step, Either) for step in (*first, *second)):
            raise Stopped(NO_SENSE)
        return Either(first), If(Condition("otherwise"), second)

    def in_order_to(self, price: tuple[Step, ...], gain: tuple[Step, ...]) -> tuple[Step, ...]:
        """Only a price that can go unpaid is read, so "if you do" tells the truth about it."""
        if len(price) > 1 or not isinstance(price[0], Act | Discard):
            raise Stopped(NO_SENSE)
        return *price, If(Condition("did"), gain)

    def effects(self, *parts: Step | tuple[Step, ...]) -> tuple[Step, ...]:
        """A duration that a sentence names once holds for all its changes."""
        steps = [step for part in parts for step in (part if isinstance(part, tuple) else (part,))]
        lasts = next((s.lasts for s in steps if isinstance(s, Change) and s.lasts), "")
        return tuple(
            replace(s, lasts=s.lasts or lasts) if isinstance(s, Change) else s for s in steps
        )

    def _remember(self, who: str) -> None:
        self.subject = "that" if who in ("opponent", "anyone") else who

    def _who(self, who: str | None, verb: Word) -> str:
        """A verb with no subject of its own is an order, unless its "s" continues the last one."""
        if who is not None:
            self._remember(who)
            return who
        return self.subject if verb.plural else "you"

    def draw(self, who: str | None, verb: Word, number: int, each: Cards | None) -> Draw:
        return Draw(self._who(who, verb), Amount(number, each))

    def draw_equal(self, who: str | None, verb: Word, amount: Amount) -> Draw:
        return Draw(self._who(who, verb), amount)

    def discard(self, who: str | None, verb: Word, number: int, *random: str | None) -> Discard:
        return Discard(self._who(who, verb), Amount(number), any(random))

    def discard_hand(self, who: str | None, verb: Word) -> Discard:
        return Discard(self._who(who, verb), Amount(ENDLESS), random=True)

    def mill(self, who: str | None, verb: Word, number: int | None) -> Mill:
        return Mill(self._who(who, verb), Amount(1 if number is None else number))

    def _gain(self, who: str | None, verb: Word, amount: Amount, counter: str) -> Gain:
        number = amount.number if verb.key == "gain" else -amount.number
        return Gain(self._who(who, verb), replace(amount, number=number), counter)

    def life(self, who: str | None, verb: Word, number: int, each: Cards | None) -> Gain:
        return self._gain(who, verb, Amount(number, each), "life")

    def restore(self, number: int) -> Gain:
        return Gain("you", Amount(number), "life")

    def life_equal(self, who: str | None, verb: Word, amount: Amount) -> Gain:
        return self._gain(who, verb, amount, "life")

    def moves(self, who: str | None, verb: Word, number: int) -> Gain:
        return self._gain(who, verb, Amount(number), "moves")

    def add_mana(self, who: str | None, verb: Word, number: int, faction: Word) -> Gain:
        return Gain(self._who(who, verb), Amount(number), "mana", faction.value)

    def next_attack(self, number: int) -> Gain:
        return Gain("you", Amount(number), NEXT_ATTACK)

    def hand_limit(self, size: int) -> HandLimit:
        return HandLimit(size)

    def card_or_player(self, *victims: Cards | str) -> Victim:
        """In "target enemy Hero or player", the player is on the Hero's side."""
        cards = next(victim for victim in victims if isinstance(victim, Cards))
        beside = {"own": "you", "enemy": "opponent"}.get(cards.side, "anyone")
        if cards.pick == "all":
            raise Stopped(NO_SENSE)
        return cards, next((victim for victim in victims if isinstance(victim, str)), beside)

    def damage(self, dealer: object, number: int, victim: Victim, each: Cards | None) -> Steps:
        return self.damage_equal(dealer, Amount(number, each), victim)

    def damage_both(self, dealer: object, number: int, first: Victim, *rest: Any) -> Steps:
        again, second = rest
        return self.damage(dealer, number, first, None) + self.damage(
            dealer, number if again is None else again, second, None
        )

    def suffer(self, victim: Cards | str, number: int) -> Steps:
        if isinstance(victim, str):
            self._remember(victim)
        return self.damage_equal(None, Amount(number), victim)

    def damage_equal(self, dealer: object, amount: Amount, victim: Victim) -> Steps:
        if victim is UNSURE:
            raise Stopped(NO_SENSE, self.text.lower().rfind("them"))
        if isinstance(victim, tuple):
            return self.either(*(self.damage_equal(dealer, amount, each) for each in victim))
        if isinstance(victim, Cards) and victim is not THEM:
            return (Act("damage", victim, amount),)
        who = victim if isinstance(victim, str) else "that"
        return (Gain(who, replace(amount, number=-amount.number), "life"),)

    def value(self, cards: Cards, stat: Word) -> Amount:
        return Amount(each=cards, stat=stat.key)

    def how_many(self, group: Group) -> Amount:
        return Amount(each=group.cards)

    def named_changes(self, *parts: Any) -> tuple[tuple[str, int], ...]:
        return tuple((stat.key, by) for by, stat in zip(parts[::2], parts[1::2], strict=True))

    def labelled_changes(self, *parts: Any) -> tuple[tuple[str, int], ...]:
        return self.named_changes(*parts[::-1])[::-1]

    def paired_changes(self, attack: int, defense: int) -> tuple[tuple[str, int], ...]:
        return ("attack", attack), ("defense", defense)

    def change(self, before: str | None, cards: Cards, *parts: Any) -> Change:
        stats, each, after = parts
        return Change(cards, stats, Amount(each=each), lasts=after or before or "")

    def implied_change(self, *parts: Any) -> tuple[Change]:
        return (self.change(None, Cards("implied"), *parts),)

    def terse_change(self, group: Group, stats: Any, lasts: str | None) -> Change:
        if not group.noun.plural:
            raise Stopped(NO_SENSE, group.first.start)
        return self.change(None, self.bare(group), stats, None, lasts)

    def add_to(self, number: int, stat: Word, cards: Cards, lasts: str | None) -> Change:
        return Change(cards, ((stat.key, number),), lasts=lasts or "")

    def shift(self, cards: Cards, verb: Word, number: int, stat: Word, lasts: str | None) -> Change:
        return self.add_to(
            -number if verb.key in ("lose", "reduce") else number, stat, cards, lasts
        )

    def raise_its(self, verb: Word, cards: Cards, stat: Word, by: int, lasts: str) -> Change:
        return self.shift(cards, verb, by, stat, lasts)

    def raise_of(self, verb: Word, stat: Word, cards: Cards, by: int, lasts: str) -> Change:
        return self.shift(cards, verb, by, stat, lasts)

    def send_away(self, cards: Cards) -> Act:
        return Act("destroy", cards)

    def sacrifice(self, cards: Cards) -> Act:
        if cards.side == "enemy":
            raise Stopped(NO_SENSE)
        return Act("destroy", cards if cards.ref else replace(cards, side="own"))

    def become(self, cards: Cards, stat: Word, number: int, lasts: str | None) -> Change:
        return Change(cards, ((stat.key, number),), becomes=True, lasts=lasts or "")

    def cancel(self, what: Word | None = None) -> Cancel:
        return Cancel(what.key if what else "it")

    def act(self, verb: Word, cards: Cards) -> Act:
        if verb.key == "revive":
            return self.bring_back(cards)
        return self.act_as(cards, verb)

    def act_as(self, cards: Cards, verb: Word) -> Act:
        return Act(VERBS.get(verb.key, verb.key), cards)

    def send_back(self, cards: Cards, yours: Word | None) -> Act:
        """A card goes to its owner, so "your hand" must be one's own cards."""
        if yours and cards.side == "enemy":
            raise Stopped(NO_SENSE, yours.start)
        return Act("return", replace(cards, side="own") if yours and not cards.ref else cards)

    def bring_back(self, cards: Cards) -> Act:
        if cards.side == "enemy":
            raise Stopped(NO_SENSE)
        return Act("revive", _from(cards, "discard"))

    def search(self, cards: Cards) -> Act:
        return Act("search", _from(cards, "deck"))

    def fortify(self, cards: Cards) -> Act:
        return Act("fortify", _from(cards, "hand"))


def _from(cards: Cards, zone: str) -> Cards:
    """Cards that a verb takes from its player's own `zone`, unless the text names another."""
    if cards.ref or cards.zone != "play":
        return cards
    return replace(cards, zone=zone, side=cards.side or "own")
