"""Which aspects a deck has, and what its hero may take from the others."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.wording import Text, listed
from rules.marvel_champions.construction.contents import (
    Contents,
    Line,
    about,
    by_title,
    sort_out,
    total,
)
from rules.marvel_champions.construction.permissions import Permission
from rules.marvel_champions.terms import ASPECTS, BASIC, POOL_ASPECT

LABELS = {aspect.key: aspect.label for aspect in ASPECTS}

ONE_ASPECT = Text("Choose exactly one aspect: {known}.", "请恰好选择一个派系：{known}。")
SEVERAL_ASPECTS = Text(
    "This hero takes {needed} different aspects from {known}.",
    "该英雄必须从{known}中选择{needed}个不同的派系。",
)
NONE_CHOSEN = Text("No aspect is chosen yet.", "尚未选择派系。")
INFERRED = Text(
    "No aspect was given. The cards fit {aspects} best.", "未指定派系。按卡牌推断为{aspects}。"
)
OFF_ASPECT = Text("Not basic or {aspects}: {cards}.", "不属于基础或{aspects}派系：{cards}。")
OVER_ALLOWANCE = Text(
    "This hero may take {limit} such cards from other aspects, and the deck has {copies}: {cards}.",
    "该英雄最多可加入{limit}张此类其他派系的卡牌，现有{copies}张：{cards}。",
)
WRONG_TITLES = Text(
    "From other aspects this hero takes either no such cards, or exactly {titles} titles with "
    "every copy allowed of each. The deck has {cards}.",
    "该英雄要么不加入此类其他派系的卡牌，要么恰好加入{titles}种且每种放满。现有：{cards}。",
)
UNEQUAL = Text(
    "This hero takes equally many cards from {needed} aspects. The deck has {counts}.",
    "该英雄必须从{needed}个派系中各取相同数量的卡牌。现有：{counts}。",
)
EQUAL_WITH_SET = Text(
    "The aspects are equal only if the hero's own cards are counted, which not every table does.",
    "只有把英雄专属卡计算在内，两个派系的数量才相等；并非所有玩家都认可这种算法。",
)
NO_ASPECT_CARDS = Text(
    "This hero takes cards from {needed} aspects, and the deck has none.",
    "该英雄应从{needed}个派系中取卡，但卡组中没有任何派系卡。",
)


def aspects_of(deck: Deck, pool: Pool) -> list[str]:
    """The deck's aspects: those chosen, or else those that its cards point to."""
    contents = sort_out(deck, pool)
    if not contents.rules.chooses_aspects:
        return []
    return chosen_aspects(deck) or inferred_aspects(contents)


def chosen_aspects(deck: Deck) -> list[str]:
    return list(dict.fromkeys(a for a in _given(deck) if isinstance(a, str) and a in LABELS))


def inferred_aspects(contents: Contents, including: Sequence[str] = ()) -> list[str]:
    """The aspects that leave the fewest illegal cards; none for a deck without aspect cards."""
    counts = _counts(contents.chosen)
    if not counts:
        return []

    def misfit(aspects: tuple[str, ...]) -> tuple[int, int]:
        outsiders = _outsiders(contents, aspects).items()
        illegal = sum(_excess(permission, lines) for permission, lines in outsiders)
        return illegal, -sum(counts[aspect] for aspect in aspects)

    candidates = combinations(LABELS, contents.rules.aspects)
    return list(min((c for c in candidates if set(including) <= set(c)), key=misfit))


def inferred_warning(aspects: Sequence[str]) -> Problem:
    message = INFERRED.format(aspects=_named(aspects)) if aspects else NONE_CHOSEN
    return Problem("aspect_inferred", message, severity="warning")


