"""Cards that play from words of our own: for misprints, errata, idioms and rulebook rules.

The file holds no card's text. It has edits, which are made to the print when a card is read.
"""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final, Literal

import msgspec
from msgspec import Struct

from rules.marvel_champions.text.cleaning import paragraphs

GAP: Final = " … "
QUOTATION: Final = re.compile(r"\{([^{}]+)\}")

# Printed words, and ours in their place. "A … B" is the print from A to B, and in our words
# "{A … B}" quotes that much of it.
Edits = dict[str, str]


class Rewording(Struct, frozen=True, forbid_unknown_fields=True):
    reason: Literal["misprint", "erratum", "idiom", "rulebook"]
    digest: str  # of the print. The rewording lapses when that changes
    # By the number of the printed paragraph: edits to it, or a whole paragraph in its place.
    # A number past the last one adds.
    says: dict[int, Edits | str]


class NotInPrint(LookupError):
    """An edit speaks of words that the card does not have."""


def digest_of(printed: str) -> str:
    return sha256(" ".join(printed.split()).encode()).hexdigest()[:8]


def rewording_of(code: str, printed: str) -> Rewording | None:
    found = rewordings().get(code)
    return found if found and found.digest == digest_of(printed) else None


def reworded(printed: str, rewording: Rewording) -> str:
    numbered = dict(enumerate(paragraphs(printed), 1))
    whole = "\n".join(numbered.values())
    for number, ours in rewording.says.items():
        paragraph = numbered.get(number, "")
        edited = ours if isinstance(ours, str) else _edited(paragraph, ours)
        numbered[number] = _with_quotations(edited, f"{paragraph}\n{whole}")
    return "\n".join(numbered[number] for number in sorted(numbered))


def _edited(paragraph: str, edits: Edits) -> str:
    """Each edit is sought after the one before it."""
    pieces, done = [], 0
    for words, ours in edits.items():
        found = _located(words, paragraph, done)
        pieces += [paragraph[done : found.start()], ours]
        done = found.end()
    return re.sub(" +", " ", "".join([*pieces, paragraph[done:]])).strip()


def _with_quotations(ours: str, printed: str) -> str:
    return QUOTATION.sub(lambda quoted: _located(quoted[1], printed)[0], ours)


def _located(words: str, printed: str, start: int = 0) -> re.Match[str]:
    inside_no_word = r"(?:(?<!\w)|(?!\w))"
    ends = (inside_no_word + re.escape(end) + inside_no_word for end in words.split(GAP))
    if not (found := re.compile(".*?".join(ends)).search(printed, start)):
        raise NotInPrint(words)
    return found


@cache
def rewordings() -> dict[str, Rewording]:
    path = Path(__file__).with_suffix(".yaml")
    return msgspec.yaml.decode(path.read_bytes(), type=dict[str, Rewording])
