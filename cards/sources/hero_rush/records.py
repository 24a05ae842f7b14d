"""The three files, each read into the same cleaned-up record of one printing."""

import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from cards.sources.files import read_json, skipped, some_of, unreadable
from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text, same
from rules.hero_rush.terms import COLORS

ENGLISH_FILE = "publisher.en.json"
CHINESE_FILE = "publisher.zh-CN.json"
COMMUNITY_FILE = "community.zh.json"

COLOR_WORDS = {
    word.casefold(): color.key for color in COLORS for word in (*color.label, *color.aliases)
}
COMMUNITY_RUSH_POINT = 2
NO_EFFECT = "无效果"

# Slips in the Chinese. The first four come from a blanket replacement of colour words.
MISSPELLINGS = {
    "红色魔": "红魔",
    "绿色魔": "绿魔",
    "绯红色女巫": "绯红女巫",
    "猩红色蜘蛛": "猩红蜘蛛",
    "色色": "色",
    "费恩拉": "赞恩拉",
}
MISSPELLING = re.compile("|".join(MISSPELLINGS))

Scalar = str | int | None
CardNumber = Annotated[str, Meta(pattern=r"^\s*\w", max_length=40)]
Row = TypeVar("Row")


class Record(NamedTuple):
    number: str
    rarity: str
    set: str
    is_rush_point: bool
    name: str
    text: str
    traits: tuple[str, ...]
    stats: dict[str, Any]
    environment: str = ""
    source_id: str = ""
    art: str = ""


class Image(Struct):
    key: str = ""
    url: str = ""


class Published(Struct):
    """A record of the publisher's list."""

    card_no: CardNumber
    id: Scalar = None
    card_type: str = ""
    name: Scalar = None
    attribute: Scalar = None
    level: Scalar = None
    power: Scalar = None
    attack_range: Scalar = None
    feature: Scalar = None
    effect: Scalar | msgspec.UnsetType = msgspec.UNSET
    environment: Scalar = None
    rarity: Scalar = None
    product_series: Scalar = None
    image: Image | None = None

    @property
    def is_rush_point(self) -> bool:
        return self.card_type.strip().casefold() == "impact"

    def __post_init__(self) -> None:
        # A card with no text has an empty `effect`. One without the key would play as a blank.
        if not self.is_rush_point and (self.effect is msgspec.UNSET or not _name(self.name)):
            raise ValueError("Object missing `name` or `effect`")


class Transcribed(Struct):
    """A record of the community file."""

    card_no: CardNumber
    card_type: int = 1
    name: Scalar = None
    attribute_name: Scalar = None
    cost: Scalar = None
    power: Scalar = None
    r: Scalar = None
    feature_text: Scalar = None
    effect: Scalar = None
    rarity_code: Scalar = None
    package_short: Scalar = None


class CommunityFile(Struct):
    cards: list[Any]


def read_publisher(path: Path, warnings: list[Text]) -> tuple[list[Record], set[str]]:
    """The records, and the numbers of those that were skipped."""
    listed = read_json(path, list[Any])
    rows, odd = _rows(listed, Published, path, warnings)
    if not listed:
        warnings.append(skipped(path.name, bilingual("the list is empty")))
    # The list repeats some records from one page to the next.
    distinct = {row.id or object(): row for row in rows}
    return [
        Record(
            number=_number(row.card_no),
            rarity=_clean(row.rarity).upper(),
            set=_clean(row.product_series).upper(),
            is_rush_point=row.is_rush_point,
            name=_name(row.name),
            text=_text(row.effect or ""),
            traits=_traits(row.feature),
            stats=_stats(row.attribute, level=row.level, power=row.power, range=row.attack_range),
            environment=_clean(row.environment),
            source_id=(row.image and row.image.key) or _clean(row.id),
            art=row.image.url if row.image else "",
        )
        for row in distinct.values()
    ], odd


def read_community(path: Path, warnings: list[Text]) -> list[Record]:
    try:
        listed = read_json(path, CommunityFile).cards if path.exists() else []
        rows = _rows(listed, Transcribed, path, warnings)[0]
    except Refusal as refusal:
        warnings.append(refusal.text)
        return []
    return [
        Record(
            number=_number(row.card_no),
            rarity="C" if row.rarity_code == "U" else _clean(row.rarity_code),
            set=_clean(row.package_short),
            is_rush_point=row.card_type == COMMUNITY_RUSH_POINT,
            name=_name(row.name),
            text=_text(row.effect),
            traits=_traits(row.feature_text),
            stats=_stats(row.attribute_name, level=row.cost, power=row.power, range=row.r),
        )
        for row in rows
    ]


def _rows(
    listed: list[Any], shape: type[Row], path: Path, warnings: list[Text]
) -> tuple[list[Row], set[str]]:
    """An odd record is skipped. If most are odd, the source has changed its form."""
    rows, odd = [], []
    for place, raw in enumerate(listed, 1):
        try:
            rows.append(msgspec.convert(raw, shape, strict=False))
        except msgspec.ValidationError as error:
            number = raw.get("card_no") if isinstance(raw, dict) else None
            odd.append((_number(str(number or "")) or f"#{place}", error))
    if len(odd) > len(rows):
        numbers = [number[:40] for number, error in odd]
        reason = same("{why} ({names})").format(why=odd[0][1], names=some_of(numbers))
        raise unreadable(path.name, reason)
    warnings += [skipped(f"{number} ({path.name})", error) for number, error in odd]
    return rows, {number for number, error in odd}


def _clean(value: Scalar) -> str:
    words = "" if value is None else str(value).replace("\0", "").strip()
    return MISSPELLING.sub(lambda found: MISSPELLINGS[found[0]], words)


def _number(value: str) -> str:
    """Without the note, such as （金）, that tells one finish from another."""
    return re.split(r"[（(]", _clean(value))[0].strip().upper()


def _name(value: Scalar) -> str:
    return " ".join(_clean(value).split()).replace("」 ", "」")


def _text(value: Scalar) -> str:
    lines = (line.strip() for line in _clean(value).splitlines())
    return "\n".join(line for line in lines if line and line != NO_EFFECT)


def _traits(value: Scalar) -> tuple[str, ...]:
    return tuple(trait.strip() for trait in re.split("[/／]", _clean(value)) if trait.strip(" -"))


def _stats(color: Scalar, **numbers: Scalar) -> dict[str, Any]:
    digits = {key: _clean(value) for key, value in numbers.items()}
    stats: dict[str, Any] = {key: int(value) for key, value in digits.items() if value.isdecimal()}
    if word := _clean(color).strip("-").casefold():
        stats["color"] = COLOR_WORDS.get(word, word)
    return stats
