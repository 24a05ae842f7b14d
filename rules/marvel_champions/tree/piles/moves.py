"""Sending cards out of play, or from one pile to another."""

from typing import Any, ClassVar, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Place, Value
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.nouns.filters import Filter, Titled
from rules.marvel_champions.tree.nouns.places import PILES
from rules.marvel_champions.tree.saying import TERMS

End = Literal["top", "bottom", "top or bottom", "top and/or bottom"]
Facing = Literal["", "faceup", "facedown"]

TERMS.update(
    {
        "top": Text("top", "顶"),
        "bottom": Text("bottom", "底"),
        "top or bottom": Text("top or bottom", "顶或底"),
        "top and/or bottom": Text("top and/or bottom", "顶和/或底"),
        "in any order": Text("in any order", "以任意顺序"),
        "in the same order": Text("in the same order", "按原顺序"),
        "faceup": Text("faceup", "正面朝上"),
        "facedown": Text("facedown", "背面朝上"),
    }
)


def fetched_by_title(effect: Any) -> tuple[str, ...]:
    """A card that is called by its title is brought from wherever it is."""
    words = effect.target.filters if isinstance(effect.target, Described) else ()
    return ("target",) if any(isinstance(word, Titled) for word in words) else ()


class Discard(Effect, frozen=True):
    SAYS = Text("discard {target}[{from_play} from play]", "[{from_play}从场上]弃置{target}")
    DISCARDS: ClassVar = True
    target: Cards
    from_play: bool = False


class DiscardResources(Effect, frozen=True):
    """Cards with so many printed resources between them."""

    SAYS = Text(
        "discard {amount} resource icons of any type from your hand",
        "从手牌弃置{amount}个任意类型的资源",
    )
    amount: Value


class AddTo(Effect, frozen=True):
    SAYS = Text("add {target} to {place}", "将{target}加入{place}")
    FETCHES = property(fetched_by_title)
    target: Cards
    place: Place


class ReturnTo(Effect, frozen=True):
    SAYS = Text("return {target} to {place}[ from {origin}]", "将{target}[从{origin}]放回{place}")
    target: Cards
    place: Place
    origin: Place | None = None


class ShuffleInto(Effect, frozen=True):
    SAYS = Text("shuffle {target} into {place}", "将{target}洗入{place}")
    FETCHES = property(fetched_by_title)
    target: Cards
    place: Place


class PutOnDeck(Effect, frozen=True):
    """With no `place`, the cards go back on the deck that they are in."""

    SAYS = Text(
        "put {target} back on the {end}[ of {place}][ {order}]",
        "将{target}[{order}]放到[{place}]{end}部",
    )
    target: Cards
    end: End = "top"
    place: Place | None = None
    order: Literal["", "in any order", "in the same order"] = ""


class SetAside(Effect, frozen=True):
    SAYS = Text("set {target} aside", "将{target}放在一旁")
    FETCHES: ClassVar = ("target",)
    target: Cards


class RemoveFromGame(Effect, frozen=True):
    SAYS = Text("remove {target} from the game", "将{target}移出游戏")
    FETCHES = property(fetched_by_title)
    target: Cards


class StrikeFromLog(Effect, frozen=True):
    SAYS = Text(
        "remove {target} from the game and from the campaign log", "将{target}从战役记录中划去"
    )
    target: Cards


class Tuck(Effect, frozen=True):
    SAYS = Text(
        "tuck {target}[ {facing}] under {host}[ from {origin}][ (to a maximum of {most})]",
        "将{target}[从{origin}][{facing}]压在{host}下[（最多{most}张）]",
    )
    target: Cards
    host: Cards
    facing: Facing = ""
    origin: Place | None = None
    most: int = 0


class Swap(Effect, frozen=True):
    """With no `other`, each of the targets takes the place of the next."""

    SAYS = Text("swap {target}[ with {other}]", "交换{target}[与{other}]")
    FETCHES: ClassVar = ("other",)
    target: Cards
    other: Cards | None = None


class TheDiscardPile(Place, frozen=True):
    """As an encounter card calls its own."""

    SAYS = Text("the discard pile", "遭遇弃牌堆")


class FaceDownHere(Filter, frozen=True):
    SAYS = Text("attached facedown here", "背面朝上附加于此牌的")


class OwnersPile(Place, frozen=True):
    pile: Literal["hand", "deck", "discard"]

    def say(self) -> Text:
        return Text("its owner's {pile}", "其拥有者的{pile}").format(pile=PILES[self.pile])

    @property
    def is_deck(self) -> bool:
        return self.pile == "deck"
