"""Spells out a list whose items each finish a condition, as a sentence for each.

Also "remove all of them", where a condition has just counted them.
"""

import re
from itertools import chain, repeat
from typing import Final

from rules.core.wording import capitalised

KEYED_LIST: Final = re.compile(
    r"(?P<before>.*?)\b(?P<opening>(?:[Ii]f|For each) [^.:•]*?): (?P<items>• .*)", re.DOTALL
)
ICON_KEY: Final = re.compile(r"• \[\w")  # such a list has a grammar of its own
# Openings that speak of the list itself, and what they say of each key.
FOLLOWING: Final = {
    re.compile(r"(?i)(for each of|if) the following \w+ (are )?in play"): "If {key} is in play",
    re.compile(r"(.*) the following traits"): r"\1 the {key} trait",
}
CASES: Final = re.compile(
    r"^(?![^•]*[Cc]hoose)[^•]*[.:] (?:• If [^•.]*\.(?: Discard this \w+\.)? ?)+$"
)
COUNTED_THEN_REMOVED: Final = re.compile(
    r"(?P<before>\bthere (?:is|are) [^,.]*? (?P<what>\w+ counters|threat) (?:on )?"
    r"(?P<where>here|(?<=on )[^,.]+), [^.]*?\bremoves? (?:all|\d+)) of (?:them|it)\b"
)
ITEM: Final = re.compile(r"(?P<key>[^—,:]+?)\s*(?:—|,|:) (?P<effect>.+)")


def spelled_out(paragraph: str) -> str:
    """ "If it has: • A — X. • B — Y." is "If it has A, X. If it has B, Y." """
    paragraph = COUNTED_THEN_REMOVED.sub(r"\g<before> \g<what> from \g<where>", paragraph)
    if CASES.search(paragraph):
        return paragraph.replace("• ", "")
    found = KEYED_LIST.fullmatch(paragraph)
    if not found or "hoose" in found["opening"] or ICON_KEY.match(found["items"]):
        return paragraph
    items = [ITEM.fullmatch(item.strip()) for item in found["items"].split("•")[1:]]
    opening = found["opening"]
    # Only one form is asked after, even if the first item changes it.
    again = f"Otherwise, if{opening[2:]}" if opening.endswith(" in") else capitalised(opening)
    openings = chain([opening], repeat(again))
    sentences = (_sentence(next(openings), item["key"], item["effect"]) for item in items if item)
    return found["before"] + " ".join(sentences) if all(items) else paragraph


def _sentence(opening: str, key: str, effect: str) -> str:
    said = (
        found.expand(says) for its, says in FOLLOWING.items() if (found := its.fullmatch(opening))
    )
    condition = next(said, f"{opening} {{key}}").replace("{key}", key)
    return f"{condition}, {effect[0].lower() + effect[1:] if _is_verb(effect) else effect}"


def _is_verb(effect: str) -> bool:
    """Names keep their capital, and are followed by a verb in the third person."""
    first, second = (*effect.split(), "")[:2]
    return not first.endswith("'s") and not (second.endswith("s") and second != "this")
