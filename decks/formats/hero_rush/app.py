"""The Hero-Rush app's code: base64 of `name|number:count,number:count`."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks.formats.base import Draft
from decks.formats.hero_rush.codes import SiteCode, from_base64, in_link, to_base64
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game

LINK = r"#deck=|\?code="
UNNAMED = "未命名卡组"


class HeroRushApp(SiteCode):
    key = "hero-rush-app"
    label = gettext_lazy("Hero-Rush app code")
    order = 55

    def recognises(self, text: str) -> bool:
        return in_link(text, LINK) is not None or "|" in (from_base64(text) or "")

    def read(self, text: str, draft: Draft) -> None:
        # The app escapes nothing, so a name may hold the separator: the last one counts.
        name, separator, cards = (from_base64(in_link(text, LINK) or text) or "").rpartition("|")
        if not separator:
            raise self.undecodable()
        draft.name = name
        for part in filter(None, cards.split(",")):
            number, _colon, digits = (piece.strip() for piece in part.partition(":"))
            count = int(digits[:9]) if digits.isdecimal() else 0
            if not count:
                note = _("%s has no count in the code, and was read as one copy, as that app does.")
                draft.note(note % number[:20])
            draft.add(number, count or 1)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        cards = ",".join(f"{number}:{count}" for number, count in self.characters(deck).items())
        return to_base64(f"{deck.name or UNNAMED}|{cards}")
