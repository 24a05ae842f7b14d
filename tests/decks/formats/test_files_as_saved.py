"""Decks and collections in the files that people really have."""

import json
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from decks.formats.collection_file import read_collection
from decks.formats.reading import read_decks, read_lists, text_of_file
from decks.models import SavedDeck
from decks.receivers import export_decks
from longbox.spreadsheets.files import open_file
from rules.core.wording import Refusal
from rules.games import game_named
from tests.deck_tools import DECKS, GAME, ONE, THREE, TWO, create, legal_file, read
from tests.files import add_sheet, saved_every_way, workbook
from tests.pools import practice_pool, real_pool, shared

POOL, CHAMPIONS = practice_pool(GAME.slug), game_named("marvel-champions")
FOILED = "LB01-006"
IMPORT = "/hero-rush/decks/import/"


def main(result):
    return result.deck.sections.get("main", {})


def notes(result):
    return " ".join(note.en for note in result.notes)


def collected(content):
    content = content.encode() if isinstance(content, str) else content
    return read_collection(open_file(content, 2**20), POOL)


@pytest.mark.parametrize(
    "table",
    [
        f"卡牌编号,持有数量\n{ONE},3\n{TWO},1",
        f"Number,Count\n{ONE},3.00E+00\n{TWO},1.0",
        f"數量,編號,名稱\n3,{ONE},「燎原」燼心\n1,{TWO},",
        f"ID,Card No,Qty\n1,{ONE},3\n2,{TWO},1",
        f"编号,卡号,数量\n1,{ONE},3\n2,{TWO},1",
        "No,Name,Qty\n1,「燎原」烬心,3\n2,「破城」熔拳,1\nTotal,,4",
        "编号,中文名,英文名,数量\n1,「燎原」烬心,Cinderheart,3\n2,「破城」熔拳,,1",
        f"数量,编号,,数量,编号\n3,{ONE},,1,{TWO}",
        f"Count,Number\n3,{ONE}\n\n编号,数量\n{TWO},1",
    ],
)
def test_decks_and_collections_take_the_same_tables_in_every_form(table):
    for content in saved_every_way(table):
        deck = read(text_of_file(content)[0])
        assert (main(deck), deck.unread) == ({ONE: 3, TWO: 1}, [])
        assert collected(content).counts == {f"{ONE}@UR": 3, f"{TWO}@GR": 1}


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert text_of_file(f"Name: {text}".encode())[0] == f"Name: {text}"


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_a_typed_list_from_notepad(encoding):
    assert main(read(text_of_file("3 3 「燎原」烬心".encode(encoding))[0])) == {ONE: 3}


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (f"1\t{ONE}\t「燎原」烬心\t3\n2\t{TWO}\t「破城」熔拳\t3\n3\t{THREE}\t\t1", [3, 3, 1]),
        (f"1 {ONE} x3\n2 {TWO} x3\n3 {THREE} x1", [3, 3, 1]),
        (f"1、{ONE}\n2、{TWO}\n3、{THREE}", [1, 1, 1]),
        (f"1. {ONE}\n2. {TWO} x2\n3. {THREE}", [1, 2, 1]),
        (f"1 {ONE}\n2 {TWO}\n3 {THREE}", [1, 2, 3]),
        (f"{ONE} 「燎原」烬心 Lv3\n{TWO} Lv 2\n2 {THREE} 5级", [1, 1, 2]),
    ],
)
def test_row_numbers_and_levels_are_not_counts(text, counts):
    result = read(text)
    assert (main(result), result.unread) == (dict(zip((ONE, TWO, THREE), counts, strict=True)), [])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"7 {ONE} x3", "two numbers"),
        (f"3、{ONE}", "row number"),
        (f"Count,Number,Name\n3,{ONE},「破城」熔拳", "different cards"),
        (f"Count,Qty,Number\n3,2,{ONE}", "“Qty” says “2”"),
        (f"Count,Number\n#REF!,{ONE}", "#REF!"),
        (f"Count,Number,Set\n3,{ONE},LB02", "not in the set"),
        (f"Count,Number,Rarity\n3,{ONE}@MR,UR", "no such printing"),
        (f"Count,Number\n3,{ONE},2", "more cells"),
    ],
)
def test_what_disagrees_is_asked(text, why):
    result = read(text)
    assert (main(result), why in result.unread[0].why) == ({}, True)


