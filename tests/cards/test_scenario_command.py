from io import StringIO

import pytest
from django.core.management import call_command

from tests.pools import ROOT

pytestmark = pytest.mark.django_db

POSITION = "game: hero-rush\nposition: {p1.hand: [LB01-007 as hero]}\n"
PASSING = POSITION + "name: One card\nexpect: {p1.hand: 1}\n"
FAILING = POSITION + "steps: [summon hero]\n"


def scenario(*paths):
    out, status = StringIO(), 0
    try:
        call_command("scenario", *paths, stdout=out, stderr=StringIO())
    except SystemExit as stop:
        status = stop.code
    return status, out.getvalue().splitlines()


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "puzzle.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    return save


def test_a_passing_file(saved):
    path = saved(PASSING)
    assert scenario(path) == (0, [f"PASS  {path}: One card"])


def test_a_failure_is_explained_and_the_rest_still_run(saved):
    path = saved(f"{FAILING}---\n{PASSING}")
    status, (first, second) = scenario(path)
    assert status == 1
    assert first.startswith(f"FAIL  {path}: scenario 1: The steps leave")
    assert "⟦" not in first
    assert second.startswith("PASS")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: [", "not a scenario file"),
        (PASSING.replace("hero-rush", "chess"), "no game “chess”"),
        (PASSING.replace("LB01", "ZZ99"), "no card ZZ99-007"),
        (PASSING.replace("p1.hand", "p1.lap"), "p1.lap"),
    ],
)
def test_what_cannot_be_read_is_one_line(saved, text, cause):
    status, (line,) = scenario(saved(text))
    assert status == 2
    assert line.startswith("ERROR") and cause in line


def test_a_missing_file_outranks_a_failure(saved, tmp_path):
    status, lines = scenario(tmp_path / "absent.yaml", tmp_path, saved(FAILING))
    assert status == 2
    assert [line.split()[0] for line in lines] == ["ERROR", "ERROR", "FAIL"]


def test_other_games_run_too():
    status, lines = scenario(ROOT / "tests/scenarios/realms/winning.yaml")
    assert status == 0
    assert lines
