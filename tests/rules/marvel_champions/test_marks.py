import pytest

from rules.marvel_champions.library import side
from rules.marvel_champions.marks import marks_of
from tests.pools import practice_pool


@pytest.mark.parametrize(
    ("code", "stat", "marks"),
    [
        ("P0101", "health", ["per_hero"]),
        ("P0107", "health", []),
        ("P0104b", "threat", ["per_hero"]),
        ("P0104b", "base_threat", []),
        ("P0111", "base_threat", []),
        ("P0002", "attack", ["cost"]),
    ],
)
def test_the_icons_beside_a_number(code, stat, marks):
    assert marks_of(side(practice_pool("marvel-champions")[code], code), stat) == marks