def test_a_comment_above_a_deck_file_does_not_make_it_a_typed_list():
    assert main(read(f"// mine\n{json.dumps(legal_file())}")) == legal_file()["sections"]["main"]


def test_every_cell_is_used_or_named():
    table = "Spring\nNo,Name,Qty,Owned,Price,\n1,「燎原」烬心,3,0,9,sold\n"
    said = notes(result := read(table))
    assert main(result) == {ONE: 3}
    assert all(words in said for words in ("Spring", "No, Owned, Price, column 6"))


@pytest.mark.parametrize(
    "content",
    [
        f"Deck,Count,Number\nRed Rush,3,{ONE}\n,1,{THREE}\nBlue Wall,3,{TWO}".encode(),
        f"Red Rush,,,Blue Wall,\nCount,Number,,Count,Number\n3,{ONE},,3,{TWO}\n1,{THREE}".encode(),
        f"Deck,Count,Number\nRed,3,{ONE}\nBlue,3,{TWO}\nRed,1,{THREE}".encode(),
        workbook(
            *(["Count", "Number"], [3, ONE], [1, THREE]),
            change=add_sheet("Blue Wall", ["Number", "Count"], [TWO, 3]),
        ),
    ],
    ids=["column", "side by side", "colours", "sheets"],
)
def test_two_decks_stay_two(content):
    text = text_of_file(content)[0]
    assert [*map(main, read_lists(text, GAME, POOL))] == [{ONE: 3, THREE: 1}, {TWO: 3}]
    with pytest.raises(Refusal, match="several decks"):
        read(text)


def test_titles_over_tables_may_name_sections():
    result = read(f"Main\nCount,Number\n3,{ONE}\n\nMaybe\nCount,Number\n1,{TWO}")
    assert (main(result), result.deck.sections["maybe"]) == ({ONE: 3}, {TWO: 1})


@pytest.mark.parametrize("tick", ["✓", "√", "闪卡", "x", "有", "Foil"])
def test_a_tick_is_foil(tick):
    table = f"编号,数量,闪卡\n{FOILED},1,{tick}\n{FOILED},2,\n{ONE},,否"
    assert collected(table).counts == {f"{FOILED}@R.foil": 1, f"{FOILED}@R": 2}


def test_a_collection_reads_what_is_owned_and_in_which_rarity():
    found = collected(f"Number,Copies,Owned,罕贵度\n{ONE},3,0,UR\n{ONE},3,1,MR")
    assert found == ({f"{ONE}@UR": 0, f"{ONE}@MR": 1}, ["These columns were not read: Copies."])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (f"Count,Number,Name\n3,{ONE},「破城」熔拳", f"line 2.*{ONE}.*Slagfist \\({TWO}"),
        (f"Number,Count,Foil\n{FOILED},3,2", "is a count"),
        (f"Number,Count,Foil\n{FOILED},,2", "is a count"),
        (f"Number,Count,Foil\n{FOILED},,✓", "line 2"),
    ],
)
def test_a_collection_names_the_row_that_it_cannot_read(table, cause):
    with pytest.raises(Refusal, match=cause):
        collected(table)


CELLS = [
    "Count",
    "Number",
    "Name",
    "No",
    "Foil",
    "Deck",
    "Set",
    ONE,
    "3",
    "1",
    "",
    "#N/A",
    '"',
    "x",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=5).map(",".join), max_size=5))
def test_any_table_is_read_or_refused(rows):
    text = "\n".join(["Count,Number", *rows])
    for reader in (lambda: read_lists(text, GAME, POOL), lambda: collected(text)):
        try:
            assert reader()
        except Refusal as refusal:
            assert str(refusal)


