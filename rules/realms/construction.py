"""Building a Library: at least 40 cards, a copy limit for each type, and Mana to pay with."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rules.core.boosters import Booster
from rules.core.cards import Card, Pool
from rules.core.decks import Construction, Deck, Entry, Opening, Problem, Section
from rules.core.effects.definitions import program_of
from rules.core.effects.tree import ENDLESS
from rules.core.vocabulary import Term
from rules.core.wording import EN, Text, listed, mention
from rules.realms.terms import (
    ARTIFACT,
    EQUIPMENT,
    HERO,
    KINDS,
    MANA,
    SPELL,
    TRAP,
    faction_of,
    faction_term,
    price_of,
)

MINIMUM = 40
RECOMMENDED = 60
OPENING_HAND = 6
COPY_LIMITS = {HERO: 3, EQUIPMENT: 3, TRAP: 4, ARTIFACT: 2, SPELL: 4}

TOO_FEW = Text(
    "The deck has {size} cards, and needs at least {needed}: add {gap}.",
    "卡组现有{size}张，至少需要{needed}张：请再加入{gap}张。",
)
LARGE = Text(
    "The deck has {size} cards. That is legal, but {most} or fewer is recommended.",
    "卡组现有{size}张。这是合法的，但建议不超过{most}张。",
)
TOO_MANY_COPIES = Text(
    "{card} is in the deck {copies} times, and its limit is {limit}.",
    "{card}共有{copies}张，同名卡上限为{limit}张。",
)
UNPAYABLE = Text(
    "The deck has too little {factions} Mana ever to pay for {cards}.",
    "卡组中的{factions}法力不足，永远无法支付{cards}的费用。",
)
NO_BOOSTER = Text(
    "We know of no published Realms booster, so its contents are our assumption. Mana is not in"
    " it: a deck may use any.",
    "据我们所知，本游戏没有公布补充包的规格，每包的内容是我们的假设。其中不含法力卡，卡组可任意使用法力卡。",
)


def copy_limit(card: Card) -> int:
    if (printed := program_of(card).copy_limit) is not None:
        return printed
    if card.kind == HERO and card.stats.get("legendary"):
        return 1
    return COPY_LIMITS.get(card.kind, ENDLESS)


class RealmsConstruction(Construction):
    sections = (Section("main", Text("Library", "牌库"), tuple(k.key for k in KINDS), MINIMUM),)
    charts = ("cost", "faction", "kind")
    booster = Booster({"main": 10}, 6, {"C": 8, "U": 4, "R": 2, "L": 1}, NO_BOOSTER)

    def check(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        entries = list(deck.entries("main", pool))
        if (size := deck.size("main")) < MINIMUM:
            message = TOO_FEW.format(size=size, needed=MINIMUM, gap=MINIMUM - size)
            yield Problem("too_few_cards", message)
        yield from _check_copies(entries)
        if size > RECOMMENDED:
            yield Problem("large_deck", LARGE.format(size=size, most=RECOMMENDED), (), "warning")
        yield from _check_costs(entries)

    def opening(self, deck: Deck, pool: Pool) -> Opening:
        pile = [entry.key for entry in deck.entries("main", pool) for _ in range(entry.copies)]
        return Opening(pile, OPENING_HAND, per_turn=1, first_turn=0, mulligan=False)

    def is_supplied(self, card: Card, pool: Pool) -> bool:
        return card.kind == MANA

    def identity(self, deck: Deck, pool: Pool) -> list[Term]:
        factions = _by_faction(list(deck.entries("main", pool)))
        return [faction_term(faction) for faction, _ in factions.most_common() if faction]


def _by_faction(entries: list[Entry]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in entries:
        copies[faction_of(entry.card)] += entry.copies
    return copies


def _check_copies(entries: list[Entry]) -> Iterator[Problem]:
    by_name = defaultdict(list)
    for entry in entries:
        by_name[entry.card.text_in(EN).name.casefold()].append(entry)
    for same_name in by_name.values():
        limit = min(copy_limit(entry.card) for entry in same_name)
        if (copies := sum(entry.copies for entry in same_name)) > limit:
            keys = tuple(entry.key for entry in same_name)
            message = TOO_MANY_COPIES.format(card=mention(keys[0]), copies=copies, limit=limit)
            yield Problem("too_many_copies", message, keys)


def _check_costs(entries: list[Entry]) -> Iterator[Problem]:
    supply = _by_faction([entry for entry in entries if entry.card.kind == MANA])
    lacking = {entry.key: gap for entry in entries if (gap := price_of(entry.card) - supply)}
    if lacking:
        factions = {faction: None for gap in lacking.values() for faction in gap}
        message = UNPAYABLE.format(
            factions=listed(faction_term(faction).label for faction in factions),
            cards=listed(map(mention, lacking)),
        )
        yield Problem("unpayable_cost", message, (*lacking,), "warning")


CONSTRUCTION = RealmsConstruction()
