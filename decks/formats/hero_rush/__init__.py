"""The codes, links and tables of other Hero Rush sites. Links are decoded, never downloaded."""

from decks.formats.hero_rush.app import HeroRushApp
from decks.formats.hero_rush.deck_lab import DeckLabCode, DeckLabTable
from decks.formats.hero_rush.hk import HkCode, HkLegacy

FORMATS = (DeckLabCode(), DeckLabTable(), HkCode(), HkLegacy(), HeroRushApp())