def answered(text, choose, game=GAME, pool=POOL):
    (asked,) = read_lists(text, game, pool)
    assert all(choose in line.candidates for line in asked.questions.values())
    answers = dict.fromkeys(asked.questions, choose)
    return read_lists(f"# a new line\n{text}", game, pool, answers=answers)[0]


@pytest.mark.parametrize(
    ("slug", "slip", "typed", "key"),
    [
        ("hero-rush", "9 LB01-07O", "9 LB01-070", "LB01-070"),
        ("hero-rush", "Qty,Name,Rarity\n2,Wildfire Cinderhart,MR", f"2 {ONE}@MR", ONE),
        ("marvel-champions", "Hero: Lamplihgter", "Hero: Lamplighter", "P0001a"),
        ("marvel-champions", "Aspect: Justce", "Aspect: Justice", "justice"),
    ],
)
def test_a_pick_is_read_as_if_typed_and_outlasts_an_inserted_line(slug, slip, typed, key):
    game, pool = game_named(slug), practice_pool(slug)
    result = answered(slip, key, game, pool)
    assert (result.deck, result.unread) == (read(typed, pool, game).deck, [])
    assert len(result.questions) == 1


def test_a_marvelcdb_description_links_to_our_cards():
    words = '[Wick](/card/P0002), [it](/card/P0003), [x](/card/9) <span class="icon-energy"></span>'
    listing = json.dumps({"hero_code": "P0001a", "slots": {}, "description_md": words})
    found = read(listing, practice_pool(CHAMPIONS.slug), CHAMPIONS).description
    assert found == "[[P0002]], it ([[P0003]]), [x](https://marvelcdb.com/card/9) ϟ"


@pytest.mark.parametrize(
    ("text", "hero", "cards"),
    [
        ("英雄：蜘蛛侠\n2 Backflip", "01001a", {"01003": 2}),
        ("Hero: Black Panther\n1 Energy Daggers", "01040a", {"01046": 1}),
        ("Hero: 01040a\n5 Wakanda Forever!", "01040a", {"01043a": 1, "01043c": 1, "01043d": 2}),
        ("Hero: 01010a\n2 For Justice! (Core Set) 60\nDeck size: 40", "01010a", {"01060": 2}),
        ("Hero: 01010a\n2 Persévérance", "01010a", {"01093": 2}),
    ],
)
def test_real_champions_lines(text, hero, cards):
    result = read(text, real_pool(CHAMPIONS.slug), CHAMPIONS)
    assert (result.deck.options["hero"], result.deck.name, result.unread) == (hero, "", [])
    assert cards.items() <= main(result).items()


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("french-name-takes-another-card", {"main": {"01093": 3}}),
        ("hero-line-taken-as-name", {"main": {"01003": 2, "01060": 3}}),
        ("hero-line-shared-name", {"main": {"01046": 1, "01047": 1}}),
        ("two-spider-men", {"main": {"27017": 1, "27049": 1}}),
        ("wakanda-forever", {"main": {"01043a": 1, "01043b": 1, "01043c": 1, "01043d": 2}}),
        ("other-tools-lines", {"main": {"01060": 3}, "maybe": {"01087": 1}}),
    ],
)
def test_real_champions_files(name, sections):
    path = shared(f"cases/files/marvel-champions/{name}.txt")
    (result,) = read_decks(path, CHAMPIONS, real_pool(CHAMPIONS.slug))
    assert result.unread == []
    assert all(cards.items() <= result.deck.sections[s].items() for s, cards in sections.items())


