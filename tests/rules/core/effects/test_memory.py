"""What a bot may remember of a card that it saw go into a hand."""

from random import Random

import pytest

from rules.core.effects.state import FACE_DOWN, HAND
from rules.games import game_named
from rules.realms.engine.zones import HEROES, LIBRARY, TRAPS
from rules.realms.terms import HERO
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance


@pytest.fixture
def match():
    game, pool = game_named("realms"), practice_pool("realms")
    return conformance.deal(game, pool, practice_decks("realms"), 0, {"between_people": True})


def return_a_hero(match):
    state = match.state
    held = {state.codes[card] for card in state.zones[HAND][0]}
    heroes = (c for c in state.zones[LIBRARY][0] if match.definitions[c].kind == HERO)
    hero = next(card for card in heroes if state.codes[card] not in held)
    match.move(hero, HEROES)
    match.move(hero, HAND)
    return state.codes[hero]


def is_always_held(match, code):
    states = (match.imagine(1, Random(seed)).state for seed in range(20))
    return all(code in {s.codes[card] for card in s.zones[HAND][0]} for s in states)


def test_a_returned_card_is_known_to_be_in_the_hand_whatever_its_id(match):
    code = return_a_hero(match)
    assert is_always_held(match, code)
    match.reshuffle_ids()
    assert is_always_held(match, code)


def test_it_is_lost_from_sight_when_any_card_of_that_hand_is_laid_face_down(match):
    code = return_a_hero(match)
    match.move(match.state.zones[HAND][0][0], TRAPS, flags=FACE_DOWN)
    assert not is_always_held(match, code)
