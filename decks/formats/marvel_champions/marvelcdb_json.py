"""A deck as MarvelCDB's public API gives it."""

import re
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks.formats.base import Draft, Format
from decks.formats.marvel_champions.guessing import complete_aspects
from decks.formats.marvel_champions.marvelcdb_notes import as_notes
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import EN, Refusal
from rules.marvel_champions.construction.aspects import LABELS, aspects_of
from rules.marvel_champions.construction.environments import ENVIRONMENTS
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN, SLUG

SLOTS = re.compile(r'"slots"\s*:')
ASPECT_KEYS = ("aspect", "aspect2")


class Listing(msgspec.Struct):
    slots: dict[str, int] | tuple[()]  # PHP writes an empty map as a list
    name: str | None = None
    description_md: str | None = None
    hero_code: str | None = None
    investigator_code: str | None = None  # the hero's key until 2025
    meta: str | dict[str, Any] | None = None


class MarvelCdbJson(Format):
    key = "marvelcdb"
    label = "MarvelCDB JSON"
    extension = "json"
    content_type = "application/json"
    games = (SLUG,)
    omits = gettext_lazy("The Maybe list is left out.")
    order = 20

    def recognises(self, text: str) -> bool:
        return text.startswith(("{", "[", "//", "/*")) and SLOTS.search(text) is not None

    def read(self, text: str, draft: Draft) -> None:
        listing = _decode(text)
        draft.as_written = True
        draft.name = listing.name or ""
        draft.description = as_notes(listing.description_md or "", draft.pool)
        for code, copies in dict(listing.slots).items():
            draft.add(code, copies, MAIN)
        hero = listing.hero_code or listing.investigator_code
        kit, meta = library(draft.pool).kit(hero), _meta(listing.meta)
        if hero:
            draft.options["hero"] = kit.hero.code if kit else hero
        # The site leaves an old second aspect behind when the hero changes.
        keys = ASPECT_KEYS[: DeckRules.of(kit.hero).aspects if kit else 1]
        draft.options["aspects"] = [meta[key] for key in keys if meta.get(key) in LABELS]
        if any(meta.get("format") == environment.key for environment in ENVIRONMENTS):
            draft.options["environment"] = meta["format"]
        complete_aspects(draft)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        kit = library(pool).kit(deck.options.get("hero"))
        meta = dict(zip(ASPECT_KEYS, aspects_of(deck, pool), strict=False))
        if environment := deck.options.get("environment"):
            meta["format"] = environment
        listing = {
            "name": deck.name,
            "hero_code": kit.hero.code if kit else str(deck.options.get("hero") or ""),
            "hero_name": kit.hero.text_in(EN).name if kit else "",
            "slots": {key: n for key, n in sorted(deck.sections.get(MAIN, {}).items()) if n},
            "ignoreDeckLimitSlots": None,
            "meta": msgspec.json.encode(meta).decode(),
        }
        return msgspec.json.format(msgspec.json.encode(listing), indent=1).decode() + "\n"


def _decode(text: str) -> Listing:
    try:
        found = msgspec.json.decode(text, type=Listing | list[Listing], strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise MarvelCdbJson().broken(error) from error
    listings: list[Listing] = found if isinstance(found, list) else [found]
    if len(listings) != 1:
        raise Refusal(_("This file holds %s decks. Import them one at a time.") % len(listings))
    return listings[0]


def _meta(meta: str | dict[str, Any] | None) -> dict[str, str]:
    """JSON inside a string. Whatever cannot be read counts as not given."""
    try:
        found = msgspec.json.decode(meta, type=dict) if isinstance(meta, str) else meta or {}
    except (msgspec.DecodeError, RecursionError):
        return {}
    return {key: value.lower() for key, value in found.items() if isinstance(value, str)}
