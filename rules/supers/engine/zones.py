"""The places on the table."""

from typing import Final

from rules.core.effects.state import HAND, Zone
from rules.core.wording import Text
from rules.supers.terms import BATTLEGROUND, CHAMPION, POWER_KINDS

DECK: Final = "deck"
DISCARD: Final = "discard"
GROUNDS: Final = "battlegrounds"
ROSTER: Final = "champions"
FALLEN: Final = "fallen"
DEFENSES: Final = "defenses"
ACTION: Final = "action"
DELAYED: Final = "delayed"

ZONES: Final = {
    DECK: Zone(Text("Power deck", "力量牌库"), "none", shared=True, kinds=POWER_KINDS),
    DISCARD: Zone(Text("Discard pile", "弃牌堆"), shared=True, kinds=POWER_KINDS),
    GROUNDS: Zone(Text("Battlegrounds", "战场牌库"), "none", shared=True, kinds=(BATTLEGROUND,)),
    ROSTER: Zone(Text("Unchosen Champions", "未选的首领"), "none", shared=True, kinds=(CHAMPION,)),
    FALLEN: Zone(Text("Out of the game", "已退场"), shared=True, kinds=(CHAMPION, BATTLEGROUND)),
    HAND: Zone(Text("Hand", "手牌"), "owner", kinds=POWER_KINDS),
    DEFENSES: Zone(Text("Defenses", "防线"), in_play=True, noun="defense", kinds=POWER_KINDS),
    CHAMPION: Zone(Text("Champion", "首领"), in_play=True, noun=CHAMPION, kinds=(CHAMPION,)),
    BATTLEGROUND: Zone(Text("Battleground", "战场"), in_play=True, kinds=(BATTLEGROUND,)),
    ACTION: Zone(Text("In action", "行动中")),
    DELAYED: Zone(Text("Delayed", "延迟中")),
}
