import pytest

from rules.marvel_champions.engine.free_moves.suggestions import _WORDS, suggested
from rules.marvel_champions.table import TABLE


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("Stun the tallest enemy, then deal 2 damage to it.", ["status", "damage"]),
        ("Place 1 threat on each odd scheme. Draw a card.", ["add_threat", "draw"]),
        ("Discard the top 2 cards of your deck.", ["mill"]),
        ("Discard an upgrade. Count your discard pile.", ["discard"]),
        ("Sing a song.", []),
    ],
)
def test_a_text_calls_for_its_free_moves_in_its_own_order(text, verbs):
    assert suggested(text) == verbs


def test_every_suggestion_is_a_free_move():
    assert _WORDS.keys() <= {move.verb for move in TABLE.free_moves}
