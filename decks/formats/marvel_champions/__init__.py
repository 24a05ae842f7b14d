"""The formats of other Marvel Champions tools."""

from decks.formats.marvel_champions.link import MarvelCdbLink
from decks.formats.marvel_champions.marvelcdb_json import MarvelCdbJson
from decks.formats.marvel_champions.marvelcdb_text import MarvelCdbText
from decks.formats.marvel_champions.octgn import Octgn

FORMATS = (MarvelCdbJson(), MarvelCdbText(), Octgn(), MarvelCdbLink())
