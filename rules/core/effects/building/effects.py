"""What a sentence does."""

from typing import Any

from lark import v_args
from msgspec.structs import replace

from rules.core.effects.building.nouns import Group, Nouns
from rules.core.effects.tree import (
    ENDLESS,
    Act,
    Amount,
    Cancel,
    Cards,
    Change,
    Discard,
    Draw,
    Gain,
    HandLimit,
    Mill,
    Step,
)
from rules.core.effects.words import Word
from rules.core.grammars import Unreadable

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
    def effects(self, *steps: Step) -> tuple[Step, ...]:
        """A duration that a sentence names once holds for all its changes."""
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
        return Gain("you", Amount(number), "edge")

    def hand_limit(self, size: int) -> HandLimit:
        return HandLimit(size)

    def damage(self, dealer: object, number: int, victim: Cards | str, each: Cards | None) -> Step:
        return self.damage_equal(dealer, Amount(number, each), victim)

    def suffer(self, victim: Cards | str, number: int) -> Step:
        if isinstance(victim, str):
            self._remember(victim)
        return self.damage_equal(None, Amount(number), victim)

    def damage_equal(self, dealer: object, amount: Amount, victim: Cards | str) -> Step:
        if isinstance(victim, Cards):
            return Act("damage", victim, amount)
        return Gain(victim, replace(amount, number=-amount.number), "life")

    def value(self, cards: Cards, stat: Word) -> Amount:
        return Amount(each=cards, stat=stat.key)

    def how_many(self, group: Group) -> Amount:
        return Amount(each=group.cards)

    def per(self, group: Group) -> Cards:
        return group.cards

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
            raise Unreadable.at(self.text, group.first.start)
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

    def send_back(self, cards: Cards) -> Act:
        return Act("return", cards)

    def bring_back(self, cards: Cards) -> Act:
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
