"""The names and English release dates of the products, which the card list does not carry."""

from rules.core.cards import CardSet
from rules.core.wording import EN, ZH

PRODUCTS = {
    "BP01": ("The Avengers", "复仇者联盟", "2026-08-03"),
    "SD01": ("Reality", "现实", "2026-08-03"),
    "SD02": ("Mind", "心灵", "2026-08-03"),
    "SD03": ("Space", "空间", "2026-08-03"),
    "SD04": ("Time", "时间", "2026-08-03"),
    "EB01": ("Event Pack", "赛事包", "2026-09-02"),
    "PB01-A": ("Promo Pack A", "推广包A", "2026-09-03"),
    "PB01-B": ("Promo Pack B", "推广包B", "2026-09-03"),
    "TB01": ("TB01", "TB01", "2026-09-03"),
    "SP01": ("Era of Spiders", "蜘蛛纪元", "2026-09-08"),
    "LP01": ("Lite Pack", "轻量包", "2026-11-11"),
    "SD05": ("Soul", "灵魂", "2026-11-14"),
    "SD06": ("Power", "力量", "2026-11-14"),
    "PB02": ("Promo Pack 2", "推广包2", "2026-11-14"),
}

# Every card of this rarity in this set also comes in foil, which no list records.
FOILS = {("BP01", "R")}


def product(code: str) -> CardSet:
    english, chinese, released = PRODUCTS.get(code, (code, code, ""))
    return CardSet(code, {EN: english, ZH: chinese}, released)
