"""The seven realms and the hand."""

from typing import Final

from rules.core.effects.state import ATTACHED, HAND, Zone
from rules.core.wording import Text
from rules.realms.terms import ARTIFACT, EQUIPMENT, HERO, KINDS, MANA, TRAP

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
