"""Paying for the large characters, and how far a deck reaches."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import comb, prod
from operator import add, mul

from rules.core.cards import Pool
from rules.core.decks import Opening
from rules.core.odds import Row, Study, drawn_by
from rules.core.wording import Text, mention, same
from rules.hero_rush.engine.summoning import HIGHEST_FREE_LEVEL
from rules.hero_rush.engine.targets import rows_apart
from rules.hero_rush.engine.turn import FIRST_TURN_SUMMONS, SUMMONS_A_TURN
from rules.hero_rush.engine.zones import BASE, CAPACITY, SLOTS

FREE_LEVELS = range(1, HIGHEST_FREE_LEVEL + 1)
TURNS = range(1, CAPACITY[BASE] + 1)  # after these, the Base is full of face-down cards
PLACES = CAPACITY[BASE] + len(SLOTS[0])
PAID_LEVELS = range(HIGHEST_FREE_LEVEL + 1, PLACES + 1)

Counts = tuple[int, ...]  # how many characters of each free level

TURN = Text("Turn", "回合")
LEVEL = Text("Lv {level}", "Lv{level}")
CARD = Text("Lv {level} {card} ×{copies}", "Lv{level} {card} ×{copies}")
PAYING = Text("Paying each level", "能否支付各等级")
PAYING_MODEL = Text(
    "The exact chance that some line of play pays the level on that turn, with a summon to spare. "
    "Each turn you draw, deploy a face-down card and draw again, and summon Lv 1 to 3 characters. "
    "There is no mulligan, no card text and no opponent.",
    "在该回合存在某种打法能恰好支付该等级、且仍有号召次数的精确概率。每回合抽卡、"
    "部署1张盖卡并再抽1张，并号召Lv1至3的角色。不考虑调整起始手牌、卡牌效果和对手。",
)
SUMMONING = Text("Holding each large card, and paying for it", "抽到高等级角色并能支付")
SUMMONING_MODEL = Text(
    "The same, when you must also have drawn a copy by then.",
    "条件同上，且到该回合为止已抽到至少1张该卡。",
)
REACH = Text("Which rows the deck can attack", "卡组能攻击到哪一排")
REACH_MODEL = Text(
    "The share of the deck whose printed range reaches that row. The attacker's own row counts.",
    "卡面攻击距离能到达该排的角色占卡组的比例。攻击角色所在的一排也计入距离。",
)
ROW_NAMES = (Text("Vanguard", "先锋区"), Text("Flank", "侧翼区"), Text("Rearguard", "后卫区"))
FROM = Text("From your {row}", "从我方{row}")
ENEMY = Text("Enemy row", "敌方")


def studies(opening: Opening, pool: Pool, first: bool) -> list[Study]:
    if not opening.pile:
        return []
    copies = Counter(pool[key].code for key in opening.pile)
    levels = {code: pool[code].stats.get("level") for code in copies}
    payments = Payments(opening, Counter(levels[pool[key].code] for key in opening.pile), first)
    large = sorted((lv, code) for code, lv in levels.items() if lv and lv in PAID_LEVELS)
    turns = [same(str(turn)) for turn in TURNS]
    paying = [
        Row(LEVEL.format(level=level), [float(payments.chance(level, turn)) for turn in TURNS])
        for level in sorted({level for level, _ in large})
    ]
    summoning = [
        Row(
            CARD.format(level=level, card=mention(code), copies=copies[code]),
            [float(payments.chance_holding(copies[code], level, turn)) for turn in TURNS],
            code,
        )
        for level, code in large
    ]
    found = [
        Study("paying", PAYING, PAYING_MODEL, TURN, turns, paying),
        Study("summoning", SUMMONING, SUMMONING_MODEL, TURN, turns, summoning),
        _reach([pool[key].stats.get("range") for key in opening.pile]),
    ]
    return [study for study in found if study.rows]


def _reach(ranges: list[object]) -> Study:
    def share(distance: int) -> float:
        return sum(isinstance(reach, int) and reach >= distance for reach in ranges) / len(ranges)

    rows = [
        Row(FROM.format(row=name), [share(rows_apart(own, far)) for far in range(len(ROW_NAMES))])
        for own, name in enumerate(ROW_NAMES)
    ]
    return Study("reach", REACH, REACH_MODEL, ENEMY, list(ROW_NAMES), rows)


class Payments:
    """Counts the draws that cannot pay, which are few.

    A large character is no help as a payer: whatever paid for it could have paid directly.
    """

    def __init__(self, opening: Opening, levels: Counter[object], first: bool) -> None:
        self.opening, self.first = opening, first
        self.free = tuple(levels[level] for level in FREE_LEVELS)
        self.size = len(opening.pile)
        self._failures = cache(self._count_failures)

    def chance(self, level: int, turn: int) -> Fraction:
        return Fraction(self._paying(level, turn, self.size), self._deals(turn, self.size))

    def chance_holding(self, copies: int, level: int, turn: int) -> Fraction:
        """The draws that pay, less those that pay and come from the deck without this card."""
        without = self._paying(level, turn, self.size - copies)
        return self.chance(level, turn) - Fraction(without, self._deals(turn, self.size))

    def _seen(self, turn: int) -> tuple[int, int]:
        """How many cards are seen before this turn, and how many in it."""

        def by(turn: int) -> int:
            drawn = drawn_by(self.opening, turn, self.first) + turn  # and one for each deployment
            return min(self.opening.hand + drawn, self.size)

        return by(turn - 1), by(turn) - by(turn - 1)

    def _deals(self, turn: int, size: int) -> int:
        return _ways(size, *self._seen(turn))

    def _paying(self, level: int, turn: int, size: int) -> int:
        (earlier, now), others = self._seen(turn), size - sum(self.free)
        return self._deals(turn, size) - sum(
            ways * _ways(others, earlier - old, now - new)
            for (old, new), ways in self._failures(level, turn).items()
        )

    def _count_failures(self, level: int, turn: int) -> Counter[tuple[int, int]]:
        """The ways to draw free characters that do not pay, by how many came earlier and now."""
        earlier, now = self._seen(turn)
        opening_summons = FIRST_TURN_SUMMONS if self.first else SUMMONS_A_TURN
        summons = min(opening_summons + (turn - 1) * SUMMONS_A_TURN - 1, PLACES - turn)
        enough = [level // free for free in FREE_LEVELS]  # more of a level change nothing
        failures: Counter[tuple[int, int]] = Counter()
        for old in _counts(self.free, earlier):
            useful = tuple(map(min, old, enough))
            if _pays(level, turn, summons, useful, (0,) * len(old)):
                continue
            for new in _counts(tuple(f - o for f, o in zip(self.free, old, strict=True)), now):
                if not _pays(level, turn, summons, useful, new):
                    failures[sum(old), sum(new)] += prod(map(_ways, self.free, old, new))
        return failures


def _ways(cards: int, earlier: int, now: int) -> int:
    """The ways to draw some of these cards earlier, and some more now."""
    if min(earlier, now, cards - earlier - now) < 0:
        return 0
    return comb(cards, earlier) * comb(cards - earlier, now)


def _counts(limits: Counts, most: int) -> Iterator[Counts]:
    every = product(*(range(min(limit, most) + 1) for limit in limits))
    return (counts for counts in every if sum(counts) <= most)


@lru_cache(maxsize=65536)
def _pays(level: int, face_down: int, summons: int, old: Counts, new: Counts) -> bool:
    """Characters drawn this turn can only be summoned this turn, beside the large one."""
    return any(
        level - face_down <= sum(map(mul, used, FREE_LEVELS)) <= level
        and sum(max(u - o, 0) for u, o in zip(used, old, strict=True)) < SUMMONS_A_TURN
        for used in _counts(tuple(map(add, old, new)), summons)
    )
