"""One record's kind, stats and other facts."""

import re
from typing import Any

from cards.sources.marvel_champions.records import Record
from rules.core.vocabulary import Term
from rules.marvel_champions.terms import ATTACHMENT, HERO, KINDS, RESOURCES, SCHEME_ICONS, X

NUMBERS = (
    *("cost", "attack", "thwart", "defense", "recover", "scheme", "health", "hand_size"),
    *("boost", "threat", "base_threat", "escalation_threat"),
)
FACTS = re.compile(
    r"quantity|permanent|back_link|set_position|errata|deck_\w+|scheme_\w+"
    r"|\w+_(cost|star|fixed|per_hero|per_group)"
)
KIND_NAMES = {alias: kind.key for kind in KINDS for alias in kind.aliases}


def kind_of(record: Record) -> str:
    return KIND_NAMES.get(record["type_code"]) or record["type_code"].replace("_", "-")


def stats_of(record: Record) -> dict[str, Any]:
    stats = {key: _number(record, key) for key in NUMBERS if isinstance(record.get(key), int)}
    words = {
        "aspect": record["faction_code"],
        "resource": _icons(record, "resource", RESOURCES),
        "icon": _icons(record, "scheme", SCHEME_ICONS),
        "group": record.get("set_code"),
        "stage": str(record.get("stage") or ""),
        "unique": bool(record.get("is_unique")) or record["type_code"] == HERO,
    }
    return stats | {key: value for key, value in words.items() if value}


def facts_of(record: Record) -> dict[str, Any]:
    facts = {key: value for key, value in record.items() if value and FACTS.fullmatch(key)}
    if record["type_code"] == HERO and "back_link" in record:
        facts["alter_ego"] = record.get("alter_ego", record["back_link"])
    if colors := (record.get("meta") or {}).get("colors"):
        facts["colors"] = colors
    return facts


def _icons(record: Record, prefix: str, icons: tuple[Term, ...]) -> list[str]:
    return [icon.key for icon in icons for _ in range(record.get(f"{prefix}_{icon.key}") or 0)]


def _number(record: Record, key: str) -> int | str:
    """-1 stands for X, except on an attachment whose text has no X: that one subtracts 1."""
    is_modifier = record["type_code"] == ATTACHMENT and not re.search(
        r"\bX\b(?!-)", record.get("text") or ""
    )
    return X if record[key] == -1 and not is_modifier else int(record[key])
