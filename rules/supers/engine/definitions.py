"""A Supers card as the engine needs it."""

from typing import Final

from msgspec.structs import replace

from rules.core.cards import Card
from rules.core.effects.definitions import Definition, words_of
from rules.core.effects.tree import NEXT_ATTACK, Gain, Step
from rules.core.wording import EN
from rules.supers.terms import CHAMPION, EDGE, ENHANCE

SLOW: Final = ("trigger", "delayed")


class SupersDefinition(Definition):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        for script in self.scripts:
            script.steps = tuple((_upgraded(step), inner) for step, inner in script.steps)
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


def _upgraded(step: Step) -> Step:
    """The trees that version 0.1.0 stored with its tables name this game's own counter."""
    is_edge = isinstance(step, Gain) and step.counter == EDGE
    return replace(step, counter=NEXT_ATTACK) if is_edge else step
