"""What the sites' codes have in common: characters by number, and nothing else."""

import base64
import re
import string
from collections import Counter
from collections.abc import Callable
from urllib.parse import unquote

from decks.formats.base import Draft, Format, cannot_hold
from rules.core.decks import Deck
from rules.core.wording import Refusal, Text

NUMBER = re.compile(r"([A-Z0-9]+)-(\d{3})")
COUNTS = string.digits + string.ascii_lowercase

BROKEN = Text("This {format} is damaged: {why}", "该{format}已损坏：{why}")
NOT_BASE64 = Text("it does not decode. Copy it again, whole.", "无法解码。请重新完整复制。")
BAD_PART = Text("“{part}” is not a card and a count.", "“{part}”不是卡牌加数量。")
OTHER_VERSION = Text(
    "This {format} has version {version}, and Longbox reads version 1.",
    "该{format}的版本为{version}，Longbox 只能读取版本 1。",
)
UNKNOWN_LETTER = Text(
    "Longbox does not know which set this site means by the letter {letter}.",
    "Longbox 不知道该网站的字母{letter}对应哪个系列。",
)
ART_LOST = Text(
    "The code's choice of art was not kept: that site numbers art in its own way.",
    "未保留代码中的异画选择：该网站使用自己的异画编号。",
)


class SiteCode(Format):
    games = ("hero-rush",)
    omits = Text(
        "Leaves out the Rush deck, the choice of art and the maybe section.",
        "不含冲击卡组、异画选择和备选区。",
    )
    sets: tuple[str, ...] = ()  # the site's sets in the order of their letters, from A

    def broken(self, why: Text) -> Refusal:
        return Refusal(BROKEN.format(format=self.label, why=why))

    def check_version(self, version: str) -> None:
        if version != "1":
            raise Refusal(OTHER_VERSION.format(format=self.label, version=version[:9]))

    def characters(
        self, deck: Deck, holds: Callable[[str, int], object] | None = None
    ) -> dict[str, int]:
        """The main deck by card number. Refuses the cards that the code has no way to say."""
        counts: Counter[str] = Counter()
        for key, count in deck.sections.get("main", {}).items():
            counts[key.partition("@")[0]] += count
        counts = +counts
        lost = [n for n in counts if not NUMBER.fullmatch(n) or (holds and not holds(n, counts[n]))]
        if lost:
            raise cannot_hold(self, lost)
        return counts

    def token(self, number: str, count: int) -> str:
        """`A0013` for three of the first set's first card; empty if there is no such token."""
        set_code, _, digits = number.partition("-")
        if set_code not in self.sets or count >= len(COUNTS):
            return ""
        return f"{string.ascii_uppercase[self.sets.index(set_code)]}{digits}{COUNTS[count]}"

    def tokens(self, deck: Deck) -> str:
        return "".join(self.token(*line) for line in self.characters(deck, self.token).items())

    def add_token(self, draft: Draft, token: str) -> None:
        letter, digits, count = token[0], token[1:4], COUNTS.index(token[-1])
        if (index := string.ascii_uppercase.index(letter)) < len(self.sets):
            draft.add(f"{self.sets[index]}-{digits}", count)
        else:
            draft.miss(1, token, count)
            draft.note(UNKNOWN_LETTER.format(letter=letter))


def in_link(text: str, marker: str) -> str | None:
    """The code that follows a link's marker. `+` is base64 here, and not a space."""
    found = re.search(rf"(?:{marker})([^\s&#]*)", text) if text.count("\n") < 3 else None
    return unquote(found[1]) if found else None


def from_base64(code: str) -> str | None:
    """Either alphabet, padded or not, perhaps wrapped over lines."""
    code = code.replace("\n", "").rstrip("=")
    try:
        padded = code.replace("-", "+").replace("_", "/") + "=" * (-len(code) % 4)
        return base64.b64decode(padded, validate=True).decode()
    except ValueError:
        return None


def to_base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
