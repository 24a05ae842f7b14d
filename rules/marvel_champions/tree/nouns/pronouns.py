"""Words that point back. `text.binding` gives each the name of the phrase that it stands for."""

from collections.abc import Iterator
from typing import Final, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.tree.base import Cards, Node, Players
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import filled

Pointer = Literal["it", "he", "she", "them", "that", "those", "the_chosen"]

POINTERS: Final = {
    "it": "它",
    "he": "他",
    "she": "她",
    "them": "它们",
    "that": "该",
    "those": "这些",
    "the_chosen": "所选的",
}


class Pronoun(Cards, frozen=True):
    word: Pointer
    noun: Filter | None = None
    refers_to: str = ""
    otherwise: Cards | None = None  # what it means if that phrase was passed over

    def parts(self) -> Iterator[Node]:
        return iter(())

    def say(self) -> Text:
        if self.word in ("he", "she"):  # a template does not know whether it needs "him"
            return Text("that character", POINTERS[self.word])
        says = Text("{word}[ {noun}]", "{pointer}[{noun}]")
        return filled(says, self, pointer=POINTERS[self.word])


class PlayerPronoun(Players, frozen=True):
    word: Literal["they", "them", "that player", "the chosen player"]
    refers_to: str = ""
    otherwise: Players | None = None

    def parts(self) -> Iterator[Node]:
        return iter(())

    def say(self) -> Text:
        return Text(self.word, "该玩家")


class Implied(Cards, frozen=True):
    """Cards that a clause has without naming them, so that a pronoun can stand for them."""

    SAYS = same("")
    noun: str = "card"
    plural: bool = False
