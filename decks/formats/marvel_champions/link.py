"""A pasted link to a deck on MarvelCDB."""

import re

from decks.formats.base import Format
from decks.formats.marvel_champions.marvelcdb_json import MarvelCdbJson
from rules.core.wording import Refusal, Text
from rules.marvel_champions.terms import SLUG

# Only the kind and the number are taken from a link, so no other address can be reached.
LINK = re.compile(
    r"(?:https?://)?(?:(?:www|[a-z]{2})\.)?marvelcdb\.com/(?:api/public/)?(decklist|deck)/"
    r"(?:view/|edit/)?([0-9]{1,10})(?:[/.?#]\S*)?",
    re.IGNORECASE,
)
API_URL = "https://marvelcdb.com/api/public/{kind}/{number}.json"

NO_DECK = Text("MarvelCDB gave no deck for this link.", "MarvelCDB 没有返回该链接的卡组。")
MUST_BE_SHARED = Text(
    "{reason} A personal deck can be read only if its owner shares their decks.",
    "{reason}个人卡组只有在其所有者开启共享后才能读取。",
)


class MarvelCdbLink(Format):
    key = "marvelcdb-link"
    label = Text("MarvelCDB link", "MarvelCDB 链接")
    games = (SLUG,)
    order = 20
    is_link = True

    def recognises(self, text: str) -> bool:
        return LINK.fullmatch(text) is not None

    def download(self, text: str) -> str:
        from cards.sources.fetching import DownloadFailed, Fetcher  # slow to import

        kind, number = LINK.findall(text.lower())[0]
        try:
            with Fetcher(brief=True) as web:
                content = web.find(API_URL.format(kind=kind, number=number)) or b""
        except DownloadFailed as failure:
            raise _refusal(failure.text, kind) from failure
        listing = content.decode("utf-8-sig", errors="replace").strip()
        if not MarvelCdbJson().recognises(listing):
            raise _refusal(NO_DECK, kind)
        return listing


def _refusal(reason: Text, kind: str) -> Refusal:
    return Refusal(MUST_BE_SHARED.format(reason=reason) if kind == "deck" else reason)
