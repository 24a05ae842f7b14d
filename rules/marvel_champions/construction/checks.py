"""The deck rules, one function each. Every one takes a deck's sorted contents."""

from collections.abc import Callable, Iterator
from itertools import combinations

from rules.core.decks import Problem
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.construction.aspects import check_aspects
from rules.marvel_champions.construction.contents import Contents, Line, about, by_title, total
from rules.marvel_champions.construction.environments import check_environment
from rules.marvel_champions.construction.profiles import profiles

MIN_SIZE, MAX_SIZE = 40, 50

NO_HERO = Text("Choose a hero.", "请选择一位英雄。")
NOT_A_HERO = Text("“{hero}” is not a hero in the catalogue.", "“{hero}”不是卡库中的英雄。")
HERO_IS_FIXED = Text(
    "This seat plays {hero} for the whole campaign.", "该座位在整个战役中必须使用{hero}。"
)
TOO_FEW = Text(
    "The deck has {size} cards, and needs at least {limit}: add {gap}.",
    "卡组现有{size}张，至少需要{limit}张：请再加入{gap}张。",
)
TOO_MANY = Text(
    "The deck has {size} cards, and takes at most {limit}: remove {gap}.",
    "卡组现有{size}张，最多{limit}张：请移除{gap}张。",
)
SET_MISMATCH = Text(
    "The hero's own cards must be in the deck exactly as printed: {cards}.",
    "英雄专属卡必须按规定数量放入卡组：{cards}。",
)
HAS_AND_NEEDS = Text("{card} ({has} of {needs})", "{card}（现有{has}张，应为{needs}张）")
SIDE_CARDS = Text(
    "These come with the hero and are not part of the list, so they were ignored: {cards}.",
    "以下卡牌随英雄附带，不属于卡表，已忽略：{cards}。",
)
BARRED = {
    "bad_identity": Text(
        "An identity is chosen as the hero, and is not in the list: {cards}.",
        "身份卡应作为英雄来选择，不能列入卡表：{cards}。",
    ),
    "campaign_card": Text(
        "Only a campaign can grant these: {cards}.", "以下卡牌只能由战役授予：{cards}。"
    ),
    "encounter_card": Text(
        "Encounter cards cannot be in a player's deck: {cards}.",
        "遭遇卡不能放入玩家卡组：{cards}。",
    ),
    "linked_card": Text(
        "Linked cards are set aside, and are never in a deck: {cards}.",
        "联结卡在设置时置于一旁，不能放入卡组：{cards}。",
    ),
    "other_hero_card": Text(
        "These belong to another hero: {cards}.", "以下卡牌属于其他英雄：{cards}。"
    ),
    "scenario_card": Text("These belong to a scenario: {cards}.", "以下卡牌属于剧本：{cards}。"),
    "struck_card": Text(
        "Struck from the campaign log: {cards}.", "以下卡牌已从战役日志中划去：{cards}。"
    ),
}
GRANTED_MISSING = Text(
    "The campaign granted these, so they must be in the deck: {cards}.",
    "以下卡牌由战役授予，必须放入卡组：{cards}。",
)
TOO_MANY_COPIES = Text(
    "{card} is in the deck {copies} times. The limit is {limit}, in all its printings.",
    "{card}共有{copies}张。同名卡最多{limit}张，复刻一并计算。",
)
SINGLETON = Text(
    "Outside the hero's own set, this hero takes only {limit} of each card: {cards}.",
    "除专属卡外，该英雄每种卡牌只能放{limit}张：{cards}。",
)
MATCHES_HERO = Text(
    "A unique card cannot be the same character as the hero: {cards}.",
    "独有卡不能与英雄是同一角色：{cards}。",
)
MATCH = Text(
    "{first} and {second} are unique and are the same character, so a deck takes only one.",
    "{first}与{second}是同一角色的独有卡，卡组中只能有其一。",
)
MAYBE_HERO = Text(
    "{cards} has the hero's title. If the printed subtitle names the same person, it is illegal.",
    "{cards}与英雄同名。若实体卡的副标题指向同一人，则不合法。",
)
MAYBE_MATCH = Text(
    "{cards} share a title, and only one has a subtitle. Check that they are different people.",
    "{cards}同名，且只有一张有副标题。请确认二者不是同一人。",
)
TEAM_UP = Text(
    "A Team-Up card must name the deck's hero: {cards}.", "组队卡必须写有本卡组的英雄：{cards}。"
)


def check_identity(contents: Contents) -> Iterator[Problem]:
    hero, fixed = contents.deck.options.get("hero"), contents.campaign.hero
    if contents.kit is None:
        message = NOT_A_HERO.format(hero=str(hero)[:40]) if hero else NO_HERO
        yield Problem("bad_identity", message)
    elif fixed and fixed != contents.kit.hero.code:
        yield Problem("bad_identity", HERO_IS_FIXED.format(hero=mention(fixed)))


