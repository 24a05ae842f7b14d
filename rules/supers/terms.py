"""The kinds of card, the two modes, and the numbers that go with each."""

from typing import Final, NamedTuple

from rules.core.vocabulary import Rarity, Term
from rules.core.wording import Text

SUPER: Final = "super"
ENHANCE: Final = "enhance"
CHAMPION: Final = "champion"
BATTLEGROUND: Final = "battleground"
POWER_KINDS: Final = (SUPER, ENHANCE)
EDGE: Final = "edge"  # the counter of what a player's next attack will gain

KINDS = (
    Term(SUPER, Text("Super", "超能者"), ("supers", "超能者卡")),
    Term(ENHANCE, Text("Enhance", "强化"), ("enhancement", "强化卡"), color="orange"),
    Term(CHAMPION, Text("Champion", "首领"), ("首领卡",)),
    Term(BATTLEGROUND, Text("Battleground", "战场"), ("战场卡",), color="green"),
)

ALIGNMENTS = (
    Term("hero", Text("Hero", "英雄"), ("heroes",), color="blue"),
    Term("villain", Text("Villain", "反派"), ("villains",), color="purple"),
)

RARITIES = (
    Rarity("C", Text("Common", "普通")),
    Rarity("U", Text("Uncommon", "罕见")),
    Rarity("R", Text("Rare", "稀有")),
)


class Mode(NamedTuple):
    label: Text
    players: range
    needs_champions: bool
    large_from: int  # the number of players at which each gets one more card and defense

    def defenses(self, players: int) -> int:
        return 4 if players >= self.large_from else 3

    def dealt(self, players: int) -> int:
        return self.defenses(players) + 3


MODES: Final = {
    "champion": Mode(Text("Champion", "首领模式"), range(2, 5), True, large_from=3),
    "elimination": Mode(Text("Elimination", "淘汰模式"), range(2, 7), False, large_from=7),
}
DEFAULT_MODE: Final = "champion"
MODE_TERMS: Final = tuple(Term(key, mode.label) for key, mode in MODES.items())
