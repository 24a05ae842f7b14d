"""Completing a deck with what goes without saying: its hero, the hero's cards, its aspects."""

from collections import Counter

from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.wording import Text, mention
from rules.marvel_champions.construction.aspects import chosen_aspects
from rules.marvel_champions.construction.contents import CampaignContext
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.library import Kit, library
from rules.marvel_champions.terms import MAIN

HERO_FOUND = Text("The hero is {hero}, going by the list.", "根据卡表，英雄为{hero}。")
SET_ADDED = Text("The cards of {hero} were added.", "已自动加入{hero}的专属卡。")


def fill(deck: Deck, pool: Pool, before: Deck | None) -> tuple[Deck, list[Text]]:
    """A list that has some of its hero's cards is left as it is, so that a gap is reported."""
    cards, options, notes = dict(deck.sections.get(MAIN, {})), dict(deck.options), []
    kit = library(pool).kit(options.get("hero"))
    old = library(pool).kit(before.options.get("hero")) if before else None
    if before is None and not options.get("hero") and (kit := hero_of(cards, pool)):
        notes.append(HERO_FOUND.format(hero=mention(kit.hero.code)))
    if old and old is not kit:
        cards = {key: copies for key, copies in cards.items() if key not in old.required}
    if kit:
        options["hero"] = kit.hero.code
        cards = {key: n for key, n in cards.items() if library(pool).kit(key) is not kit}
        is_new_choice = before is not None and old is not kit
        if is_new_choice or not any(key in kit.required for key in cards):
            struck = CampaignContext.of(deck).struck
            cards |= {code: n for code, n in kit.required.items() if code not in struck}
            notes.append(SET_ADDED.format(hero=mention(kit.hero.code)))
    if before and (aspects := _aspects_after(deck, before, kit, hero_changed=old is not kit)):
        options["aspects"] = aspects
    return replace(deck, options=options, sections={**deck.sections, MAIN: cards}), notes


def _aspects_after(deck: Deck, before: Deck, kit: Kit | None, hero_changed: bool) -> list[str]:
    """One aspect more than the hero takes replaces an older one. Empty if nothing gives way."""
    rules = DeckRules.of(kit.hero) if kit else DeckRules()
    now, was = chosen_aspects(deck), chosen_aspects(before)
    added = [aspect for aspect in now if aspect not in was]
    if kit and len(now) > rules.aspects and (len(added) == 1 or hero_changed):
        return [*added, *(aspect for aspect in now if aspect in was)][: rules.aspects]
    return []


def required_changes(deck: Deck, pool: Pool) -> dict[str, int]:
    """The copies wanted of each card whose count the rules fix, where the list has another."""
    kit, campaign = library(pool).kit(deck.options.get("hero")), CampaignContext.of(deck)
    wanted = (kit.required if kit else {}) | dict.fromkeys(campaign.granted, 1)
    wanted |= dict.fromkeys(campaign.struck, 0)
    cards = deck.sections.get(MAIN, {})
    return {code: copies for code, copies in wanted.items() if cards.get(code, 0) != copies}


def hero_of(cards: dict[str, int], pool: Pool) -> Kit | None:
    """The hero whom a list names, or else the one whose cards it has most of."""
    heroes = library(pool)
    if named := next(filter(None, map(heroes.kit, cards)), None):
        return named
    groups = Counter(card.stats.get("group", "") for card in filter(None, map(pool.get, cards)))
    members = (card for group, _ in groups.most_common() for card in heroes.group(group))
    return next(filter(None, (heroes.kit(card.code) for card in members)), None)
