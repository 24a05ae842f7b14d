"""A hero's exceptions to the deck rules, read from the hero card's own fields."""

from typing import Self

import msgspec
from msgspec import Struct

from rules.core.cards import Card
from rules.core.wording import EN, Refusal, Text

UNKNOWN_RULE = Text(
    "Hero {code} has a deck-building rule that this version cannot check: {reason}",
    "英雄{code}带有本版本无法检查的构筑规则：{reason}",
)


class Permission(Struct, frozen=True, forbid_unknown_fields=True):
    """Cards that the hero may take from any aspect. A card must fit every list that is given."""

    type: tuple[str, ...] = ()
    trait: tuple[str, ...] = ()
    resource: tuple[str, ...] = ()
    limit: int | None = None  # copies in all
    name_limit: int | None = None  # titles
    use_deck_limit: bool = False  # exactly that many titles, each with all its copies

    def covers(self, card: Card) -> bool:
        traits = {_token(trait) for trait in card.text_in(EN).traits}
        return (
            (not self.type or card.kind.replace("-", "_") in self.type)
            and (not self.trait or any(_token(trait) in traits for trait in self.trait))
            and (
                not self.resource or any(r in self.resource for r in card.stats.get("resource", ()))
            )
        )


class Requirement(Struct, frozen=True, forbid_unknown_fields=True):
    aspects: int = 1  # how many, in equal amounts
    limit: int | None = None  # copies of each card outside the hero's set


class DeckRules(Struct, frozen=True):
    deck_options: tuple[Permission, ...] = ()
    deck_requirements: tuple[Requirement, ...] = ()

    @classmethod
    def of(cls, hero: Card) -> Self:
        try:
            return msgspec.convert(hero.data, cls)
        except msgspec.ValidationError as error:
            raise Refusal(UNKNOWN_RULE.format(code=hero.code, reason=error)) from error

    @property
    def aspects(self) -> int:
        return max((rule.aspects for rule in self.deck_requirements), default=1)

    @property
    def chooses_aspects(self) -> bool:
        """A hero of more than two aspects names none: the cards show which they are."""
        return self.aspects <= 2

    @property
    def copy_limit(self) -> int | None:
        return min((rule.limit for rule in self.deck_requirements if rule.limit), default=None)

    def permission_for(self, card: Card) -> Permission | None:
        return next((option for option in self.deck_options if option.covers(card)), None)


def _token(trait: str) -> str:
    return trait.casefold().rstrip(".")
