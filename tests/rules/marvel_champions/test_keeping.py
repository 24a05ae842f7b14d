"""What the engine keeps or puts off for speed is never out of date."""

import gc
import weakref
from copy import deepcopy
from random import Random

from rules.marvel_champions.table import TABLE
from tests.pools import practice_decks, practice_pool

SLUG = "marvel-champions"
PRACTICE = practice_pool(SLUG)


def deal(deck=None):
    return TABLE.start(PRACTICE, [deck or practice_decks(SLUG)[0]], {}, 1, logged=False)


def test_a_copy_words_its_prompt_from_its_own_board():
    match, rng = deal(), Random(1)
    while (seat := match.to_act) is not None:
        prompt, twin = match.view(seat).prompt, match.copy()
        match.play(rng.choice(match.legal_moves()))
        assert twin.view(seat).prompt == prompt
        assert all(choice.label.en for choice in prompt.choices)


def test_a_deck_that_is_edited_between_games_is_dealt_as_it_now_is():
    deck = deepcopy(practice_decks(SLUG)[0])
    before = len(deal(deck).board.pieces)
    deck.sections["main"][next(iter(deck.sections["main"]))] += 1
    assert len(deal(deck).board.pieces) == before + 1


def test_a_finished_game_is_freed_without_the_garbage_collector():
    match, rng = deal(), Random(1)
    while match.to_act is not None:
        match.play(rng.choice(match.legal_moves()))
    board = weakref.ref(match.board)
    gc.disable()
    try:
        del match
        assert board() is None
    finally:
        gc.enable()
