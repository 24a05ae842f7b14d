"""The games, and each one's vocabulary."""

from msgspec import Struct
from rest_framework.request import Request

from cards.api.shapes import TermAnswer, term_answer
from cards.catalogue import has_real_cards, pool_of
from cards.search.fields import WordField, fields_of
from cards.search.finding import search
from cards.search.index import Index
from longbox.api.endpoints import Endpoint
from longbox.web.language import say
from rules.core.game import Game
from rules.games import all_games


class SearchField(Struct):
    key: str
    name: str
    aliases: tuple[str, ...]
    values: list[str]


class GameAnswer(Struct):
    slug: str
    name: str
    cards: int
    synced: bool
    search_fields: list[SearchField]


class GamesView(Endpoint):
    def get(self, request: Request) -> list[GameAnswer]:
        """The games, and the fields by which each can be searched."""
        return [*map(_game_answer, all_games().values())]


class GlossaryView(Endpoint):
    def get(self, request: Request, game: Game) -> list[TermAnswer]:
        return [*map(term_answer, game.glossary)]


def _game_answer(game: Game) -> GameAnswer:
    pool, fields = pool_of(game), []
    for field in fields_of(game).values():
        choices = field.choices(pool.derived(Index)) if isinstance(field, WordField) else ()
        values = [term.key for term in choices]
        fields.append(SearchField(field.key, say(field.label), field.aliases, values))
    cards = len(search(game, pool, ""))
    return GameAnswer(game.slug, say(game.name), cards, has_real_cards(pool), fields)