def check_size(contents: Contents) -> Iterator[Problem]:
    size = contents.size
    if size < MIN_SIZE:
        message = TOO_FEW.format(size=size, limit=MIN_SIZE, gap=MIN_SIZE - size)
        yield Problem("too_few_cards", message)
    elif size > MAX_SIZE:
        message = TOO_MANY.format(size=size, limit=MAX_SIZE, gap=size - MAX_SIZE)
        yield Problem("too_many_cards", message)


def check_hero_set(contents: Contents) -> Iterator[Problem]:
    if contents.kit is None:
        return
    present = {line.code: line.copies for line in contents.hero_set}
    wrong = {
        code: HAS_AND_NEEDS.format(card=mention(code), has=present.get(code, 0), needs=needs)
        for code, needs in contents.kit.required.items()
        if present.get(code, 0) != needs and code not in contents.campaign.struck
    }
    if wrong:
        message = SET_MISMATCH.format(cards=listed(wrong.values()))
        yield Problem("hero_set_mismatch", message, (*wrong,))
    if ignored := contents.ignored:
        message = SIDE_CARDS.format(cards=listed(map(mention, ignored)))
        yield Problem("own_side_card_ignored", message, (*ignored,), "warning")


def check_barred(contents: Contents) -> Iterator[Problem]:
    for code, lines in contents.barred.items():
        yield about(code, BARRED[code], lines)


def check_granted(contents: Contents) -> Iterator[Problem]:
    present = {line.code for line in contents.granted}
    if missing := [code for code in contents.campaign.granted if code not in present]:
        message = GRANTED_MISSING.format(cards=listed(map(mention, missing)))
        yield Problem("granted_card_missing", message, (*missing,))


def check_copies(contents: Contents) -> Iterator[Problem]:
    own_limit = contents.rules.copy_limit
    over_own_limit = []
    for lines in by_title(contents.chosen):
        if len(lines) == 1 and lines[0].copies == 1:
            continue
        copies, limit = total(lines), min(line.profile.limit for line in lines)
        if own_limit and copies > own_limit:
            over_own_limit += lines
        elif copies > limit:
            card = mention(lines[0].keys[0])
            yield about(
                "too_many_copies", TOO_MANY_COPIES, lines, card=card, copies=copies, limit=limit
            )
    if over_own_limit:
        yield about("warlock_singleton", SINGLETON, over_own_limit, limit=own_limit)


def check_against_identity(contents: Contents) -> Iterator[Problem]:
    if contents.kit is None:
        return
    hero, uniques = profiles(contents.pool)[contents.kit.hero.code].title, _unique(contents.chosen)
    if matching := [line for line in uniques if hero.matches(line.profile.title)]:
        yield about("unique_matches_identity", MATCHES_HERO, matching)
    for line in uniques:
        if line not in matching and hero.may_match(line.profile.title):
            yield about("same_title_as_hero", MAYBE_HERO, [line], "warning")


def check_unique(contents: Contents) -> Iterator[Problem]:
    """Only a pair with a chosen card is a fault: the player has no say in the rest."""
    chosen, fixed = _unique(contents.chosen), _unique(contents.hero_set + contents.granted)
    # Two chosen cards with the very same names are copies, and are reported as such.
    pairs = [(a, b) for a, b in combinations(chosen, 2) if a.profile.title != b.profile.title]
    for first, second in (*pairs, *((a, b) for a in chosen for b in fixed)):
        if first.profile.title.matches(second.profile.title):
            at_fault = [first] if second in contents.granted else [first, second]
            names = {"first": mention(first.keys[0]), "second": mention(second.keys[0])}
            yield about("unique_match", MATCH, at_fault, "error", **names)
        elif first.profile.title.may_match(second.profile.title):
            yield about("same_title_one_subtitle", MAYBE_MATCH, [first, second], "warning")


def check_team_up(contents: Contents) -> Iterator[Problem]:
    kit = contents.kit
    teams = (line for line in contents.chosen if line.profile.team)
    if kit and (strangers := [line for line in teams if not line.profile.teams_with(kit)]):
        yield about("team_up", TEAM_UP, strangers)


def _unique(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.profile.unique]


CHECKS: tuple[Callable[[Contents], Iterator[Problem]], ...] = (
    check_identity,
    check_size,
    check_hero_set,
    check_barred,
    check_granted,
    check_aspects,
    check_copies,
    check_against_identity,
    check_unique,
    check_team_up,
    check_environment,
)
