import csv

import pytest

from decks.formats.table import Spreadsheet
from rules.core.decks import Deck
from rules.core.wording import Refusal
from tests.deck_tools import GAME, ONE, TWO, read
from tests.pools import practice_pool


@pytest.mark.parametrize(
    "text",
    [
        f"Count,Number\n3,{ONE}\n1,{TWO}",
        f"\ufeffCODE;QTY\r\n{ONE};3\r\n;\r\n{TWO};1,0\r\n",
        f"My deck,,\n\n Quantity , Card No. ,Price\n3.0,{ONE},1\n1,{TWO},2\n4,Total,",
        "卡名\t数量\n「燎原」烬心\t３\n破城熔拳\t1",
        f'sep=;\n"qty";"card"\n"2";"{ONE}"\n"qty";"card"\n1;{ONE}\n1;{TWO}',
    ],
)
def test_tables_as_spreadsheets_save_them(text):
    result = read(text)
    assert (result.format.key, result.unread) == ("csv", [])
    assert result.deck.sections["main"] == {ONE: 3, TWO: 1}


def test_a_row_without_a_whole_count_or_a_card_is_reported():
    result = read(f"Count,Number\n1.5,{ONE}\n,{ONE}\n2,LB99-001\n3,\n1,{TWO}")
    assert [line.number for line in result.unread] == [2, 3, 4, 5]
    assert result.deck.sections["main"] == {TWO: 1}


def test_an_open_quote_is_refused_rather_than_swallowing_rows():
    with pytest.raises(Refusal, match="line 3"):
        read(f'Count,Number\n1,"{ONE}\n1,{TWO}')


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "'=1"])
def test_no_cell_is_a_formula_and_the_name_comes_back(name):
    deck = Deck(game=GAME.slug, name=name, sections={"main": {"=2+2": 1}})
    text = Spreadsheet().write(deck, GAME, practice_pool(GAME.slug), "en")
    assert not [
        cell for row in csv.reader(text.splitlines()) for cell in row if cell[:1] in [*"=+-@"]
    ]
    assert read(text).deck == deck
