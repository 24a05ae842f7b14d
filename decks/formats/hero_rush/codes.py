"""What the sites' codes have in common: characters by number, and nothing else."""

import base64
import re
import string
from collections import Counter
from collections.abc import Callable
from urllib.parse import unquote

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks.formats.base import Draft, Format, Unread, cannot_hold
from rules.core.decks import Deck
from rules.core.wording import Refusal

NUMBER = re.compile(r"([A-Z0-9]+)-(\d{3})")
COUNTS = string.digits + string.ascii_lowercase


class SiteCode(Format):
    games = ("hero-rush",)
    omits = gettext_lazy("Leaves out the Rush deck, the choice of art and the maybe section.")
    sets: tuple[str, ...] = ()  # the site's sets in the order of their letters, from A

    def undecodable(self) -> Refusal:
        return self.broken(_("it does not decode. Copy it again, whole"))

    def check_version(self, version: str) -> None:
        if version != "1":
            raise self.broken(_("it has version %s, and Longbox reads version 1") % version[:9])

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
            draft.miss(Unread(1, token, count))
            draft.note(
                _("Longbox does not know which set this site means by the letter %s.") % letter
            )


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
