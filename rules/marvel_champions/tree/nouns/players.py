"""Phrases for players."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Name, Players
from rules.marvel_champions.tree.saying import filled


class Actor(Players, frozen=True):
    """Whoever carries out the instruction."""

    SAYS = Text("they", "该玩家")


class Seats(Players, frozen=True):
    """Players who are already settled, as `These` are cards."""

    SAYS = Text("the chosen players", "所选的玩家")
    seats: tuple[int, ...]


class SomePlayers(Players, frozen=True):
    """ "A player", "each other player", "each player who controls an ally"."""

    quantity: Literal["a", "each"]
    other: bool = False
    identity: Cards | None = None  # what their identity must be
    controlling: Cards | None = None
    engaged_with: Cards | None = None
    but: Players | None = None

    def say(self) -> Text:
        says = Text(
            "{quantity} [{other}other ]player[ whose identity is {identity}]"
            "[ who controls {controlling}][ engaged with {engaged_with}][ other than {but}]",
            "[身份为{identity}的][控制{controlling}的][与{engaged_with}交战的]"
            "[{but}以外的]{how_many}[{other}其他]玩家",
        )
        return filled(says, self, how_many="一位" if self.quantity == "a" else "每位")


class PlayerWithMost(Players, frozen=True):
    word: Literal["most", "fewest"]
    cards: Cards

    def say(self) -> Text:
        says = Text("the player with the {word} of {cards}", "{cards}最{end}的玩家")
        return filled(says, self, end="多" if self.word == "most" else "少")


class FirstPlayer(Players, frozen=True):
    SAYS = Text("the first player", "起始玩家")


class NextPlayer(Players, frozen=True):
    SAYS = Text("the next player", "下一位玩家")


class NamedPlayer(Players, frozen=True):
    SAYS = Text("the {name} player", "{name}玩家")
    name: Name


class EngagedPlayer(Players, frozen=True):
    SAYS = Text("the player engaged with {minion}", "与{minion}交战的玩家")
    minion: Cards


class ControllerOf(Players, frozen=True):
    SAYS = Text("the controller of {cards}", "{cards}的控制者")
    cards: Cards


class OwnerOf(Players, frozen=True):
    SAYS = Text("the owner of {cards}", "{cards}的拥有者")
    cards: Cards
