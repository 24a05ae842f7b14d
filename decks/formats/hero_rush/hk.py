"""The HK deck builder: its compact code, and the older one that its simulator also reads."""

import re
from urllib.parse import quote, unquote

import msgspec
from django.utils.translation import gettext_lazy

from decks.formats.base import Draft
from decks.formats.hero_rush.codes import SiteCode, from_base64, in_link, to_base64
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game

LINK = r"\?deck="
VERSIONED = re.compile(r"(\d{1,3})\|([^|\n]*)\|(\w*)")
BARE = re.compile(r"[A-I]\d{3}[0-9a-z]\w*", re.ASCII)
TOKEN = re.compile(r"[A-Z]\d{3}(v\d+)?[0-9a-z]", re.ASCII)
ALTERNATE_ART = re.compile(r"-V\d+$")
NAME_LENGTH = 60
BAD_PART = gettext_lazy("“%s” is not a card and a count")
ART_LOST = gettext_lazy(
    "The code's choice of art was not kept: that site numbers art in its own way."
)


def _code(text: str) -> str:
    return in_link(text, LINK) or (unquote(text) if re.match(r"\d+%7[Cc]", text) else text)


class HkCode(SiteCode):
    key = "hk-builder"
    label = gettext_lazy("HK builder code")
    sets = ("BP01", "SD01", "SD02", "SD03", "SD04", "EB01", "PB01", "TB01", "SP01")
    order = 52
    omits = gettext_lazy(
        "Leaves out the Rush deck, the choice of art, the maybe section, "
        "and a name's characters past the 60th."
    )

    def recognises(self, text: str) -> bool:
        code = _code(text)
        return bool(in_link(text, LINK) or VERSIONED.fullmatch(code) or BARE.fullmatch(code))

    def read(self, text: str, draft: Draft) -> None:
        cards = _code(text)
        if found := VERSIONED.fullmatch(cards):
            self.check_version(found[1])
            draft.name, cards = unquote(found[2]), found[3]
        for token in filter(None, re.split("(?=[A-Z])", cards)):
            if not (found := TOKEN.fullmatch(token)):
                raise self.broken(BAD_PART % token[:20])
            if found[1]:
                draft.note(str(ART_LOST))
            self.add_token(draft, token)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        return f"1|{quote(deck.name[:NAME_LENGTH], safe='')}|{self.tokens(deck)}"

    def link(self, written: str) -> str:
        return f"https://mhrdeckbuild.duckdns.org/?deck={quote(written, safe='')}"


class HkLegacy(SiteCode):
    key = "hk-legacy"
    label = gettext_lazy("HK simulator code")
    omits = gettext_lazy(
        "Leaves out the name, the Rush deck, the choice of art and the maybe section."
    )

    def recognises(self, text: str) -> bool:
        code = _code(text)
        return code.startswith(("W1si", '[["')) or code == to_base64("[]")

    def read(self, text: str, draft: Draft) -> None:
        code = _code(text)
        try:
            pairs = msgspec.json.decode(from_base64(code) or code, type=list[tuple[str, int]])
        except msgspec.DecodeError as error:
            raise self.undecodable() from error
        for card, count in pairs:
            if count < 0:
                raise self.broken(BAD_PART % f"{card[:20]} {count}")
            if ALTERNATE_ART.search(card):
                draft.note(str(ART_LOST))
            draft.add(ALTERNATE_ART.sub("", card), count)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        return to_base64(msgspec.json.encode([*self.characters(deck).items()]).decode())
