"""The seven realms and the hand, and a Realms card as the engine needs it."""

from collections import Counter
from typing import Final

from rules.core.cards import Card
from rules.core.effects.board import ATTACHED, HAND, Zone
from rules.core.effects.design import Design
from rules.core.effects.tree import refers_to
from rules.core.wording import Text
from rules.realms.terms import ARTIFACT, EQUIPMENT, HERO, KINDS, MANA, TRAP, faction_of, price_of

HEROES: Final = "heroes"
TRAPS: Final = "traps"
ARTIFACTS: Final = "artifacts"
COMBAT: Final = "combat"
LIBRARY: Final = "library"
GRAVEYARD: Final = "graveyard"

ANY_KIND: Final = tuple(kind.key for kind in KINDS)

ZONES: Final = {
    HEROES: Zone(Text("Hero Realm", "英雄域"), in_play=True, kinds=(HERO,)),
    TRAPS: Zone(Text("Trap Realm", "陷阱域"), in_play=True, noun=TRAP, kinds=(TRAP,)),
    ARTIFACTS: Zone(Text("Artifact Realm", "神器域"), in_play=True, kinds=(ARTIFACT,)),
    MANA: Zone(Text("Mana Realm", "法力域"), in_play=True, kinds=(MANA,)),
    COMBAT: Zone(Text("Combat Realm", "战斗域")),
    LIBRARY: Zone(Text("Library", "牌库"), "none", kinds=ANY_KIND),
    GRAVEYARD: Zone(Text("Graveyard", "墓地"), kinds=ANY_KIND),
    HAND: Zone(Text("Hand", "手牌"), "owner", kinds=ANY_KIND),
    ATTACHED: Zone(Text("a Hero", "英雄身上"), in_play=True, kinds=(EQUIPMENT, ARTIFACT)),
}

Price = tuple[tuple[str, int], ...]


class RealmsDesign(Design):
    def __init__(self, code: str, card: Card) -> None:
        super().__init__(code, card)
        self.faction = faction_of(card)
        self.price: Price = () if self.kind == MANA else tuple(price_of(card).items())
        self.spell = self.with_mode("spell")
        self.abilities = tuple(
            (script, tuple(Counter(script.price).items())) for script in self.with_mode("activated")
        )
        self.attaches = self.kind == EQUIPMENT or refers_to(self.program, "bearer")
