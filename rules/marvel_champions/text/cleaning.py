"""Takes the markup and the reminders out of a card's text, and leaves its paragraphs."""

import re
from typing import Final

LABELS: Final = r"\((?:attack|thwart|defense|/)+\)"
REMINDER: Final = re.compile(rf"<i>\s*(?!{LABELS})\([^()]*(?:\([^()]*\)[^()]*)*\)\s*</i>")
MARKUP: Final = re.compile(r"</?[bi]>|<hr>|^\s*\[star\]", re.MULTILINE)


def paragraphs(text: str) -> list[str]:
    """Each ends in a full stop. A list stays with the sentence that opens it."""
    plain = MARKUP.sub("", REMINDER.sub("", text)).replace("\n•", " •")
    lines = (" ".join(line.split()) for line in plain.splitlines())
    return [line if line[-1] in '.)"' else f"{line}." for line in lines if line]
