import json
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from decks.formats.registry import format_named, write_deck
from decks.formats.splitting import lists_in
from decks.models import SavedDeck
from longbox.accounts.export import archive_of
from tests.deck_tools import DECKS, GAME, ONE, TWO, create, edit, legal_file, read
from tests.files import workbook, zipped
from tests.pools import practice_decks, practice_pool, read_deck, real_pool, shared

URL = "/api/v1/hero-rush/decks/import/"
POOL = practice_pool(GAME.slug)
RED = json.dumps(legal_file())


def send(api, files, **fields):
    uploads = [
        SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data)
        for name, data in files.items()
    ]
    return api.post(URL, {"file": uploads, **fields}, format="multipart")


def names(answer):
    return [each["deck"]["name"] for each in answer["decks"]]


def test_a_broken_deck_is_named_and_the_others_import(api):
    inside = {
        "decks/": "",
        "decks/周五.txt": f"3 {ONE}".encode("gbk"),
        "decks/sheet.xlsx": workbook([2, TWO]),
        "__MACOSX/._red.json": b"\0\5",
        "cut.json": RED[:-9],
        "README.txt": "Our club's decks",
        "tags.json": json.dumps(legal_file() | {"tags": ["x" * 31]}),
        "more.zip": zipped({}),
    }
    files = {"red.json": RED, "club.ZIP": zipped(inside), "torn.zip": zipped(inside)[:50]}
    preview = send(api, files, preview=True).json()
    assert not SavedDeck.objects.exists()
    answer = send(api, files).json()
    assert names(answer) == names(preview) == [legal_file()["name"], "周五", "sheet"]
    assert [each["file"].split(" (")[0] for each in answer["broken"]] == [
        *(f"club.ZIP/{name}" for name in ("cut.json", "README.txt", "tags.json", "more.zip")),
        "torn.zip",
    ]
    first = answer["decks"][0]["id"]
    assert [deck["id"] for deck in api.get(DECKS, {"legal": True}).json()["results"]] == [first]
    assert api.get(f"{DECKS}{first}/?version=1").json()["sections"] == legal_file()["sections"]


@pytest.mark.parametrize(
    "text",
    [
        f"[{RED}, 7, {RED}]",
        f"```json\r\n// ours\r\n[{RED}, 7, {RED}]\r\n```",
        f"{RED}\n{RED[:-9]}\n\n{RED}",
        f"Name: A\n3 {ONE}\n\nName: B\nnothing\nName: C\nDeck: 50\n2 {TWO}",
    ],
)
def test_one_file_holds_several_lists(api, text):
    answer = send(api, {"all.txt": text}).json()
    assert len(answer["decks"]) == 2
    assert answer["broken"][0]["file"].startswith("all.txt, list 2")


def test_broken_json_is_not_taken_for_typed_lists():
    text = json.dumps([legal_file()] * 2, indent=1).replace("}\n]", "},\n]")
    assert lists_in(text, GAME, POOL) == [text]


@given(st.lists(st.sampled_from(practice_decks(GAME.slug)), min_size=1, max_size=4), st.data())
def test_exported_lists_one_after_another_come_apart(decks, data):
    language, gap = data.draw(
        st.tuples(st.sampled_from(["en", "zh-hans"]), st.text("\r\n ", max_size=3))
    )
    texts = [write_deck(format_named(GAME, "text"), d, GAME, POOL, language) for d in decks]
    pieces = lists_in(gap.join(text.decode() for text in texts), GAME, POOL)
    assert [read(piece).deck for piece in pieces] == decks


@pytest.mark.parametrize("key", ["deck-lab", "hk-builder", "hero-rush-app"])
def test_codes_come_apart_by_line_but_a_wrapped_code_stays_whole(key):
    pool, folder = real_pool(GAME.slug), shared("cases/hero-rush/decks")
    decks = [read_deck(folder / f"sd0{n}.json") for n in (1, 2)]
    codes = [
        write_deck(format_named(GAME, key), d, GAME, pool, "en").decode().strip() for d in decks
    ]
    assert lists_in("\n".join(codes), GAME, pool) == codes
    wrapped = "\n".join(codes[0][at : at + 32] for at in range(0, len(codes[0]), 32))
    assert lists_in(wrapped, GAME, pool) == [wrapped]


def test_the_download_of_all_data_has_placings_and_imports_again(api):
    placing = {"event": "League", "date": "2026-01-01", "place": 2}
    edit(api, create(api, legal_file(), notes="Mine"), built=True, add_placing=placing)
    archive = archive_of(SavedDeck.objects.get().owner)
    with zipfile.ZipFile(archive) as files:
        (kept,) = (json.loads(files.read(n)) for n in files.namelist() if n.startswith("decks/"))
    assert (kept["built"], kept["placings"][0]["event"]) == (True, "League")
    assert send(api, {"data.zip": archive.getvalue()}).json()["broken"] == []
    assert [saved.notes for saved in SavedDeck.objects.all()] == ["Mine", "Mine"]


def test_what_a_zip_unpacks_to_is_limited(api):
    large = send(api, {"a.zip": zipped({"big.txt": " " * 2**21, "red.json": RED})}).json()
    assert (len(large["decks"]), "1 MB" in large["broken"][0]["error"]) == (1, True)
    odd = send(api, {"a.zip": zipped({"red.json": RED}, zipfile.ZIP_BZIP2)}).json()
    assert "Deflate" in odd["broken"][0]["error"]
    for files in ({f"{n}": b"\0" * 2**20 for n in range(21)}, {f"{n}": "" for n in range(501)}):
        assert send(api, {"red.json": RED, "a.zip": zipped(files)}).status_code == 413
    assert SavedDeck.objects.count() == 1


def test_more_decks_take_no_more_queries(api):
    def queries(decks):
        with CaptureQueriesContext(connection) as made:
            assert len(send(api, {f"{n}.json": RED for n in range(decks)}).json()["decks"]) == decks
        return sum("cards_catalogue" not in query["sql"] for query in made)

    queries(1)
    assert queries(20) == queries(2)


def test_the_page_names_a_broken_deck_beside_the_others(client, db):
    files = [SimpleUploadedFile(f"{n}.json", text.encode()) for n, text in enumerate((RED, "{"))]
    page = client.post("/hero-rush/decks/import/", {"file": files}).content.decode()
    assert "<li><b>1.json</b> This" in page and legal_file()["name"] in page
