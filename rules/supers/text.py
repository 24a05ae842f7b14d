"""Which parts of the effect language each kind of Supers card may use."""

from msgspec.structs import replace

from rules.core.cards import Card
from rules.core.effects.reader import EffectReader
from rules.core.effects.tree import NEXT_ATTACK, Ability
from rules.supers.terms import BATTLEGROUND, CHAMPION, ENHANCE, POWER_KINDS, SUPER

ABILITY_MODES = {
    SUPER: ("trigger", "delayed", "instant", "offensive"),
    ENHANCE: ("trigger", "delayed", "instant"),
    CHAMPION: ("trigger", "delayed", "instant", "offensive", "passive"),
    BATTLEGROUND: ("passive",),
}
DEFENSE_MODES = ("trigger", "delayed", "passive")


class SupersReader(EffectReader):
    vocabulary = frozenset(
        {SUPER, ENHANCE, CHAMPION, BATTLEGROUND, "hero", "villain", "defense", "fighter", "foe"}
        | {"power", "power change", NEXT_ATTACK, "extra attack", "ability-under-way"}
        | {"flip", "flip-up", "flip-down", "fortify", "replace", "holds", "wins"}
    )
    kinds = frozenset({SUPER, ENHANCE, CHAMPION, BATTLEGROUND})
    suits = {
        **dict.fromkeys(("return", "search", "revive", "fortify"), frozenset(POWER_KINDS)),
        **dict.fromkeys(("change", "flip", "flip-up", "flip-down", "peek"), kinds - {BATTLEGROUND}),
        **dict.fromkeys(("attacks", "wins"), frozenset({SUPER, CHAMPION})),
        "dies": kinds - {CHAMPION},
        "replace": frozenset({BATTLEGROUND}),
    }

    def continues(self, card: Card) -> bool:
        return card.kind != BATTLEGROUND

    def place(self, card: Card, ability: Ability) -> Ability | None:
        mode = ability.mode
        if not mode and (ability.event or card.kind == BATTLEGROUND):
            mode = "passive"
        elif not mode and ability.defense:
            mode = "trigger"
        if ability.event and mode != "passive":
            return None
        # A Power card is in play only as a defense, so that is where its Passive works.
        if card.kind in (SUPER, ENHANCE) and (ability.defense or mode == "passive"):
            return replace(ability, mode=mode, defense=True) if mode in DEFENSE_MODES else None
        allowed = mode in ABILITY_MODES.get(card.kind, ()) and not ability.defense
        return replace(ability, mode=mode) if allowed else None


READER = SupersReader()
