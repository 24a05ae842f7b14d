"""Numbers, players, and the phrases that stand for cards."""

from typing import Any, NamedTuple

from lark import Token, Transformer, v_args
from msgspec.structs import replace

from rules.core.effects.tree import (
    ENDLESS,
    Amount,
    Bound,
    Cards,
    Condition,
    Gain,
)
from rules.core.effects.words import NAME, Word
from rules.core.grammars import Unreadable

MAX_DIGITS = 5

PICKS = ("random", "strongest", "weakest")
SIDES = {"you": "own", "your": "own", "enemy": "enemy", "opponent": "enemy", "opponents": "enemy"}
ROLES = {"attacker": "attacking", "defender": "defending"}

# Rules of the grammar that mean no more than their own name, or a word in its place.
NAMED = (
    *("attacks", "attacked", "dies", "summoned", "cast", "sprung", "holds", "wins"),
    *("you", "opponent", "opponents", "everyone", "anyone", "that", "attacker", "defender"),
    *("may", "random", "at_random", "in_combat", "always"),
)
CONSTANTS: dict[str, object] = {
    **{name: name for name in NAMED},
    **{"this_turn": "turn", "this_action": "action", "this_round": "round"},
    **{"one": 1, "no_limit": ENDLESS, "none": Bound(high=0)},
    **{"anywhere": {}},
    **{"did": Condition("did"), "otherwise": Condition("otherwise")},
    **{"it": Cards("it"), "attack_again": Gain("you", Amount(), "attacks")},
}


class Group(NamedTuple):
    """A noun phrase that has yet to learn how many cards it stands for."""

    cards: Cards
    first: Word
    noun: Word


@v_args(inline=True)
class Nouns(Transformer[Token, Any]):
    """A rule without a method stands for its constant, or else for its first part."""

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

    def number(self, digits: Word) -> int:
        return int(digits.value)

    def signed(self, sign: Word, digits: Word) -> int:
        return int(sign.key + digits.value)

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

    def exact(self, *parts: Any) -> dict[str, Any]:
        return self.limited(*(Bound(p, p) if isinstance(p, int) else p for p in parts))

    def fighting(self) -> dict[str, Any]:
        return {"words": ("fighter",)}

    def group(self, *parts: Any) -> Group:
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
            fields |= tail | {"words": fields["words"] + tail.get("words", ())}
        return Group(Cards(**fields), words[0], words[-1])

    def noun(self, *words: Word) -> Word:
        return words[0]._replace(plural=words[-1].plural)

    def every(self, group: Group) -> Cards:
        return group.cards

    def some(self, count: int, group: Group) -> Cards:
        pick = "choose" if group.cards.pick == "all" else group.cards.pick
        return replace(group.cards, pick=pick, count=count)

    def any_one(self, group: Group) -> Cards:
        return self.some(1, group)

    def up_to(self, count: int, group: Group) -> Cards:
        return replace(self.some(count, group), up_to=True)

    def bare(self, group: Group) -> Cards:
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
