"""Where the publisher's English says something other than the Chinese.

Both the official and the literal English of an ability are reduced to the same few facts. Each
check is one on which faithful translations agree, however they are worded.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.core.wording import Text, listed
from rules.hero_rush.synonyms import SYNONYMS
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import words

DIFFERS = Text(
    "Ability {number}: the official English has {official} where the Chinese has {chinese}. "
    "Longbox plays the Chinese.",
    "第{number}个效果：官方英文为{official}，中文为{chinese}。本站按中文处理。",
)
ONLY_OFFICIAL = Text(
    "Ability {number}: the official English has {official}, and the Chinese does not. "
    "Longbox plays the Chinese.",
    "第{number}个效果：官方英文多出{official}。本站按中文处理。",
)
ONLY_CHINESE = Text(
    "Ability {number}: the official English leaves out {chinese}. Longbox plays the Chinese.",
    "第{number}个效果：官方英文缺少{chinese}。本站按中文处理。",
)
ABILITY_COUNT = Text(
    "Abilities: {official} in the official English, {chinese} in the Chinese, which Longbox plays.",
    "官方英文有{official}个效果，中文有{chinese}个。本站按中文处理。",
)
UNIQUE_REMINDER = Text(
    "The English reminder for Unique bars another character of this name. The rule bars any "
    "other card of this name, an attachment too.",
    "英文的“唯一”说明只限制同名角色；规则限制的是所有同名卡牌，包括结附卡。",
)

_HEADER = re.compile(r"(TRIG|AUTO|COUNTER\W?ACTI|ACTI) ?【([A-Z]+)([^】]*)】 ?:?")
_KINDS = {SYNONYMS.printed(name): kind for kind, name in words.KINDS.items()}
_ZONES = {
    SYNONYMS.printed(name.removesuffix("s")).upper(): zone for zone, name in words.ZONES.items()
}


class Fact(NamedTuple):
    """Something that a text may say, and how each kind of English says it."""

    label: Text
    official: str
    literal: str


def _quoted(english: str, chinese: str = "") -> Text:
    return Text(f"“{english}”", f"“{chinese or english}”")


def _fact(english: str, chinese: str, official: str, literal: str = "") -> Fact:
    return Fact(_quoted(english, chinese), official, literal or official)


_FACTS = (
    _fact("Battle Zone", "战区", r"BATTLE(?!-| Move| MOVE)", r"Battle Zone(?! move)"),
    _fact("Vanguard", "先锋区", "FRONT", "Vanguard"),
    _fact("Flank", "侧翼区", "WING", "Flank"),
    _fact("Rearguard", "后卫区", "BACK", "Rearguard"),
    _fact("Base", "基地", r"(?<!-)BASE", r"(?<!/)Base"),
    _fact("hand", "手牌", "HAND|hand"),
    _fact("Retreat zone", "撤退区", "RETREAT", r"(?<=[a-z] )Retreat"),
    _fact("Void", "虚空区", "VOID", "Void"),
    _fact("top of the deck", "卡组顶", r"\btop\b"),
    _fact("bottom of the deck", "卡组底", "bottom"),
    _fact("enemy", "敌方", "opponent", "opponent|enemy"),
    _fact("this turn", "本回合", "this turn", "(?<!summoned )this turn"),
    _fact("at the end of the turn", "回合结束时", r"turn ends|end of (\w+ )?turn"),
    _fact("may", "可以", r"\bmay\b"),
    _fact("if you do", "如此做后", r"(?i)if (you|they|it) do"),
    _fact("face-down card", "盖卡", r"set cards?", "face-down card"),
    _fact("or less", "或以下", r"or (below|lower|less|fewer)", r"or (less|fewer)"),
    _fact("or more", "或以上", r"or (above|higher|more)", "or more"),
    _fact("original", "原本", "original"),
    _fact("at random", "随机", "random"),
    _fact(
        "other than this card",
        "除此卡以外",
        r"except this|other(?!wise| one)",
        r"other(?!wise)(?! legal)",
    ),
    _fact("trim", "裁剪", r"(?i)prune", r"(?i)trim"),
    _fact("discard", "舍弃", r"(?i)discard"),
    _fact("draw", "抽卡", r"(?i)draw"),
    _fact("swap", "互相替换", r"(?i)swap"),
)
_ENEMY = _quoted("enemy", "敌方")
# Where both sides are meant, or only one is possible, a translation is free to name it or not.
_SIDE_IS_MOOT = re.compile("both|each player|either player|attack only")
_LABELLED = re.compile(
    r"【([^】]*)】(?=(?: ?(?:or|and) ?【[^】]*】)* ?(?:in \w+ )?(feature|trait|name))"
)
_ANY_CARD = _quoted("card", "卡牌")
_CHARACTER = _quoted("character", "角色")
# A count of 1 is often left unsaid, and 2 can be a word.
_NUMBER = re.compile(r"[+-]X?\d*(?<=[X\d])(?![a-zA-Z])|(?<![\d+-])(?:[2-9]|\d\d+|0)\b")

# The literal English adds up "+1000, and then 500 extra".
_EXTRA = re.compile(r"([+-])(\d{1,6})(\D*)by (\d{1,6}) extra")


def notices(program: t.Program, official: str) -> tuple[Text, ...]:
    text = unicodedata.normalize("NFKC", official)
    found = [UNIQUE_REMINDER] if re.search(r"UNIQUE ?\([^)]*another character", text) else []
    _, *fields = _HEADER.split(re.sub(r"\([^()]*\)", "", text))
    translated = [fields[start : start + 4] for start in range(0, len(fields), 4)]
    if len(translated) != len(program.abilities):
        counts = ABILITY_COUNT.format(official=len(translated), chinese=len(program.abilities))
        return (*found, counts)
    for number, (ability, parts) in enumerate(zip(program.abilities, translated, strict=True), 1):
        theirs, ours = _differences(ability, *parts)
        if theirs or ours:
            message = DIFFERS if theirs and ours else ONLY_OFFICIAL if theirs else ONLY_CHINESE
            found.append(
                message.format(number=number, official=listed(theirs), chinese=listed(ours))
            )
    return tuple(found)


def _differences(
    ability: t.Ability, kind: str, zone: str, limit: str, official: str
) -> tuple[list[Text], list[Text]]:
    """What only the official English says, and what only the Chinese says."""
    literal = ability.english.partition("]: ")[2]
    literal = literal.replace(f"of this card in your {words.ZONES[ability.zone]}", "of this card")
    official = _EXTRA.sub(lambda m: f"{m[1]}{m[2]}{m[3]}{m[1]}{int(m[2]) + int(m[4])}", official)
    uses = 2 if "TWICE" in limit else 1 if limit else None
    theirs = [*_header(_KINDS.get(kind, "response_activate"), _ZONES.get(zone, "field"), uses)]
    ours = [*_header(ability.kind, ability.zone, ability.limit)]
    theirs += _facts(official, lambda fact: fact.official)
    ours += _facts(literal, lambda fact: fact.literal)
    if all(name.isascii() for name, _ in _LABELLED.findall(literal)):  # else nothing to compare
        theirs += _labels(official)
        ours += _labels(literal)
    if _SIDE_IS_MOOT.search(official + literal):
        theirs, ours = [*theirs, _ENEMY], [*ours, _ENEMY]
    if _narrows_cards_to_characters(ability, official):
        theirs, ours = [*theirs, _CHARACTER], [*ours, _ANY_CARD]
    return [x for x in theirs if x not in ours], [x for x in ours if x not in theirs]


def _header(kind: str, zone: str, limit: int | None) -> Iterator[Text]:
    yield _quoted(words.KINDS[kind])
    yield _quoted(f"[{words.ZONES[zone]}]")
    if limit:
        yield _quoted(f"{limit} a turn", f"回合{limit}次")


def _facts(text: str, pattern_of: Callable[[Fact], str]) -> list[Text]:
    text = re.sub("【[^】]*】", "", text)
    numbers = dict.fromkeys(_NUMBER.findall(re.sub(r"(?<=[+-]) ", "", text)))
    said = [fact.label for fact in _FACTS if re.search(pattern_of(fact), text)]
    return [*map(_quoted, numbers), *said]


def _labels(text: str) -> Iterator[Text]:
    """The names and traits that a text asks for."""
    for value, kind in dict.fromkeys(_LABELLED.findall(text)):
        english, chinese = ("name", "名称") if kind == "name" else ("trait", "特征")
        yield Text(f"the {english} 【{value}】", f"{chinese}【{value}】")


def _narrows_cards_to_characters(ability: t.Ability, official: str) -> bool:
    """The Chinese describes any card on the field, and the English never speaks of such cards."""
    for node in t.walk(ability):
        match node:
            case t.Cause(noun="card", filters=(t.Has() | t.StatIs(), *_)):
                break
            case t.Select(
                noun="card", source=t.Area(places=(t.Place(zone="field" | "battle" | "base"), *_))
            ):
                break
    else:
        return False
    others = re.sub(r"(?i)(this|attached|(top|bottom|draw)( \w)?) card", "", official)
    return not re.search(r"\bcard", others)
