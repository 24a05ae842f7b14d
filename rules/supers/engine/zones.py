"""The places on the table, and a Supers card as the engine needs it."""

from typing import Final

from rules.core.cards import Card
from rules.core.effects.board import HAND, Zone
from rules.core.effects.design import Design, words_of
from rules.core.wording import EN, Text
from rules.supers.terms import BATTLEGROUND, CHAMPION, ENHANCE, POWER_KINDS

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

SLOW: Final = ("trigger", "delayed")


class SupersDesign(Design):
    def __init__(self, code: str, card: Card) -> None:
        super().__init__(code, card)
        self.words |= set(words_of(card, "alignment"))
        if self.kind == ENHANCE:
            self.stats["power"] = 0
        self.slow = tuple(script for script in self.with_mode(*SLOW) if not script.defense)
        self.fast = self.with_mode("instant")
        self.is_manual_instant = self.manual and "instant" in card.text_in(EN).text.lower()
        self.offensive = self.with_mode("offensive")
        if self.kind == CHAMPION:
            self.on_flip = self.slow + self.fast
        else:
            guards = tuple(script for script in self.with_mode(*SLOW) if script.defense)
            self.on_flip = guards or (self.slow if self.kind == ENHANCE else ())
