import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.deck_tools import ONE, legal_file, read
from tests.pools import real_pool, shared

pytestmark = pytest.mark.django_db


def run(*arguments):
    output, status = StringIO(), 0
    try:
        call_command(*map(str, arguments), stdout=output, stderr=StringIO())
    except SystemExit as ended:
        status = ended.code
    return status, output.getvalue()


@pytest.fixture
def files(tmp_path):
    texts = {"legal": json.dumps(legal_file()), "illegal": f"4 {ONE}", "unread": "2 Nobody At All"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("names", "status"),
    [(["legal"], 0), (["illegal", "legal"], 1), (["unread"], 1), (["missing", "illegal"], 2)],
)
def test_validate_exits_with_the_worst_result(files, names, status):
    assert run("validate", "hero-rush", *(files / name for name in names))[0] == status


def test_validate_prints_a_line_of_json_for_each_file_in_order(files):
    paths = [files / name for name in ("illegal", "missing", "legal")]
    lines = [*map(json.loads, run("validate", "hero-rush", *paths, "--json")[1].splitlines())]
    assert [line["file"] for line in lines] == [*map(str, paths)]
    assert [p["code"] for p in lines[0]["problems"]] == ["too_few_cards", "too_many_copies"]
    assert lines[1].keys() == {"file", "error"}
    assert (lines[2]["legal"], lines[2]["deck"]) == (True, legal_file())


def test_convert_writes_to_standard_output_or_a_file(files):
    text = run("convert", "hero-rush", files / "legal", "--to", "text")[1]
    assert read(text).deck.sections == legal_file()["sections"]
    run("convert", "hero-rush", files / "legal", "--to", "csv", "--output", files / "out")
    assert json.loads(run("convert", "hero-rush", files / "out", "--to", "json")[1]) == legal_file()


@pytest.mark.parametrize(
    ("name", "target", "cause"),
    [("unread", "json", "Nobody"), ("illegal", "deck-lab", "Cinderheart"), ("legal", "x", "csv")],
)
def test_convert_refuses_rather_than_drop_a_card(files, name, target, cause):
    with pytest.raises(CommandError, match=cause):
        run("convert", "hero-rush", files / name, "--to", target, "--output", files / "out")
    assert not (files / "out").exists()


def test_every_real_deck_is_legal():
    paths = sorted(shared("cases/hero-rush/decks").glob("*.json"))
    problems = [read(p.read_text(encoding="utf-8"), real_pool("hero-rush")).problems for p in paths]
    assert paths
    assert not any(problems)
