from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from longbox.spreadsheets.writing import write_xlsx
from plays.dates import dates_of
from plays.models import Play
from rules.core.wording import Refusal

CHAMPIONS, RUSH = "/api/v1/marvel-champions/plays/", "/api/v1/hero-rush/plays/"


@pytest.fixture
def api(api, player):
    api.force_authenticate(player)
    return api


def upload(api, address, content):
    file = SimpleUploadedFile("plays", content if isinstance(content, bytes) else content.encode())
    return api.post(f"{address}csv/", {"file": file}, format="multipart")


def results(api, address):
    return [(play["date"], play["result"]) for play in api.get(address).json()["results"]]


def open_table(api, game, seats, **settings):
    body = {"game": game, "seats": seats, "seed": 1, "first": 0, "settings": settings}
    return api.post("/api/v1/tables/", body, format="json").json()


def act(api, table, action):
    body = {"action": action, "version": table["version"]}
    return api.post(f"/api/v1/tables/{table['id']}/actions/", body, format="json").json()


def test_results_add_up_by_deck_and_by_match_up(api):
    for against, result in (("Blue", "won"), ("Blue", "lost"), ("Green", "won")):
        entry = {"date": "2026-03-01", "deck": "Red", "against": against, "result": result}
        assert api.post(RUSH, entry, format="json").status_code == 201
    by_deck, by_match_up = api.get(f"{RUSH}summary/").json()
    assert by_deck["rows"] == [{"names": ["Red"], "plays": 3, "won": 2, "lost": 1, "drawn": 0}]
    assert [(row["names"], row["won"]) for row in by_match_up["rows"]] == [
        (["Red", "Blue"], 1),
        (["Red", "Green"], 1),
    ]


@pytest.mark.parametrize(
    ("address", "fact"), [(RUSH, {"mode": "expert"}), (CHAMPIONS, {"hero": "nobody"})]
)
def test_a_fact_that_the_game_does_not_have_is_refused(api, address, fact):
    entry = {"date": "2026-03-01", "result": "won", **fact}
    assert api.post(address, entry, format="json").status_code == 400
    assert not Play.objects.exists()


def test_a_game_at_the_table_counts_just_while_it_is_over(api):
    seats = [{"kind": "owner", "deck": "ready-practice-lamplighter"}]
    table = act(api, open_table(api, "marvel-champions", seats, expert=True), "concede")
    (play,) = api.get(CHAMPIONS).json()["results"]
    assert (play["result"], play["hero"], play["mode"]) == ("lost", "P0001a", "expert")
    assert play["scenario"]
    table = act(api, table, "undo")
    assert results(api, CHAMPIONS) == []
    act(api, act(api, table, "redo"), "reshuffle")
    assert len(results(api, CHAMPIONS)) == 1


@pytest.mark.parametrize(
    ("rival", "counts"),
    [
        ({"kind": "bot", "bot": "random", "deck": "ready-practice-red"}, 1),
        ({"kind": "goldfish"}, 0),
        ({"kind": "owner", "deck": "ready-practice-red"}, 0),
    ],
)
def test_only_a_game_against_someone_else_counts(api, rival, counts):
    table = open_table(api, "hero-rush", [{"kind": "owner", "deck": "ready-practice-red"}, rival])
    assert act(api, table, "concede")["status"] == "over"
    assert len(results(api, RUSH)) == counts


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_a_download_comes_back_whole_and_is_not_added_twice(api, language):
    entry = {"date": "2026-03-01", "result": "won", "hero": "P0001a", "deck": "=1+1, 灯"}
    for _copy in range(2):
        api.post(CHAMPIONS, entry, format="json")
    file = api.get(f"{CHAMPIONS}csv/", HTTP_ACCEPT_LANGUAGE=language).content
    assert "'=1+1" in file.decode()
    assert upload(api, CHAMPIONS, file).json()["already_there"] == 2
    Play.objects.all().delete()
    assert upload(api, CHAMPIONS, file).json()["added"] == 2
    assert all(entry.items() <= play.items() for play in api.get(CHAMPIONS).json()["results"])


@pytest.mark.parametrize(
    "content",
    [
        "My games\n\nDATE;Deck;RESULT\n31.1.2026;Red;W\n\n1.2.2026;Red;loss\n",
        "date\tresult\n1/31/26\twin\n2/1/26\tLOST\n",
        "日期,卡组,胜负\n2026年1月31日,红色,胜\n2026/2/1,红色,负\n".encode("gb18030"),
        write_xlsx("Plays", [["Date", "Result"], ["31 Jan 2026", "Won"], ["Feb 1st, 2026", "L"]]),
    ],
    ids=["semicolons", "american", "chinese", "workbook"],
)
def test_files_as_people_save_them(api, content):
    assert upload(api, RUSH, content).status_code == 200
    assert results(api, RUSH) == [("2026-02-01", "lost"), ("2026-01-31", "won")]


def test_a_bad_row_is_named_and_nothing_is_imported(api):
    answer = upload(api, RUSH, "date,result\n2026-01-31,won\n2026-02-30,won\n2026-01-31,maybe\n")
    assert all(words in answer.json()["error"] for words in ("Row 3", "Row 4", "maybe"))
    assert not Play.objects.exists()


def test_dates_that_could_be_read_two_ways_are_a_question():
    with pytest.raises(Refusal, match="day or the month"):
        dates_of(["1/2/2026", "2026-03-04"])
    assert dates_of(["2/2/2026 18:30"]) == {"2/2/2026 18:30": date(2026, 2, 2)}