@pytest.mark.django_db
class TestPages:
    def test_a_workbook_is_previewed_with_what_it_leaves_out(self, client):
        hidden = add_sheet("old", ["Count", "Number"], [1, TWO], state="hidden")
        file = SimpleUploadedFile("a.xlsx", workbook(["数量", "编号"], [3, ONE], change=hidden))
        page = client.post(IMPORT, {"file": file}).text
        assert (f"3\t{ONE}" in page, TWO in page, "“old” was left out" in page) == (
            True,
            False,
            True,
        )

    def test_two_decks_are_saved_as_two(self, client, api):
        text = f"Deck,Count,Number\nRed,3,{ONE}\nBlue,3,{TWO}"
        client.post(IMPORT, {"text": text, "save": ""})
        assert sorted(SavedDeck.objects.values_list("name", flat=True)) == ["Blue", "Red"]
        assert create(api, text=text, name="Blue")["sections"]["main"] == {TWO: 3}

    def test_the_api_checks_each_deck_of_a_workbook(self, api):
        rows = ["Deck", "Count", "Number"], ["Red", 3, ONE], ["Blue", 3, TWO]
        body = {"file": SimpleUploadedFile("a.xlsx", workbook(*rows))}
        found = api.post("/api/v1/hero-rush/validate/file/", body, format="multipart").json()
        assert [each["deck"]["sections"]["main"] for each in found] == [{ONE: 3}, {TWO: 3}]

    def test_a_collection_sent_as_text_names_what_was_not_read(self, api):
        body = {"text": f"Number,Count,Price\n{ONE},3,9"}
        assert "Price" in api.patch("/api/v1/hero-rush/collection/", body).json()["messages"][0]

    def test_candidates_say_what_they_are_and_can_be_looked_at(self, client):
        page = unescape(client.post(IMPORT, {"text": "1 Cinderheart"}).text)
        assert re.search(rf'Character · Red · {ONE}</small> <button[^>]+data-show="{ONE}"', page)

    def test_an_exported_deck_comes_back_whole(self, api):
        deck = create(api, legal_file(), notes="Keep [[LB01-001]].", tags=["fast"])
        again = create(api, text=api.get(f"{DECKS}{deck['id']}/export/?format=json").text)
        assert [again[part] for part in ("notes", "tags", "sections")] == [
            deck[part] for part in ("notes", "tags", "sections")
        ]

    def test_a_deck_from_the_data_download_comes_back_whole(self, api):
        deck = create(api, legal_file(), notes="Keep it.", tags=["fast"])
        (file,) = export_decks(SavedDeck.objects.get().owner).values()
        again = create(api, text=file.decode())
        assert (again["notes"], again["tags"]) == (deck["notes"], deck["tags"])

    def test_a_collections_file_is_previewed_and_changes_nothing(self, api):
        file = SimpleUploadedFile("a.csv", f"编号,数量,价格\n{ONE},3,9".encode("gbk"))
        url = "/api/v1/hero-rush/collection/"
        found = api.post(f"{url}preview/", {"file": file}, format="multipart").json()
        assert (found["counts"], "价格" in found["notes"][0]) == ({f"{ONE}@UR": 3}, True)
        assert api.get(url).json()["counts"] == {}


@pytest.mark.parametrize("separator", [",", ";", ", ", "\t"])
def test_row_numbers_are_no_counts_in_a_table_without_headings(separator):
    rows = [("1", ONE, "3"), ("2", TWO, "2"), ("3", THREE, "1")]
    deck = read("\n".join(map(separator.join, rows)))
    assert (main(deck), deck.unread) == ({ONE: 3, TWO: 2, THREE: 1}, [])


@pytest.mark.parametrize("line", [f"{ONE},3,0", f"7;{ONE};3", f"2-3 {ONE}", f"十二张 {ONE}"])
def test_a_count_that_is_in_doubt_is_asked_for(line):
    deck = read(line)
    assert (main(deck), [unread.text for unread in deck.unread]) == ({}, [line])


def test_a_power_in_thousands_is_no_second_count():
    assert main(read(f"2 {ONE} 3,500")) == {ONE: 2}


def test_big5_is_read():
    table = f"數量,編號,名稱\n3,{ONE},「燎原」燼心\n1,{TWO},"
    assert text_of_file(table.encode("cp950"))[0] == table
