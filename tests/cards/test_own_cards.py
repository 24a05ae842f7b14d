import io
import json
from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from cards.catalogue import pool_of
from cards.own import files
from cards.own.drafting import Draft
from cards.own.examples import examples
from cards.own.exporting import CONTENT_TYPES, export
from cards.own.files import read_sheet
from cards.own.importing import import_sheet
from rules.core.cards import Pool
from rules.core.wording import EN, ZH, Refusal
from rules.games import all_games, game_named
from tests.files import workbook
from tests.pools import practice_pool, real_pool

REALMS, HERO_RUSH = game_named("realms"), game_named("hero-rush")
CLEAN = (
    "code,type,name,text,cost,attack,defense,faction\n"
    "MY-1,hero,Moth Rider,,2,3,1,ember\n"
    'MY-2,spell,"Think, Twice",Draw 2 cards.,1,,,Glass\n'
)


def draft(content, game=REALMS):
    content = content.encode() if isinstance(content, str) else content
    return Draft(game, practice_pool(game.slug), read_sheet(content, game))


def test_a_clean_file():
    hero, spell = draft(CLEAN).new
    assert hero.stats == {"cost": 2, "attack": 3, "defense": 1, "faction": "ember"}
    assert (spell.texts[EN].name, spell.stats["faction"]) == ("Think, Twice", "Glass")
    assert spell.printings[0].set == "MY"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace("Think;", "Think,"),
        CLEAN.replace(",", "\t").replace("Think\t", "Think,"),
        CLEAN.replace("code,type,name,text", " Card No. ,KIND,Card Name,Rules text"),
        "编号,类型,名称,效果,费用,攻击,防御,阵营\n" + CLEAN.partition("\n")[2],
        "My first set,,,\n\n" + CLEAN.replace("\nMY-2", "\n,,,,,,,\n\nMY-2"),
        CLEAN.replace("hero,", "Hero ,").replace("2,3,1,ember", "２,3.0, 1,EMBER"),
        workbook(
            ["My set"],
            [],
            ["Number", "Type", "Name", "Text", "Cost", "Attack", "Defence", "Faction"],
            ["MY-1", "hero", "Moth Rider", None, "2", 3.0, 1, "ember"],
            ["MY-2", "spell", "Think, Twice", "Draw 2 cards.", 1, None, None, "Glass"],
        ),
    ],
    ids=["excel", "semicolons", "tabs", "headings", "chinese", "title", "spellings", "xlsx"],
)
def test_files_as_people_save_them(saved):
    found = draft(saved)
    assert (found.faults, found.new) == ([], draft(CLEAN).new)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\0\0", "neither text"),
        (b"PK\x03\x04 broken", "XLSX"),
        (b"just, some, words", "names the columns"),
        (b"code,name\n", "no cards"),
        (b'[{"code": ', "JSON"),
        (b"code,name\n" + b"a,b\n" * (50_001), "50,000 rows"),
        (b" " * (files.MAX_BYTES + 1), "20 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(Refusal, match=cause):
        draft(content)


def test_each_fault_names_its_row_and_column():
    rows = "Title\nNumber,Name,Lv,Power,Range,Colour\nA-1,One,two,3.000,1,Rd\n\nA-2,Two,1,,1,red\n"
    found = [(fault.row, fault.column) for fault in draft(rows, HERO_RUSH).faults]
    assert found == [("3", "Lv"), ("3", "Power"), ("3", "Colour"), ("5", "Power")]


def test_a_cell_that_a_spreadsheet_made_a_date_is_a_fault():
    rows = (
        ["code", "type", "name", "cost", "faction"],
        [date(2027, 1, 2), "spell", "A", 1, "tide"],
    )
    assert [fault.key for fault in draft(workbook(*rows)).faults] == ["code"]


def test_two_cards_cannot_share_a_number():
    assert "Row 2" in draft(CLEAN.replace("MY-2", "MY-1")).faults[0].cause


@given(st.text(alphabet='codenamtyp,;"\n{}[]:-1名称 ', max_size=80))
def test_no_text_crashes_the_reader(text):
    for content in (text, "code,name,type\n" + text):
        try:
            found = draft(content)
        except Refusal as refusal:
            assert all(refusal.text)
        else:
            assert found.faults or all(card.texts for card in found.cards.values())


@pytest.mark.parametrize("extension", CONTENT_TYPES)
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_an_export_makes_the_same_cards_on_another_site(game, extension):
    def printed(card):
        sides = card.sides
        words = [
            (s.code, s.kind, s.stats, s.data, s.texts[EN].text, s.texts[ZH].name) for s in sides
        ]
        return words, {printing.key for printing in card.printings if printing.serial == 1}

    pool = practice_pool(game.slug)
    found = Draft(game, Pool([]), read_sheet(export(game, pool, extension, ZH), game))
    assert found.faults == []
    assert [printed(card) for card in found.new] == [printed(card) for card in pool]
    template = draft(export(game, examples(pool), extension, EN), game)
    assert (template.new, template.faults) == ([], [])
    assert template.notes == ["The template’s examples were left out."]
    renumbered = export(game, examples(pool), "csv", EN).replace(b"EXAMPLE", b"MY")
    assert (bool(draft(renumbered, game).new), draft(renumbered, game).faults) == (True, [])


def test_exporting_and_importing_the_real_cards_changes_nothing():
    pool = real_pool("hero-rush")
    found = Draft(HERO_RUSH, pool, read_sheet(export(HERO_RUSH, pool, "csv", EN), HERO_RUSH))
    assert (found.faults, found.new, found.changed) == ([], [], [])


def test_exported_cells_never_become_formulas():
    cards = draft(CLEAN.replace("Moth Rider", "=1+1")).new
    assert b"'=1+1" in export(REALMS, cards, "csv", EN)
    tab = load_workbook(io.BytesIO(export(REALMS, cards, "xlsx", EN))).active
    assert (tab["C2"].value, tab["C2"].data_type) == ("=1+1", "s")
    assert draft(export(REALMS, cards, "csv", EN)).new[0].texts[EN].name == "=1+1"


@pytest.mark.django_db
class TestStoring:
    def load(self, text):
        return import_sheet(REALMS, read_sheet(text.encode(), REALMS))

    def test_cards_play_and_a_translation_adds_to_them(self):
        assert (self.load(CLEAN).new, self.load(CLEAN).changed) == (2, 0)
        self.load("编号,名称,文本\nmy-2,三思,抽两张牌。\n")
        card = pool_of(REALMS)["MY-2"]
        assert (card.texts[ZH].name, card.texts[EN].text) == ("三思", "Draw 2 cards.")
        assert card.reading.manual is None

    def test_cards_without_numbers_get_one_and_keep_it(self):
        for cost in (1, 4):
            self.load(
                json.dumps(
                    [{"name": "Gust", "type": "spell", "stats": {"cost": cost, "faction": "tide"}}]
                )
            )
        assert pool_of(REALMS)["OWN-001"].stats["cost"] == 4
        assert "OWN-002" not in pool_of(REALMS)

    def test_one_bad_row_imports_nothing(self, tmp_path):
        (tmp_path / "set.csv").write_text(CLEAN + "MY-3,spell,Oops,,lots,,,tide\n")
        with pytest.raises(CommandError, match="Row 4, column “cost”"):
            call_command("import_cards", "realms", tmp_path / "set.csv")
        assert "MY-1" not in pool_of(REALMS)

    def test_only_staff_import_and_a_preview_stores_nothing(self, api, player, owner):
        def upload(**fields):
            file = SimpleUploadedFile("set.csv", CLEAN.encode())
            return api.post("/api/v1/realms/import/", {"file": file, **fields}, format="multipart")

        api.force_authenticate(player)
        assert upload().status_code == api.get("/api/v1/realms/export/").status_code == 403
        api.force_authenticate(owner)
        assert upload(preview=True).json()["new"] == 2
        assert "MY-1" not in pool_of(REALMS)
        assert upload().json()["result"]["new"] == 2
        assert "Moth Rider" in api.get("/api/v1/realms/export/").text

    def test_the_form_can_empty_a_field(self, client, owner):
        self.load(CLEAN)
        client.force_login(owner)
        form = client.get("/realms/own-cards/edit/MY-2/").context["form"].initial
        client.post("/realms/own-cards/edit/MY-2/", {**form, "text_en": "", "cost": "3"})
        card = pool_of(REALMS)["MY-2"]
        assert (card.texts[EN].text, card.stats["cost"]) == ("", 3)
