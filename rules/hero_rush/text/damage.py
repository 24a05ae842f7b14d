"""A copy of the publisher's list has lost every "Lv", and what is left can still parse, wrongly."""

import re

LEVEL = re.compile(r"\b(lv|level)", re.IGNORECASE)


def lacks_level(chinese: str, english: str) -> bool:
    return bool(LEVEL.search(english)) and not re.search("lv|等级", chinese.lower())
