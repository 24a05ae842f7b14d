"""Building a Marvel Champions deck: a hero, the hero's own cards, an aspect, 40 to 50 cards.

`checks` judges a deck's `contents` by each card's `profiles`, the hero's `permissions`, the
`aspects` and the `environments`. `filling` adds what goes without saying.
"""

from collections.abc import Callable, Iterator

from rules.core.boosters import Booster
from rules.core.cards import Card, Pool
from rules.core.decks import Construction, Deck, Opening, Problem, Section
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Text
from rules.marvel_champions.construction import filling
from rules.marvel_champions.construction.aspects import LABELS, aspects_of, chosen_aspects
from rules.marvel_champions.construction.checks import CHECKS, MIN_SIZE
from rules.marvel_champions.construction.contents import sort_out
from rules.marvel_champions.construction.environments import (
    CURRENT,
    ENVIRONMENTS,
    LEGACY,
    is_current,
)
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.construction.profiles import profiles
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import ASPECTS, BASIC, DECK_KINDS, ENCOUNTER, MAIN

RESTORE = Text("Put the required cards right", "补正必须放入的卡牌")
WHOLE_HAND = Text(
    "Each round you use your whole hand and draw a new one in hero form, until the deck runs out.",
    "假设每轮用完全部手牌，并以英雄形态补满手牌，直至卡组抽完。",
)
NO_BOOSTER = Text(
    "This game is sold in fixed packs, so a booster of aspect and basic cards is our invention."
    " Any hero may be played, with their own cards.",
    "本游戏以固定内容的卡包发售，由派系卡和基础卡组成的补充包是我们虚构的。可使用任意英雄及其专属卡牌。",
)
USUAL_HAND = 6
# Counted in the deck, but set aside by their hero's Setup ability: Valkyrie's and Rogue's.
SET_ASIDE = ("25002", "38002")


class ChampionsConstruction(Construction):
    sections = (Section(MAIN, Text("Deck", "卡组"), target=MIN_SIZE),)
    options = (
        Setting("hero", Text("Hero", "英雄"), "choice", choices=lambda pool: library(pool).heroes),
        Setting("aspects", Text("Aspect", "派系"), "choices", [], lambda pool: ASPECTS),
        Setting(
            "environment", Text("Environment", "环境"), "choice", LEGACY, lambda pool: ENVIRONMENTS
        ),
    )
    charts = ("cost", "resource", "kind")
    booster = Booster({MAIN: 10}, 10, known=NO_BOOSTER)

    def check(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        contents = sort_out(deck, pool)
        for check in CHECKS:
            yield from check(contents)

    def size(self, deck: Deck, section: str, pool: Pool) -> int:
        return sort_out(deck, pool).size if section == MAIN else deck.size(section)

    def repairs(self, deck: Deck, pool: Pool) -> list[tuple[Text, dict[str, dict[str, int]]]]:
        wanted = filling.required_changes(deck, pool)
        return [(RESTORE, {MAIN: wanted})] if wanted else []

    def opening(self, deck: Deck, pool: Pool) -> Opening:
        contents = sort_out(deck, pool)
        pile = [
            entry.key
            for entry in deck.entries(MAIN, pool)
            if entry.key not in contents.ignored and _is_shuffled_in(entry.card)
            for _ in range(entry.copies)
        ]
        hero, alter_ego = contents.kit[:2] if contents.kit else (None, None)
        hand = alter_ego.stats.get("hand_size", USUAL_HAND) if alter_ego else USUAL_HAND
        refill = hero.stats.get("hand_size", hand) if hero else hand
        return Opening(
            pile,
            hand,
            refill,
            first_turn=0,
            mulligan=True,
            mulligan_returns=False,
            has_turn_order=False,
            note=WHOLE_HAND,
        )

    def can_be_in_main_deck(self, card: Card) -> bool:
        return card.kind in DECK_KINDS and card.stats.get("aspect") != ENCOUNTER

    def is_supplied(self, card: Card, pool: Pool) -> bool:
        return bool(profiles(pool)[card.code].bar)

    def offers(self, deck: Deck, pool: Pool) -> Callable[[Card], bool]:
        contents, known = sort_out(deck, pool), profiles(pool)
        kit = contents.kit or filling.hero_of(deck.sections.get(MAIN, {}), pool)
        rules, campaign = DeckRules.of(kit.hero) if kit else contents.rules, contents.campaign
        aspects = chosen_aspects(deck)
        if len(aspects) < rules.aspects or not rules.chooses_aspects:
            aspects = list(LABELS)
        own = (*(kit.required if kit else ()), *campaign.granted)
        fixed = (known[c] for c in (*own, *([kit.hero.code] if kit else [])) if c in pool)
        taken = [profile.title for profile in fixed if profile.unique]
        only_current = deck.options.get("environment") == CURRENT

        def is_offered(card: Card) -> bool:
            profile = known[card.code]
            if card.code in campaign.struck:
                return False
            if profile.bar:
                return card.code in own
            return (
                (profile.aspect in (BASIC, *aspects) or rules.permission_for(card) is not None)
                and (not kit or profile.teams_with(kit))
                and not (profile.unique and any(map(profile.title.matches, taken)))
                and (not only_current or is_current(card, pool))
            )

        return is_offered

    def fill(self, deck: Deck, pool: Pool, before: Deck | None = None) -> tuple[Deck, list[Text]]:
        return filling.fill(deck, pool, before)

    def companions(self, deck: Deck, pool: Pool) -> list[tuple[Text, dict[str, int]]]:
        heroes = library(pool)
        if (kit := heroes.kit(deck.options.get("hero"))) is None:
            return []
        groups = [
            (
                Text("Identity", "身份"),
                {kit.hero.code: 1, kit.alter_ego.code: 1, **kit.later_forms},
            ),
            *((heroes.group_name(code), cards) for code, cards in kit.side_decks.items()),
            (Text("Obligation", "重负"), kit.obligations),
            (Text("Nemesis", "宿敌"), kit.nemesis),
        ]
        return [(label, cards) for label, cards in groups if cards]

    def identity(self, deck: Deck, pool: Pool) -> list[Term]:
        kit, aspects = library(pool).kit(deck.options.get("hero")), aspects_of(deck, pool)
        heroes = [term for term in library(pool).heroes if kit and term.key == kit.hero.code]
        return [*heroes, *(term for term in ASPECTS if term.key in aspects)]


def _is_shuffled_in(card: Card) -> bool:
    has_setup_keyword = "setup" in card.reading.tags.get("keyword", ())
    return not (card.data.get("permanent") or has_setup_keyword or card.code in SET_ASIDE)


CONSTRUCTION = ChampionsConstruction()
