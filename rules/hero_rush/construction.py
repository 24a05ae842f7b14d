"""Building a Hero Rush deck: 50 characters in two colours, three of a name, nine Rush Points."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.boosters import Booster
from rules.core.cards import Card, Pool
from rules.core.decks import Construction, Deck, Entry, Opening, Problem, Section
from rules.core.vocabulary import Term
from rules.core.wording import ZH, Text, listed, mention
from rules.hero_rush.terms import CHARACTER, COLORS, RUSH_POINT

DECK_SIZE = 50
RUSH_DECK_SIZE = 9
MAX_COLORS = 2
MAX_COPIES = 3

TOO_FEW = Text(
    "The deck has {size} of its {needed} characters: add {gap}.",
    "卡组现有{size}张，需要{needed}张角色卡：请再加入{gap}张。",
)
TOO_MANY = Text(
    "The deck has {size} cards, and takes exactly {needed}: remove {gap}.",
    "卡组现有{size}张，必须正好{needed}张：请移除{gap}张。",
)
TOO_MANY_COLORS = Text(
    "A deck has at most two colours, and this one has {colors}. Outside the largest two: {cards}.",
    "卡组最多两种颜色，现有{colors}。数量最多的两色之外还有：{cards}。",
)
TOO_MANY_COPIES = Text(
    "{card} is in the deck {copies} times. The limit is {limit}, in all its printings.",
    "{card}共有{copies}张。同名卡最多{limit}张，复刻与异画一并计算。",
)
RUSH_SIZE = Text(
    "The Rush deck takes exactly {needed} Rush Points, and has {size}.",
    "冲击卡组必须正好{needed}张冲击卡，现有{size}张。",
)
RUSH_ADDED = Text("Nine Rush Points were added.", "已自动加入九张冲击卡。")
PRINTED_ON_THE_BOX = Text(
    "The BP01 box has 20 boosters, each of 5 characters and a Rush Point. We assume the same of"
    " every set. Rush Points have no text, so a deck may use any.",
    "BP01每盒20包，每包5张角色卡和1张冲击卡。我们假设其他系列也是如此。冲击卡没有效果，卡组可任意使用。",
)


class HeroRushConstruction(Construction):
    sections = (
        Section("main", Text("Deck", "卡组"), (CHARACTER,), DECK_SIZE),
        Section("rush", Text("Rush deck", "冲击卡组"), (RUSH_POINT,), RUSH_DECK_SIZE),
    )
    charts = ("level", "color")
    booster = Booster({"main": 5}, 20, {"R": 8, "SR": 4, "GR": 2, "UR": 1}, PRINTED_ON_THE_BOX)

    def check(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        characters = _characters(deck, pool)
        yield from _check_sizes(deck)
        yield from _check_colors(characters)
        yield from _check_copies(characters)

    def opening(self, deck: Deck, pool: Pool) -> Opening:
        pile = [entry.key for entry in _characters(deck, pool) for _ in range(entry.copies)]
        return Opening(pile, hand=6, per_turn=2, first_turn=2, mulligan=True)

    def fill(self, deck: Deck, pool: Pool, before: Deck | None = None) -> tuple[Deck, list[Text]]:
        rush_points = [card for card in pool if card.kind == RUSH_POINT]
        if deck.size("rush") or not rush_points:
            return deck, []
        characters = _characters(deck, pool)
        practice = bool(characters) and all(entry.card.practice for entry in characters)
        filler = min(rush_points, key=lambda card: (card.practice != practice, card.code))
        sections = {**deck.sections, "rush": {filler.code: RUSH_DECK_SIZE}}
        return replace(deck, sections=sections), [RUSH_ADDED]

    def is_supplied(self, card: Card, pool: Pool) -> bool:
        return card.kind == RUSH_POINT

    def identity(self, deck: Deck, pool: Pool) -> list[Term]:
        return [_color_term(color) for color in _by_color(_characters(deck, pool))]


def _characters(deck: Deck, pool: Pool) -> list[Entry]:
    return [entry for entry in deck.entries("main", pool) if entry.card.kind == CHARACTER]


def _copies(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def _color_term(key: str) -> Term:
    return next((color for color in COLORS if color.key == key), Term(key, Text(key, key)))


def _by_color(characters: list[Entry]) -> dict[str, list[Entry]]:
    """The entries of each colour, the commonest colour first."""
    groups = defaultdict(list)
    for entry in characters:
        if color := entry.card.stats.get("color"):
            groups[color].append(entry)
    return dict(sorted(groups.items(), key=lambda group: -_copies(group[1])))


def _check_sizes(deck: Deck) -> Iterator[Problem]:
    if (size := deck.size("main")) != DECK_SIZE:
        code, text = (
            ("too_few_cards", TOO_FEW) if size < DECK_SIZE else ("too_many_cards", TOO_MANY)
        )
        yield Problem(code, text.format(size=size, needed=DECK_SIZE, gap=abs(size - DECK_SIZE)))
    if (size := deck.size("rush")) != RUSH_DECK_SIZE:
        message = RUSH_SIZE.format(size=size, needed=RUSH_DECK_SIZE)
        yield Problem("rush_deck_size", message, (*deck.sections.get("rush", ()),))


def _check_colors(characters: list[Entry]) -> Iterator[Problem]:
    groups = _by_color(characters)
    if len(groups) > MAX_COLORS:
        extra = [entry.key for group in [*groups.values()][MAX_COLORS:] for entry in group]
        message = TOO_MANY_COLORS.format(
            colors=listed(_color_term(color).label for color in groups),
            cards=listed(map(mention, extra)),
        )
        yield Problem("too_many_colors", message, (*extra,))


def _check_copies(characters: list[Entry]) -> Iterator[Problem]:
    by_name = defaultdict(list)
    for entry in characters:
        by_name[entry.card.text_in(ZH).name].append(entry)
    for entries in by_name.values():
        if (copies := _copies(entries)) > MAX_COPIES:
            card = mention(entries[0].key)
            message = TOO_MANY_COPIES.format(card=card, copies=copies, limit=MAX_COPIES)
            yield Problem("too_many_copies", message, tuple(entry.key for entry in entries))


CONSTRUCTION = HeroRushConstruction()
