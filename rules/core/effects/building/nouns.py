"""Numbers, players, and the phrases that stand for cards."""

from typing import Any, NamedTuple

from lark import Token, Transformer, v_args
from msgspec.structs import replace

from rules.core.effects.tree import ENDLESS, Amount, Bound, Cards, Condition, Gain
from rules.core.effects.words import NAME, Word
from rules.core.parsing.errors import NO_SENSE, Stopped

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
    **{"anywhere": {}, "fighting": {"words": ("fighter",)}},
    **{"bearer": Cards("bearer"), "any_target": (Cards(words=("hero",), pick="choose"), "anyone")},
    **{"did": Condition("did"), "otherwise": Condition("otherwise")},
    **{"it": Cards("it"), "attack_again": Gain("you", Amount(), "attacks")},
}


# "Them" as a victim is the player who was named, or could as well be the Hero that was.
THEM, UNSURE = Cards("it"), Cards("it")


class Group(NamedTuple):
    """A noun phrase that has yet to learn how many cards it stands for."""

    cards: Cards
    first: Word
    noun: Word


@v_args(inline=True)
class Nouns(Transformer[Token, Any]):
    """A rule without a method stands for its constant, or else for its first part."""

    def __init__(self, sentence: str, words: list[Word]) -> None:
        self.text, self.words = sentence, words
        self.subject = "you"

    def __default_token__(self, token: Token) -> Word:
        word = self.words[token.start_pos or 0]
        if word.value.isdecimal() and len(word.value) > MAX_DIGITS:
            raise Stopped(NO_SENSE, word.start)
        return word

    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        return CONSTANTS[data] if data in CONSTANTS else children[0]

    def number(self, digits: Word) -> int:
        return int(digits.value)

    def signed(self, sign: Word, digits: Word) -> int:
        return int(sign.key + digits.value)

    def _side(self, who: str) -> str:
        if who not in (*SIDES, "anyone"):
            raise Stopped(NO_SENSE)
        return SIDES.get(who, "")

    def itself(self, noun: Word) -> Cards:
        """The noun is kept where it could be wrong, as "this Hero" is on Equipment."""
        return Cards("self", ("hero",) if noun.key == "hero" else ())

    def them(self, word: Word) -> Cards:
        """After a player, it may be that player: then it is marked for its verb to settle."""
        before = [each for each in self.words if each.start < word.start]
        if not any(each.key in ("opponent", "player") for each in before):
            return Cards("it")
        if heroes := [each for each in before if each.key == "hero"]:
            return Cards("it") if heroes[-1].plural else UNSURE
        return THEM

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

    def ranked(self, extreme: Word, stat: Word) -> dict[str, Any]:
        return {"pick": "strongest" if extreme.key == "highest" else "weakest", "stat": stat.key}

    def also(self, noun: Word) -> dict[str, Any]:
        return {"any_of": (noun.key,)}

    def group(self, *parts: Any) -> Group:
        words = [part for part in parts if isinstance(part, Word)]
        fields: dict[str, Any] = {"words": (), "labels": (), "any_of": ()}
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
            lists = {key: fields[key] + tail.get(key, ()) for key in ("words", "any_of")}
            fields |= tail | lists
        if fields["any_of"]:
            if {words[-1].key, *fields["any_of"]} & {"card", *ROLES}:
                raise Stopped(NO_SENSE, words[-1].start)
            fields["any_of"] += (words[-1].key,)
            fields["words"] = tuple(word for word in fields["words"] if word != words[-1].key)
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
            raise Stopped(NO_SENSE, first.start)
        if noun.plural or (noun.key in ("champion", "battleground") and cards.side == "own"):
            return cards
        if cards == Cards(words=cards.words) and (first.definite or first.key in ROLES):
            if "attacking" in cards.words:
                return Cards("attacker")
            return Cards("defender" if {"defending", "defense"} & {*cards.words} else "it")
        # "The enemy Hero" is one that the designer has in mind, and not the player's choice.
        vague = cards == Cards(words=cards.words, side=cards.side) and first.key != "target"
        if vague and first.definite and noun.key in ("hero", "villain", "super", "card"):
            raise Stopped(NO_SENSE, first.start)
        return self.some(1, group)
