"""Shorthand for the tests of decks, on the Hero Rush practice cards."""

from msgspec import to_builtins

from decks.formats.reading import read_list
from rules.games import game_named
from tests.pools import practice_decks, practice_pool

GAME = game_named("hero-rush")
DECKS = "/api/v1/decks/"
ONE, TWO, THREE = "LB01-001", "LB01-002", "LB01-003"  # three red characters


def read(text, pool=None, game=GAME):
    return read_list(text, game, pool or practice_pool(game.slug))


def legal_file(color="red"):
    pool = practice_pool(GAME.slug)
    return next(
        to_builtins(deck)
        for deck in practice_decks(GAME.slug)
        if [term.key for term in GAME.construction.identity(deck, pool)] == [color]
    )


def create(api, file=None, **fields):
    answer = api.post(DECKS, {**(file or {"game": GAME.slug}), **fields})
    assert answer.status_code == 201, answer.content
    return answer.json()


def edit(api, deck, status=200, **fields):
    answer = api.patch(f"{DECKS}{deck['id']}/", fields)
    assert answer.status_code == status, answer.content
    return answer.json()


def add(card, by=1, section="main"):
    return [{"section": section, "card": card, "by": by}]
