"""A pasted link to a deck on MarvelCDB."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks.formats.base import Format
from decks.formats.marvel_champions.marvelcdb_json import MarvelCdbJson
from longbox.web.language import say
from rules.core.wording import Refusal
from rules.marvel_champions.terms import SLUG

# Only the kind and the number are taken from a link, so no other address can be reached.
LINK = re.compile(
    r"(?:https?://)?(?:(?:www|[a-z]{2})\.)?marvelcdb\.com/(?:api/public/)?(decklist|deck)/"
    r"(?:view/|edit/)?([0-9]{1,10})(?:[/.?#]\S*)?",
    re.IGNORECASE,
)
API_URL = "https://marvelcdb.com/api/public/{kind}/{number}.json"


class MarvelCdbLink(Format):
    key = "marvelcdb-link"
    label = gettext_lazy("MarvelCDB link")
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
            raise _refusal(say(failure.text), kind) from failure
        listing = content.decode("utf-8-sig", errors="replace").strip()
        if not MarvelCdbJson().recognises(listing):
            raise _refusal(_("MarvelCDB gave no deck for this link."), kind)
        return listing


def _refusal(reason: str, kind: str) -> Refusal:
    hint = _("A personal deck can be read only if its owner shares their decks.")
    return Refusal(f"{reason} {hint}" if kind == "deck" else reason)
