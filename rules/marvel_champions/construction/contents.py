"""A deck list sorted into the parts that the rules treat differently."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.campaign.cards import GRANTABLE
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.construction.profiles import Profile, profiles
from rules.marvel_champions.library import Kit, library, side
from rules.marvel_champions.terms import HERO, MAIN


class CampaignContext(msgspec.Struct, frozen=True):
    """A deck's `campaign` option: what its seat's part of the log says."""

    hero: str = ""
    granted: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()

    @classmethod
    def of(cls, deck: Deck) -> "CampaignContext":
        try:
            given = msgspec.convert(deck.options.get("campaign") or {}, cls)
        except msgspec.ValidationError:
            return cls()
        granted = (code for code in given.granted if code in GRANTABLE and code not in given.struck)
        return cls(given.hero, tuple(granted), given.struck)


@dataclass(slots=True)
class Line:
    """One card, with the copies of all its printings added up."""

    profile: Profile
    keys: list[str]
    copies: int = 0

    @property
    def code(self) -> str:
        return self.profile.card.code


@dataclass(slots=True)
class Contents:
    deck: Deck
    pool: Pool
    kit: Kit | None
    rules: DeckRules
    campaign: CampaignContext
    size: int = 0  # the cards that count toward the limits
    hero_set: list[Line] = field(default_factory=list)
    chosen: list[Line] = field(default_factory=list)  # aspect and basic cards
    granted: list[Line] = field(default_factory=list)
    barred: dict[str, list[Line]] = field(default_factory=dict)  # by problem code
    ignored: list[str] = field(default_factory=list)  # keys of the hero's own side cards


def sort_out(deck: Deck, pool: Pool) -> Contents:
    kit = library(pool).kit(deck.options.get("hero"))
    rules = DeckRules.of(kit.hero) if kit else DeckRules()
    contents = Contents(deck, pool, kit, rules, CampaignContext.of(deck))
    known = profiles(pool)
    lines: dict[str, Line] = {}
    for key, copies in deck.sections.get(MAIN, {}).items():
        if copies <= 0:
            continue
        if (card := pool.get(key)) is None:
            contents.size += copies  # most likely a card newer than the catalogue
        elif kit and _is_side_card(key, known[card.code], kit):
            contents.ignored.append(key)
        else:
            line = lines.setdefault(card.code, Line(known[card.code], []))
            line.keys.append(key)
            line.copies += copies
    for line in lines.values():
        _place(line, contents)
    return contents


def _is_side_card(key: str, profile: Profile, kit: Kit) -> bool:
    if not profile.bar:
        return False
    card = profile.card
    if card.stats.get("group") == kit.hero.stats.get("group"):
        return side(card, key) is not card
    return card.stats.get("group") in kit.side_decks


def _place(line: Line, contents: Contents) -> None:
    kit, card, bar = contents.kit, line.profile.card, line.profile.bar
    if card.code in contents.campaign.granted:
        contents.granted.append(Line(line.profile, line.keys, 1))
        line.copies -= 1
        if not line.copies:
            return
    if card.code in contents.campaign.struck:
        contents.barred.setdefault("struck_card", []).append(line)
    elif not bar:
        contents.chosen.append(line)
    elif card.kind == HERO and (not kit or library(contents.pool).kit(card.code) is kit):
        contents.barred.setdefault("bad_identity", []).append(line)
        return
    elif card.code in kit.required if kit else bar == "other_hero_card":
        contents.hero_set.append(line)
    else:
        contents.barred.setdefault(bar, []).append(line)
    if not card.data.get("permanent"):
        contents.size += line.copies


def total(lines: Iterable[Line]) -> int:
    return sum(line.copies for line in lines)


def by_title(lines: Iterable[Line]) -> list[list[Line]]:
    """Cards with one title and subtitle are copies of each other, whatever their numbers."""
    groups: dict[object, list[Line]] = {}
    for line in lines:
        groups.setdefault(line.profile.title, []).append(line)
    return list(groups.values())


def about(
    code: str,
    message: Text,
    lines: Iterable[Line],
    severity: Literal["error", "warning"] = "error",
    **values: object,
) -> Problem:
    """A problem whose message names these lines' cards in its `{cards}` slot."""
    lines = list(lines)
    names = listed(mention(line.keys[0]) for line in lines)
    keys = tuple(key for line in lines for key in line.keys)
    return Problem(code, message.format(cards=names, **values), keys, severity)
