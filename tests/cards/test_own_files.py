"""Own cards in the files that people really have, and taking them away again."""

import io

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.own.drafting import Draft
from cards.own.files import read_sheet
from cards.own.importing import import_sheet, replacements
from cards.search.finding import search
from rules.core.cards import CardText, Pool
from rules.core.wording import EN, ZH, Refusal
from tests.deck_tools import GAME, ONE, create
from tests.files import add_sheet, saved_every_way, workbook
from tests.pools import practice_pool

HEAD = ["Number", "Name", "Level", "Power", "Range", "Color", "Text", "Traits"]
HERON, FOX = ["ZZ-1", "Heron", 3, 2500, 1, "red"], ["ZZ-2", "Fox", 5, 6000, 2, "blue"]
SHORT = "{},Name,Level,Power,Range,Color\n{},{},3,2500,1,red"


def draft(content):
    content = content.encode() if isinstance(content, str) else content
    return Draft(GAME, practice_pool(GAME.slug), read_sheet(content, GAME))


def load(text):
    return import_sheet(GAME, read_sheet(text.encode(), GAME))


@pytest.mark.parametrize(
    "heads", ["编号,名称,等级,战力,射程,颜色", "編號,名稱,等級,戰力,射程,顏色"]
)
def test_every_encoding_and_both_scripts(heads):
    for content in saved_every_way(f"{heads}\nZZ-1,夜鹭,3,2500,1,紅"):
        found = draft(content)
        assert found.faults == []
        (card,) = found.new
        assert (card.code, card.texts[ZH].name, card.stats["color"]) == ("ZZ-1", "夜鹭", "red")


@pytest.mark.parametrize(
    ("content", "key", "cause"),
    [
        (f"Number,Name (Chinese)\n{ONE},#N/A", "name_zh", "#N/A"),
        (f"Number,Text\n{ONE},#NAME?", "text_en", "#NAME?"),
        (workbook(HEAD, [*HERON, '="Draw "&"one."']), "text_en", "no result"),
        (f"Number,Level\n{ONE},-3", "level", "below 0"),
        (f"Number,Level,Lv\n{ONE},3,4", "level", "“Lv” says “4”"),
        (f"Number,Name\n{ONE},Think, Twice", "name_en", "more cells"),
    ],
    ids=range(6),
)
def test_a_cell_that_cannot_be_taken_is_named(content, key, cause):
    (fault,) = draft(content).faults
    assert (fault.row, fault.key, cause in fault.cause) == ("2", key, True)


@pytest.mark.parametrize(
    "change", [add_sheet("old", HEAD, FOX, state="hidden"), add_sheet("old", FOX)]
)
def test_a_hidden_sheet_or_one_without_headings_is_left_out_and_named(change):
    found = draft(workbook(HEAD, HERON, change=change))
    assert ([card.code for card in found.new], "“old”" in found.notes[0]) == (["ZZ-1"], True)


def test_cells_are_read_as_the_spreadsheet_shows_them():
    rows = HEAD, [*HERON, "one_x000D_\ntwo", "Human"], FOX
    heron, fox = draft(workbook(*rows, change=lambda book: book.active.merge_cells("H2:H3"))).new
    assert (heron.texts[EN].text, fox.texts[EN].traits) == ("one\ntwo", ("Human",))


def test_a_far_column_is_read_or_named():
    gap = [None] * 120
    content = workbook([*HEAD[:6], *gap, "Text", "Price"], [*HERON, *gap, "Draw.", 1])
    assert draft(content).new[0].texts[EN].text == "Draw."
    assert read_sheet(content, GAME).ignored == ["Price"]


def test_the_preview_says_what_a_row_replaces():
    (said,) = replacements(draft(f"Number,Name\n{ONE},Heron"))
    assert all(words in said for words in (ONE, "“Heron” replaces “「Wildfire」Cinderheart”"))


def test_a_row_corrects_a_card_that_has_further_languages():
    card = practice_pool(GAME.slug)[ONE]
    pool = Pool([replace(card, texts={**card.texts, "es": CardText("Garza")})])
    (changed,) = Draft(GAME, pool, read_sheet(f"Number,Name\n{ONE},Heron".encode(), GAME)).changed
    assert (changed.texts[EN].name, changed.texts["es"].name) == ("Heron", "Garza")


@pytest.mark.django_db
class TestStoring:
    def test_the_first_rows_of_two_files_are_two_cards(self):
        assert [load(SHORT.format("No", 1, name)).new for name in ("Heron", "Fox")] == [1, 1]
        load(SHORT.format("Number", 1, "Owl"))
        with pytest.raises(Refusal, match=r"row number.*Owl"):
            load(SHORT.format("Number", 1, "Stoat"))

    def test_an_unused_card_is_deleted_with_its_set(self):
        load(SHORT.format("Number", "ZZ-1", "Heron"))
        call_command("remove_cards", GAME.slug, "--set", "ZZ", stdout=io.StringIO())
        assert "ZZ-1" not in pool_of(GAME)
        assert "ZZ" not in pool_of(GAME).sets

    def test_a_used_card_is_retired_until_it_is_imported_again(self, api, owner, player):
        def found(query):
            return [card.code for card in search(GAME, pool_of(GAME), query).cards()]

        load(sheet := SHORT.format("Number", "ZZ-1", "Heron"))
        api.force_authenticate(player)
        create(api, sections={"main": {"ZZ-1": 1}})
        url = f"/api/v1/{GAME.slug}/own-cards/"
        assert api.delete(f"{url}ZZ-1/").status_code == 403
        api.force_authenticate(owner)
        assert api.delete(f"{url}{ONE}/").status_code == 400
        assert api.delete(f"{url}ZZ-1/").json() == {"deleted": [], "retired": ["ZZ-1"]}
        assert (found("is:custom"), found("is:retired")) == ([], ["ZZ-1"])
        load(sheet)
        assert found("is:custom") == ["ZZ-1"]