def check_aspects(contents: Contents) -> Iterator[Problem]:
    needed = contents.rules.aspects
    if not contents.rules.chooses_aspects:
        yield from _check_spread(contents)
        return
    given, aspects = _given(contents.deck), chosen_aspects(contents.deck)
    if not given:
        aspects = inferred_aspects(contents)
        yield inferred_warning(aspects)
    elif not len(given) == len(aspects) == needed:
        message = ONE_ASPECT if needed == 1 else SEVERAL_ASPECTS
        yield Problem("bad_aspects", message.format(needed=needed, known=_named(LABELS)))
        if len(aspects) < needed:
            aspects = inferred_aspects(contents, aspects)
    for permission, lines in _outsiders(contents, aspects).items():
        if _excess(permission, lines):
            yield _outsider_problem(permission, lines, aspects)
    if needed == len(aspects) == 2:
        yield from _check_pair(contents, aspects)


def _given(deck: Deck) -> list[object]:
    given = deck.options.get("aspects") or []
    return given if isinstance(given, list) else [given]


def _named(aspects: Iterable[str]) -> Text:
    return listed(LABELS[aspect] for aspect in aspects)


def _counts(lines: Iterable[Line]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in lines:
        if line.profile.aspect in LABELS:
            counts[line.profile.aspect] += line.copies
    return counts


def _outsiders(contents: Contents, aspects: Sequence[str]) -> dict[Permission | None, list[Line]]:
    """The cards of other aspects, under the permission that covers them, if any does."""
    groups: dict[Permission | None, list[Line]] = {}
    for line in contents.chosen:
        if line.profile.aspect != BASIC and line.profile.aspect not in aspects:
            groups.setdefault(contents.rules.permission_for(line.profile.card), []).append(line)
    return groups


def _excess(permission: Permission | None, lines: list[Line]) -> int:
    """How many of these cards of other aspects are illegal."""
    if permission is None or not _titles_fit(permission, lines):
        return total(lines)
    return 0 if permission.limit is None else max(0, total(lines) - permission.limit)


def _titles_fit(permission: Permission, lines: list[Line]) -> bool:
    if permission.name_limit is None:
        return True
    titles = by_title(lines)
    if not permission.use_deck_limit:
        return len(titles) <= permission.name_limit
    full = all(total(group) >= group[0].profile.limit for group in titles)
    return full and len(titles) == permission.name_limit


def _outsider_problem(rule: Permission | None, lines: list[Line], aspects: list[str]) -> Problem:
    # A code is named for the first hero with that kind of rule, and serves any other.
    if rule is None:
        return about("off_aspect", OFF_ASPECT, lines, aspects=_named(aspects))
    if not _titles_fit(rule, lines):
        return about("maria_hill_supports", WRONG_TITLES, lines, titles=rule.name_limit)
    return about("gamora_over_6", OVER_ALLOWANCE, lines, limit=rule.limit, copies=total(lines))


def _unequal(code: str, needed: int, counts: dict[str, int]) -> Problem:
    each = Text("{count} {aspect}", "{aspect}{count}张")
    found = listed(each.format(count=n, aspect=LABELS[aspect]) for aspect, n in counts.items())
    return Problem(code, UNEQUAL.format(needed=needed, counts=found))


def _check_pair(contents: Contents, aspects: list[str]) -> Iterator[Problem]:
    first, second = aspects
    counts = _counts(contents.chosen)
    if counts[first] == counts[second]:
        return
    with_set = counts + _counts(contents.hero_set)
    if POOL_ASPECT in aspects and with_set[first] == with_set[second]:
        yield Problem("spider_woman_pool_count", EQUAL_WITH_SET, severity="warning")
    else:
        yield _unequal("spider_woman_unequal", 2, {aspect: counts[aspect] for aspect in aspects})


def _check_spread(contents: Contents) -> Iterator[Problem]:
    counts, needed = _counts(contents.chosen), contents.rules.aspects
    if not counts:
        message = NO_ASPECT_CARDS.format(needed=needed)
        yield Problem("warlock_no_aspect_cards", message, severity="warning")
    elif len(counts) != needed or len(set(counts.values())) > 1:
        yield _unequal("warlock_aspects_unequal", needed, counts)
