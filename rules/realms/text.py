"""Which parts of the effect language each kind of Realms card may use."""

import re

from msgspec.structs import replace

from rules.core.cards import Card
from rules.core.effects.reader import EffectReader
from rules.core.effects.tree import Ability, Cancel, refers_to, walk
from rules.core.parsing.errors import Stopped
from rules.realms.terms import ARTIFACT, EQUIPMENT, FACTIONS, HERO, MANA, SPELL, TRAP, price_of

CANCELLABLE = {
    "attacks": "attack",
    "attacked": "attack",
    "player-attacked": "attack",
    "cast": "spell",
    "sprung": "trap",
}
THIS_HERO = re.compile(r"\b(this|the) hero\b", re.IGNORECASE)
KINDS = frozenset({HERO, EQUIPMENT, ARTIFACT, TRAP, SPELL, MANA})
FOR_HEROES = (
    *("change", "damage", "heal", "switch", "advance", "guard", "bypass", "ready", "revive"),
    *("attacking", "defending", "attacks", "attacked", "player-attacked", "summoned"),
)


class RealmsReader(EffectReader):
    vocabulary = frozenset(
        {HERO, EQUIPMENT, ARTIFACT, TRAP, SPELL, MANA, "legendary", "tapped", "untapped", "bearer"}
        | {"attack", "defense", "cost", "attack change", "defense change", "life", "moves"}
        | {"damage", "heal", "tap", "untap", "switch", "advance", "guard", "bypass", "ready"}
        | {"summoned", "cast", "sprung", "spell-under-way", "trap-under-way"}
    )
    names = frozenset(faction.key for faction in FACTIONS)
    kinds = KINDS
    suits = {
        **dict.fromkeys(FOR_HEROES, frozenset({HERO})),
        **dict.fromkeys(("tap", "untap", "tapped", "untapped"), frozenset({MANA})),
        **dict.fromkeys(("destroy", "dies"), KINDS - {SPELL}),
        **dict.fromkeys(("peek", "sprung"), frozenset({TRAP})),
        "cast": frozenset({SPELL}),
    }

    def english(self, card: Card) -> str:
        text = super().english(card)
        return THIS_HERO.sub("equipped Hero", text) if card.kind == EQUIPMENT else text

    def prompting(self, card: Card) -> tuple[Ability, ...]:
        """A manual Trap still goes off, if the words before its first comma can be read."""
        if card.kind != TRAP:
            return ()
        from rules.core.effects.parser import parse_sentence

        clause = re.split("[,，:.\n]", self.english(card))[0]
        try:
            event = parse_sentence(f"{clause},", self.names_on(card), "trigger")
            return (self.settle(card, Ability(event=event)),)
        except Stopped:
            return ()

    def names_on(self, card: Card) -> frozenset[str]:
        return super().names_on(card).union(filter(None, price_of(card)))

    def continues(self, card: Card) -> bool:
        return card.kind in (SPELL, TRAP)

    def place(self, card: Card, ability: Ability) -> Ability | None:
        if ability.defense or not _refers_to_what_it_has(card.kind, ability):
            return None
        if card.kind == SPELL:
            return None if ability.mode or ability.event else replace(ability, mode="spell")
        if card.kind == TRAP:
            waits = ability.event and ability.mode in ("", "trigger")
            return replace(ability, mode="trap") if waits else None
        if ability.mode == "activated":
            return None if ability.event else ability
        return replace(ability, mode="passive") if ability.mode in ("", "passive") else None


def _refers_to_what_it_has(kind: str, ability: Ability) -> bool:
    under_way = CANCELLABLE.get(ability.event.name) if ability.event else None
    cancels = (node.what for node in walk(ability) if isinstance(node, Cancel))
    if not all(under_way and what in (under_way, "it") for what in cancels):
        return False
    constant = kind != SPELL and not ability.event and ability.mode != "activated"
    if refers_to(ability, "attacker", "defender") and under_way != "attack" and not constant:
        return False
    if refers_to(ability, "bearer"):
        return kind in (EQUIPMENT, ARTIFACT)
    return kind in (HERO, EQUIPMENT) or not refers_to(ability, "implied")


READER = RealmsReader()
