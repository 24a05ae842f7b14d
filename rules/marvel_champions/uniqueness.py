"""When two unique cards are the same person or thing."""

from typing import NamedTuple

from rules.core.cards import Card, Face
from rules.core.wording import EN
from rules.marvel_champions.library import alter_ego_of
from rules.marvel_champions.terms import HERO


class Title(NamedTuple):
    """A card's English title and its second name: a subtitle, or a hero's alter-ego."""

    name: str
    second: str

    def matches(self, other: "Title") -> bool:
        if not self.second and not other.second:
            return self.name == other.name
        return bool(self.second and self.second in other) or other.second == self.name

    def may_match(self, other: "Title") -> bool:
        """Equal titles where only one has a second name: the other's may just be unrecorded."""
        return self.name == other.name and bool(self.second) != bool(other.second)


def fold(name: str) -> str:
    return name.casefold().replace("’", "'").strip()


def title_of(card: Card | Face) -> Title:
    text = card.texts.get(EN) or next(iter(card.texts.values()))
    if isinstance(card, Card) and card.kind == HERO:
        alter_ego = alter_ego_of(card)
        return Title(fold(text.name), fold(alter_ego.texts.get(EN, text).name))
    return Title(fold(text.name), fold(text.subname))
