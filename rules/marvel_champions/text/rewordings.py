"""Cards that play from words of our own: for misprints, errata, idioms and rulebook rules."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from rules.marvel_champions.text.cleaning import paragraphs


class Rewording(Struct, frozen=True, forbid_unknown_fields=True):
    reason: Literal["misprint", "erratum", "idiom", "rulebook"]
    digest: str  # of the print. The rewording lapses when that changes
    # By the number of the printed paragraph that each replaces. A number past the last one adds.
    says: dict[int, str]


def digest_of(printed: str) -> str:
    return sha256(" ".join(printed.split()).encode()).hexdigest()[:8]


def rewording_of(code: str, printed: str) -> Rewording | None:
    found = rewordings().get(code)
    return found if found and found.digest == digest_of(printed) else None


def reworded(printed: str, rewording: Rewording) -> str:
    numbered = dict(enumerate(paragraphs(printed), 1)) | rewording.says
    return "\n".join(numbered[number] for number in sorted(numbered))


@cache
def rewordings() -> dict[str, Rewording]:
    path = Path(__file__).with_suffix(".yaml")
    return msgspec.yaml.decode(path.read_bytes(), type=dict[str, Rewording])
