"""The optional limits on which products a deck may draw from."""

from collections.abc import Iterator

from rules.core.cards import Card, Pool
from rules.core.decks import Problem
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.marvel_champions.construction.contents import Contents, Line, about
from rules.marvel_champions.construction.profiles import profiles

LEGACY, CURRENT, LIMITED = "legacy", "current", "limited"
ENVIRONMENTS = (
    Term(LEGACY, Text("Legacy (every card)", "传承（全部卡牌）")),
    Term(CURRENT, Text("Current (recent products)", "现行（近期产品）")),
    Term(LIMITED, Text("Limited (3 boxes, 4 hero packs)", "限定（3个大盒、4个英雄包）")),
)

CORE = "core"
CURRENT_PACKS = (
    *(CORE, "aoa", "iceman", "jubilee", "ncrawler", "magneto", "aos", "bp", "silk", "falcon"),
    *("winter", "cw", "wonder_man", "fne", "hercules"),
)
LAST_LISTED = "hercules"  # every later product is current too
LIMITED_BOXES, LIMITED_HERO_PACKS = 3, 4

NOT_CURRENT = Text("Not in the Current environment: {cards}.", "不在现行环境中：{cards}。")
TOO_MANY_PRODUCTS = Text(
    "A Limited deck draws on the Core Set, {boxes} boxes and {packs} hero packs at most. "
    "Outside the Core Set it has {cards}.",
    "限定环境最多使用核心盒、{boxes}个大盒和{packs}个英雄包。核心盒之外的卡牌有：{cards}。",
)
UNKNOWN = Text(
    "The environment must be legacy, current or limited.", "环境必须是legacy、current或limited。"
)


def is_current(card: Card, pool: Pool) -> bool:
    packs = pool.derived(_current_packs)
    return card.practice or any(printing.set in packs for printing in card.printings)


def check_environment(contents: Contents) -> Iterator[Problem]:
    environment, pool = contents.deck.options.get("environment") or LEGACY, contents.pool
    if environment == LEGACY:
        return
    lines = list(contents.chosen)
    if contents.kit:
        hero = contents.kit.hero.code
        lines.insert(0, Line(profiles(pool)[hero], [hero], 1))
    if environment == CURRENT:
        if old := [line for line in lines if not is_current(line.profile.card, pool)]:
            yield about("outside_environment", NOT_CURRENT, old)
    elif environment == LIMITED:
        lines = [line for line in lines if _packs(line)]
        boxes, packs = LIMITED_BOXES, LIMITED_HERO_PACKS
        if not _can_cover({_packs(line) for line in lines}, pool, boxes, packs):
            yield about("outside_environment", TOO_MANY_PRODUCTS, lines, boxes=boxes, packs=packs)
    else:
        yield Problem("outside_environment", UNKNOWN)


def _current_packs(pool: Pool) -> frozenset[str]:
    last = pool.sets.get(LAST_LISTED)
    later = (s.code for s in pool.sets.values() if last and s.released > last.released)
    return frozenset((*CURRENT_PACKS, *later))


def _packs(line: Line) -> frozenset[str]:
    """The products that could supply a card; none if it costs the deck no product."""
    packs = frozenset(printing.set for printing in line.profile.card.printings)
    return frozenset() if CORE in packs or line.profile.card.practice else packs


def _can_cover(needs: set[frozenset[str]], pool: Pool, boxes: int, hero_packs: int) -> bool:
    """Whether so many products can include one from each set. The scarcest card goes first."""
    if boxes < 0 or hero_packs < 0:
        return False
    if not needs:
        return True
    for pack in min(needs, key=len):
        is_hero = pool.tables.get("packs", {}).get(pack) == "hero"
        rest = {need for need in needs if pack not in need}
        if _can_cover(rest, pool, boxes - (not is_hero), hero_packs - is_hero):
            return True
    return False
