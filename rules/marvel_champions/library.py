"""A pool's cards by the set that they belong to, and all that comes with each hero."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rules.core.cards import Card, Face, Pool
from rules.core.vocabulary import Term
from rules.core.wording import EN, ZH, Text
from rules.marvel_champions.terms import ALTER_EGO, ENCOUNTER, HERO, plain_name

QUOTED = re.compile("「([^「」]+)」")


class Kit(NamedTuple):
    """A hero and the cards that go wherever the hero goes, as copies by card number."""

    hero: Card
    alter_ego: Card | Face
    required: dict[str, int]  # the hero's set, which is part of the deck list
    obligations: dict[str, int]
    nemesis: dict[str, int]
    side_decks: dict[str, dict[str, int]]  # by set
    later_forms: dict[str, int]  # identity cards that wait aside


def side(card: Card, code: str) -> Card | Face:
    """The side of a card that has this number; the front for a reprint's number."""
    return next((face for face in card.faces if face.code == code), card)


def alter_ego_of(hero: Card) -> Card | Face:
    """The side that a source names; on a home-made hero, the side of that kind."""
    by_kind = next((face.code for face in hero.faces if face.kind == ALTER_EGO), "")
    return side(hero, hero.data.get("alter_ego", by_kind))


def copies_of(cards: Iterable[Card]) -> dict[str, int]:
    return {card.code: card.data.get("quantity", 1) for card in cards}


def name_of(card: Card | Face) -> Text:
    english = card.texts.get(EN) or next(iter(card.texts.values()))
    return Text(english.name, card.texts.get(ZH, english).name)


class Library:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._about = pool.tables.get("groups", {})
        self._members: defaultdict[str, list[Card]] = defaultdict(list)
        for card in sorted(pool, key=lambda card: card.code):
            if group := card.stats.get("group"):
                self._members[group].append(card)
        self._heroes = {c.code: c for c in pool if c.kind == HERO and "starts_as" not in c.data}
        self._kits: dict[str, Kit] = {}

    @cached_property
    def heroes(self) -> list[Term]:
        return sorted(map(_hero_term, self._heroes.values()), key=lambda term: term.label)

    def group(self, code: str) -> list[Card]:
        return self._members.get(code, [])

    def group_type(self, code: str) -> str:
        return str(self._about.get(code, {}).get("type", ""))

    def group_name(self, code: str) -> Text:
        names = self._about.get(code, {}).get("names", {})
        english = names.get(EN, code)
        return Text(english, names.get(ZH, english))

    def groups(self, type_: str) -> list[Term]:
        """The sets of one type that have cards, such as every modular set, by name."""
        return list(self._by_type.get(type_, ()))

    @cached_property
    def _by_type(self) -> dict[str, list[Term]]:
        found = defaultdict(list)
        for code in sorted(self._members, key=self.group_name):
            found[self.group_type(code)].append(Term(code, self.group_name(code)))
        return found

    def looked_up(self, text: Text) -> Text:
        """With the Chinese for each title or trait that is quoted in English."""

        def in_chinese(quoted: re.Match[str]) -> str:
            return f"「{self._chinese.get(plain_name(quoted[1]), quoted[1])}」"

        return Text(text.en, QUOTED.sub(in_chinese, text.zh))

    @cached_property
    def _chinese(self) -> dict[str, str]:
        sides = (side.texts for card in self._pool for side in card.sides)
        pairs = [(texts[EN], texts[ZH]) for texts in sides if EN in texts and ZH in texts]
        return {
            plain_name(english): chinese
            for en, zh in pairs
            for english, chinese in zip((en.name, *en.traits), (zh.name, *zh.traits), strict=False)
        }

    def kit(self, key: object) -> Kit | None:
        """The kit of the hero that any form's number names."""
        card = self._pool.get(key) if isinstance(key, str) else None
        hero = self._heroes.get(card.data.get("starts_as", card.code)) if card else None
        if hero is None:
            return None
        return self._kits.get(hero.code) or self._kits.setdefault(hero.code, self._assemble(hero))

    def _assemble(self, hero: Card) -> Kit:
        group = hero.stats.get("group", "")
        forms = [card for card in self.group(group) if card.kind == HERO and card is not hero]
        others = [card for card in self.group(group) if card.kind != HERO]
        return Kit(
            hero=hero,
            alter_ego=alter_ego_of(hero),
            required=copies_of(c for c in others if c.stats.get("aspect") != ENCOUNTER),
            obligations=copies_of(c for c in others if c.stats.get("aspect") == ENCOUNTER),
            nemesis=copies_of(self.group(f"{group}_nemesis")),
            side_decks={
                code: copies_of(self.group(code))
                for code, about in self._about.items()
                if about.get("type") == "hero_special" and about.get("parent") == group
            },
            later_forms=copies_of(forms),
        )


def library(pool: Pool) -> Library:
    return pool.derived(Library)


def _hero_term(card: Card) -> Term:
    """Two heroes can share a title, so a label also gives the alter-ego."""
    hero, alter_ego = name_of(card), name_of(alter_ego_of(card))
    both = Text("{hero} ({alter_ego})", "{hero}（{alter_ego}）")
    label = hero if hero.en == alter_ego.en else both.format(hero=hero, alter_ego=alter_ego)
    return Term(card.code, label, (*hero, *alter_ego))
