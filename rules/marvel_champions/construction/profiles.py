"""What the deck rules need to know of each card, worked out once for a pool."""

import re
from typing import NamedTuple

from rules.core.cards import Card, Pool
from rules.core.markup import plain
from rules.core.wording import EN
from rules.marvel_champions.library import Kit, library
from rules.marvel_champions.terms import CAMPAIGN, DECK_KINDS, ENCOUNTER, HERO
from rules.marvel_champions.uniqueness import Title, fold, title_of

MAX_COPIES = 3
TEAM_UP = re.compile(r"Team-Up \((.+?) and (.+?)\)")


class Profile(NamedTuple):
    card: Card
    aspect: str
    title: Title
    unique: bool
    limit: int
    bar: str  # the problem that it is in any deck but its own hero's; empty if there is none
    team: tuple[str, ...]  # the two names on a Team-Up card

    def teams_with(self, kit: Kit) -> bool:
        hero = title_of(kit.hero)
        names = (hero.name, hero.second, f"{hero.name}/{hero.second}")
        return not self.team or any(name in names for name in self.team)


class Profiles(dict[str, Profile]):
    """By card number. Each is made when it is first asked for."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def __missing__(self, code: str) -> Profile:
        return self.setdefault(code, _profile(self._pool[code], self._pool))


def profiles(pool: Pool) -> Profiles:
    return pool.derived(Profiles)


def _profile(card: Card, pool: Pool) -> Profile:
    text = card.text_in(EN).text
    opening = plain(text.partition("\n")[0])
    team = TEAM_UP.match(opening)
    unique = bool(card.stats.get("unique"))
    return Profile(
        card=card,
        aspect=card.stats.get("aspect", ""),
        title=title_of(card),
        unique=unique,
        limit=1 if unique else card.data.get("deck_limit", MAX_COPIES),
        bar=_bar(card, pool, is_linked=opening.startswith("Linked (")),
        team=tuple(map(fold, team.groups())) if team else (),
    )


def _bar(card: Card, pool: Pool, is_linked: bool) -> str:
    """Of several reasons, a card gets the first."""
    aspect, group = card.stats.get("aspect"), card.stats.get("group", "")
    reasons = {
        "campaign_card": aspect == CAMPAIGN,
        "encounter_card": aspect == ENCOUNTER,
        "linked_card": is_linked,
        "other_hero_card": library(pool).group_type(group) in (HERO, "hero_special"),
        "scenario_card": bool(group) or card.kind not in DECK_KINDS,
    }
    return next((code for code, holds in reasons.items() if holds), "")
