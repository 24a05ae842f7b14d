"""All of a game's rulings, and those that a search or a card's page asks for."""

from collections.abc import Iterable

from django.http import Http404

from cards.search.keys import card_names, typed_words, word_keys
from longbox.web.language import in_both_languages
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rulings.models import AddedRuling
from rulings.ruling import Ruling
from rulings.shipped import shipped_rulings

MAX_QUERY = 200  # characters
MAX_ID_DIGITS = 9


def rulings_of(game: Game) -> list[Ruling]:
    """What staff added, the newest first, and then what ships."""
    added = AddedRuling.objects.filter(game=game.slug)
    return [*(row.as_ruling() for row in added), *shipped_rulings(game)]


def find(game: Game, pk: str) -> Ruling:
    shipped = next((ruling for ruling in shipped_rulings(game) if ruling.id == pk), None)
    return shipped or added_row(game, pk).as_ruling()


def added_row(game: Game, pk: str) -> AddedRuling:
    is_number = pk.isdecimal() and len(pk) <= MAX_ID_DIGITS
    if row := is_number and AddedRuling.objects.filter(game=game.slug, pk=int(pk)).first():
        return row
    raise Http404


def about(game: Game, pool: Pool, card: Card) -> list[Ruling]:
    """By whichever of its numbers or faces they name it."""

    def has_it(keys: Iterable[str]) -> bool:
        return any(pool.get(key) is card for key in keys)

    rows = AddedRuling.objects.filter(game=game.slug)
    wanted = [pk for pk, keys in rows.values_list("pk", "cards") if has_it(keys)]
    added = [row.as_ruling() for row in rows.filter(pk__in=wanted)]
    return [*added, *(ruling for ruling in shipped_rulings(game) if has_it(ruling.cards))]


def matching(
    rulings: list[Ruling], game: Game, pool: Pool, query: str, authority: str = ""
) -> list[Ruling]:
    """Those that have every word of the query, in either language or in their cards' names."""
    found = [ruling for ruling in rulings if authority in ("", ruling.authority)]
    if words := typed_words(query):
        keyed = ((ruling, keys_of(ruling, game, pool)) for ruling in found)
        return [ruling for ruling, keys in keyed if all(word in keys for word in words)]
    return found


def keys_of(ruling: Ruling, game: Game, pool: Pool) -> str:
    authority = in_both_languages(ruling.authority.label)
    words = word_keys(game, *ruling.question, *ruling.answer, *authority, *ruling.cards)
    names = (name for key in ruling.cards if key in pool for name in card_names(pool[key]))
    return " ".join(dict.fromkeys([*words, *names]))
