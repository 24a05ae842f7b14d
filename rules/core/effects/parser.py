"""From one sentence to its tree. Importing this module imports lark."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, Transformer, Tree, v_args
from lark.exceptions import VisitError
from msgspec.structs import replace

from rules.core.effects.tree import (
    ENDLESS,
    Ability,
    Act,
    Amount,
    Bound,
    Cancel,
    Cards,
    Change,
    Condition,
    Discard,
    Draw,
    Event,
    Gain,
    HandLimit,
    If,
    May,
    Mill,
    Step,
)
from rules.core.effects.words import GRAMMAR, NAME, Word, scan
from rules.core.grammars import Unreadable, load_grammar, parse_or_stop

MAX_DIGITS = 5
MAX_PRICE = 99
MAX_WORDS = 60

PICKS = ("random", "strongest", "weakest")
SIDES = {"you": "own", "your": "own", "enemy": "enemy", "opponent": "enemy", "opponents": "enemy"}
ROLES = {"attacker": "attacking", "defender": "defending"}
VERBS = {
    "look": "peek",
    "faceup": "flip-up",
    "facedown": "flip-down",
    "attacking": "advance",
    "defending": "guard",
    "directly": "bypass",
    "again": "ready",
}

# Rules of the grammar that mean no more than their own name, or a word in its place.
NAMED = (
    *("attacks", "attacked", "dies", "summoned", "cast", "sprung", "holds", "wins"),
    *("you", "opponent", "opponents", "everyone", "anyone", "that", "attacker", "defender"),
    *("may", "random", "at_random", "always"),
)
CONSTANTS: dict[str, object] = {
    **{name: name for name in NAMED},
    **{"this_turn": "turn", "this_action": "action", "this_round": "round"},
    **{"one": 1, "no_limit": ENDLESS, "none": Bound(high=0)},
    **{"did": Condition("did"), "otherwise": Condition("otherwise")},
    **{"it": Cards("it"), "attack_again": Gain("you", Amount(), "attacks")},
}


def parse_sentence(sentence: str, names: Collection[str]) -> Ability | int:
    """What a sentence does, or the copy limit that it prints. Raises Unreadable."""
    words = scan(sentence, names)
    if len(words) > MAX_WORDS:
        raise Unreadable.at(sentence, words[MAX_WORDS].start)
    shape = " ".join(word.key for word in words)
    parsed = _parse_shape(shape)
    if isinstance(parsed, int):
        stop = words[shape.count(" ", 0, parsed)].start if parsed < len(shape) else len(sentence)
        raise Unreadable.at(sentence, stop)
    try:
        meaning: Ability | int = _Builder(sentence, shape, words).transform(parsed)
    except VisitError as error:
        raise error.orig_exc from None
    return meaning


@lru_cache(maxsize=4096)
def _parse_shape(shape: str) -> Tree[Token] | int:
    """Sentences that differ only in numbers and names have one shape, and are parsed once."""
    return parse_or_stop(load_grammar(GRAMMAR, lexer="basic"), shape)


class _Group(NamedTuple):
    """A noun phrase that has yet to learn how many cards it stands for."""

    cards: Cards
    first: Word
    noun: Word


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Has a method for each rule of the grammar that does more than pass on its first part."""

    def __init__(self, sentence: str, shape: str, words: list[Word]) -> None:
        self.text, self.shape, self.words = sentence, shape, words
        self.subject = "you"

    def __default_token__(self, token: Token) -> Word:
        word = self.words[self.shape.count(" ", 0, token.start_pos)]
        if word.value.isdecimal() and len(word.value) > MAX_DIGITS:
            raise Unreadable.at(self.text, word.start)
        return word

    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        return CONSTANTS[data] if data in CONSTANTS else children[0]

    def sentence(
        self,
        heading: Ability | None,
        event: Event | None,
        condition: Condition | None,
        may: str | None,
        steps: tuple[Step, ...],
        proviso: Condition | None,
    ) -> Ability:
        if proviso and proviso.cards.ref == "it" and isinstance(steps[0], Act | Change):
            proviso = replace(proviso, cards=steps[0].cards)
        if may and steps != (CONSTANTS["attack_again"],):
            steps = (May(steps),)
        for test in filter(None, (proviso, condition)):
            steps = (If(test, steps),)
        return replace(heading or Ability(), event=event, steps=steps)

    def number(self, digits: Word) -> int:
        return int(digits.value)

    def signed(self, sign: Word, digits: Word) -> int:
        return int(sign.key + digits.value)

    # When

    def timing(self, *words: Word) -> str:
        return words[-1].key

    def ability_heading(self, timing: str) -> Ability:
        return Ability(timing)

    def defense_heading(self, timing: str = "") -> Ability:
        return Ability(timing, defense=True)

    def mana(self, count: int | None, faction: Word) -> tuple[str, ...]:
        if count and count > MAX_PRICE:
            raise Unreadable.at(self.text, faction.start)
        return (faction.value,) * (1 if count is None else count)

    def price_heading(self, *parts: tuple[str, ...]) -> Ability:
        return Ability("activated", price=sum(parts, ()))

    def whose(self, *words: Word) -> str:
        return SIDES.get(words[-1].key, "")

    def on_turn(self, edge: Word, side: str) -> Event:
        return Event(f"turn-{edge.key}", side=side)

    def on_card(self, cards: Cards, name: str) -> Event:
        return Event(name, cards if cards.ref else replace(cards, pick="all"))

    def on_deed(self, who: str, name: str, cards: Cards) -> Event:
        return replace(self.on_card(cards, name), side=self._side(who))

    def on_player_attacked(self, who: str) -> Event:
        return Event("player-attacked", side=self._side(who))

    def at_least(self, number: int) -> Bound:
        return Bound(low=number)

    def at_most(self, number: int) -> Bound:
        return Bound(high=number)

    def above(self, number: int) -> Bound:
        return Bound(low=number + 1)

    def below(self, number: int) -> Bound:
        return Bound(high=number - 1)

    def controls(self, who: str, bound: Bound, group: _Group) -> Condition:
        return Condition("count", replace(group.cards, side=self._side(who)), bound=bound)

    def exists(self, bound: Bound, group: _Group) -> Condition:
        return Condition("count", group.cards, bound=bound)

    def has_life(self, who: str, bound: Bound) -> Condition:
        return Condition("life", who=who, bound=bound)

    def is_like(self, cards: Cards, like: Word | _Group) -> Condition:
        pattern = like.cards if isinstance(like, _Group) else Cards(words=(like.key,))
        return Condition("is", cards, pattern)

    # What

    def effects(self, *steps: Step) -> tuple[Step, ...]:
        """A duration that a sentence names once holds for all its changes."""
        lasts = next((s.lasts for s in steps if isinstance(s, Change) and s.lasts), "")
        return tuple(
            replace(s, lasts=s.lasts or lasts) if isinstance(s, Change) else s for s in steps
        )

    def _who(self, who: str | None, verb: Word) -> str:
        """A verb with no subject of its own is an order, unless its "s" continues the last one."""
        if who is not None:
            self.subject = "that" if who in ("opponent", "anyone") else who
            return who
        return self.subject if verb.plural else "you"

    def draw(self, who: str | None, verb: Word, number: int, each: Cards | None) -> Draw:
        return Draw(self._who(who, verb), Amount(number, each))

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

    def damage(self, number: int, victim: Cards | str, each: Cards | None) -> Step:
        return self.damage_equal(Amount(number, each), victim)

    def damage_equal(self, amount: Amount, victim: Cards | str) -> Step:
        if isinstance(victim, Cards):
            return Act("damage", victim, amount)
        return Gain(victim, replace(amount, number=-amount.number), "life")

    def value(self, cards: Cards, stat: Word) -> Amount:
        return Amount(each=cards, stat=stat.key)

    def per(self, group: _Group) -> Cards:
        return group.cards

    def named_changes(self, *parts: Any) -> tuple[tuple[str, int], ...]:
        return tuple((stat.key, by) for by, stat in zip(parts[::2], parts[1::2], strict=True))

    def paired_changes(self, attack: int, defense: int) -> tuple[tuple[str, int], ...]:
        return ("attack", attack), ("defense", defense)

    def change(self, before: str | None, cards: Cards, *parts: Any) -> Change:
        stats, each, after = parts
        return Change(cards, stats, Amount(each=each), lasts=after or before or "")

    def implied_change(self, *parts: Any) -> tuple[Change]:
        return (self.change(None, Cards("implied"), *parts),)

    def weaken(self, cards: Cards, number: int, stat: Word, lasts: str | None) -> Change:
        return Change(cards, ((stat.key, -number),), lasts=lasts or "")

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

    # To whom

    def _side(self, who: str) -> str:
        if who not in (*SIDES, "anyone"):
            raise Unreadable.at(self.text, 0)
        return SIDES.get(who, "")

    def itself(self, noun: Word) -> Cards:
        return Cards("self")

    def bearer(self, noun: Word) -> Cards:
        return Cards("bearer")

    def controlled(self, who: str) -> dict[str, Any]:
        return {"side": self._side(who)}

    def lying(self, side: str | None, zone: Word) -> dict[str, Any]:
        place = {"zone": "discard" if zone.key == "graveyard" else zone.key}
        return place | ({"side": side} if side else {})

    def limited(self, first: Any, second: Any) -> dict[str, Any]:
        bound, stat = (first, second) if isinstance(first, Bound) else (second, first)
        return {"stat": stat.key, "bound": bound}

    def group(self, *parts: Any) -> _Group:
        words = [part for part in parts if isinstance(part, Word)]
        fields: dict[str, Any] = {"words": (), "labels": ()}
        for word in words:
            if word.key == NAME:
                fields["labels"] += (word.value,)
            elif word.key in SIDES:
                fields["side"] = SIDES[word.key]
            elif word.key in PICKS:
                fields["pick"] = word.key
            elif word.key == "other":
                fields["other"] = True
            elif word.key not in ("target", "card"):
                fields["words"] += (ROLES.get(word.key, word.key),)
        for tail in parts[len(words) :]:
            fields |= tail
        return _Group(Cards(**fields), words[0], words[-1])

    def noun(self, *words: Word) -> Word:
        return words[0]._replace(plural=words[-1].plural)

    def every(self, group: _Group) -> Cards:
        return group.cards

    def some(self, count: int, group: _Group) -> Cards:
        pick = "choose" if group.cards.pick == "all" else group.cards.pick
        return replace(group.cards, pick=pick, count=count)

    def up_to(self, count: int, group: _Group) -> Cards:
        return replace(self.some(count, group), up_to=True)

    def bare(self, group: _Group) -> Cards:
        """A plural is all of them, "the Hero" is the one in question, "enemy Hero" is a choice."""
        cards, first, noun = group
        if noun.plural and first.key == "target":
            raise Unreadable.at(self.text, first.start)
        if noun.plural or (noun.key in ("champion", "battleground") and cards.side == "own"):
            return cards
        if cards == Cards(words=cards.words) and (first.definite or first.key in ROLES):
            if "attacking" in cards.words:
                return Cards("attacker")
            return Cards("defender" if {"defending", "defense"} & {*cards.words} else "it")
        return self.some(1, group)


def _from(cards: Cards, zone: str) -> Cards:
    """Cards that a verb takes from its player's own `zone`, unless the text names another."""
    if cards.ref or cards.zone != "play":
        return cards
    return replace(cards, zone=zone, side=cards.side or "own")
