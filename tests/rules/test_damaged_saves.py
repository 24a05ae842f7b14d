"""A save that has been damaged is refused in the same words in every game, never an error."""

from copy import deepcopy
from itertools import islice
from random import Random

import pytest

from rules.core.saving import DAMAGED, NEWER
from rules.core.wording import Refusal
from rules.games import all_games
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance

WRONG_VALUES = (None, -7, 99_999, 1.5, "nonsense", [], [[]], {}, {"type": "Nonsense"})


@pytest.fixture(params=all_games().values(), ids=all_games(), scope="module")
def game(request):
    return request.param


@pytest.fixture(scope="module")
def saves(game):
    match = conformance.deal(game, practice_pool(game.slug), practice_decks(game.slug), seed=1)
    return [match.save() for match in islice(conformance.prompts(match, 1), 0, 60, 6)]


def load(game, saved):
    return game.table.load(practice_pool(game.slug), saved)


def refusal_of(game, saved):
    with pytest.raises(Refusal) as refused:
        load(game, saved)
    return refused.value.text


def damaged(saved, rng):
    """A copy with one value, at any depth, lost or replaced."""
    holder = saved = deepcopy(saved)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or rng.random() < 0.2:
            break
        holder = holder[key]
    if rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice(WRONG_VALUES)
    return saved


def contents(saved):
    return {key: value for key, value in saved.items() if key != "checksum"}


def test_any_damage_is_refused(game, saves):
    rng = Random(12)
    for saved in rng.choices(saves, k=300):
        broken = damaged(saved, rng)
        if contents(broken) != contents(saved) and broken.get("format") != 99_999:
            assert refusal_of(game, broken) == DAMAGED


def test_a_damaged_save_without_a_checksum_is_refused_or_else_can_be_shown(game, saves):
    rng, refusals = Random(12), []
    for saved in rng.choices(saves, k=200):
        try:
            match = load(game, damaged(contents(saved), rng))
        except Refusal as refusal:
            refusals.append(refusal.text)
        else:
            assert all(match.view(seat).zones for seat in range(match.seats))
    assert set(refusals) - {NEWER} == {DAMAGED}
    assert len(refusals) > 100


@pytest.mark.parametrize("saved", [None, [], "text", {}, {"format": "one"}, {"format": 1}])
def test_what_is_no_save_at_all_is_refused(game, saved):
    assert refusal_of(game, saved) == DAMAGED


def test_a_save_from_a_later_version_says_so(game, saves):
    assert refusal_of(game, saves[0] | {"format": game.table.save_format + 1}) == NEWER
