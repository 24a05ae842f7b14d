import pytest

from cards.search.refining import Refinement
from tests.catalogue import HERO_RUSH


@pytest.mark.parametrize(
    ("query", "field", "value", "expected"),
    [
        ("", "color", "red", "color:red"),
        ("wren 颜色：红", "color", "blue", "wren (color:red or color:blue)"),
        ("(c:r or c:blue) -lv:3", "color", "red", "-lv:3 color:blue"),
        ('"a  (b" color:red', "color", "red", '"a  (b"'),
        ("owl or wren", "level", "3", "(owl or wren) level:3"),
        ("is:foil", "is", "manual", "is:foil is:manual"),
        ("(is:foil or is:manual)", "level", "1", "(is:foil or is:manual) level:1"),
        ('o:"a b" o:c', "level", "1", 'o:c text:"a b" level:1'),
    ],
)
def test_a_filter_edits_the_query(query, field, value, expected):
    refinement = Refinement(HERO_RUSH, query)
    refinement.toggle(field, value)
    assert str(refinement) == expected


def test_a_menu_replaces_its_field():
    refinement = Refinement(HERO_RUSH, "s:aa01 wren order:name")
    refinement.choose("set", "bb01")
    refinement.choose("order", "")
    assert str(refinement) == "wren set:bb01"
