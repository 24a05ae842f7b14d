import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.scenarios import Run, ScenarioError, read_scenarios, write_scenario
from rules.core.scenarios.file import MAX_BYTES, MAX_DEPTH, MAX_OWN_CARDS
from rules.hero_rush import GAME
from tests.pools import practice_pool

CLEAN = "game: hero-rush\nname: 谜题\nposition:\n  p1.hand: [LB01-007]\n"


def read(text):
    return read_scenarios(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        f"# A title\n---\n{CLEAN}---\n",
        CLEAN.rstrip(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert read(text) == read(CLEAN)


def test_dashes_separate_scenarios():
    assert [each.turn for each in read(f"{CLEAN}turn: 4\n---\n{CLEAN}")] == [4, None]


def test_card_numbers_and_answers_stay_words():
    (scenario,) = read("game: x\nposition: {p1.hand: [04011, 1e3, 1:30]}\nsteps: [yes, no]")
    assert scenario.position["p1.hand"] == ["04011", "1e3", "1:30"]
    assert scenario.steps == ["yes", "no"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no scenario"),
        ("# only a comment\n---\n", "holds no scenario"),
        ("game: [", "not a scenario file"),
        ("- a list", "Expected `object`"),
        ("game: hero-rush", "missing required field `position`"),
        (f"{CLEAN}---\n{CLEAN}expects: {{}}", "at line 6 .* unknown field `expects`"),
        (CLEAN + "format: 2", "format"),
        (CLEAN + "active: me", "active"),
        (CLEAN + "steps: [[end]]", r"steps\[0\]"),
        (CLEAN + "  p1.hand: []", "Line 5: “p1.hand” is given twice"),
        (CLEAN + "steps: [&a end, *a]", "Line 5: .* aliases"),
        (CLEAN + "turn: !!bool maybe", "Line 5: .* tags"),
        (CLEAN + "steps: " + "[" * MAX_DEPTH, "nested at most"),
        (CLEAN + "#" * MAX_BYTES, "at most 500 kB"),
        (CLEAN + "cards:" + "".join(f"\n  c{n}: {{}}" for n in range(MAX_OWN_CARDS + 1)), "<= 20"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_is_refused_with_its_cause(text, message):
    with pytest.raises(ScenarioError, match=message):
        read(text)


def test_another_encoding_is_named():
    with pytest.raises(ScenarioError, match="UTF-8"):
        read_scenarios(CLEAN.encode("gbk"))


@given(st.integers(0, len(CLEAN)), st.text("[]{}:,-?&*!|>'\"%#\t\n <=a1\0", max_size=6))
def test_a_slip_anywhere_is_read_or_refused(place, slip):
    try:
        scenarios = read(CLEAN[:place] + slip + CLEAN[place:])
    except ScenarioError as refusal:
        assert str(refusal)
    else:
        assert scenarios


def test_a_written_position_opens_as_it_was():
    def position_of(text):
        return Run(read(text)[0], GAME, practice_pool(GAME.slug)).match.position()

    position = position_of(CLEAN + "  p2.base: [{card: dummy, attached: [LB01-007 x2]}]")
    written = write_scenario(GAME.slug, position)
    assert "LB01-007 x2" in written
    assert write_scenario(GAME.slug, position_of(written)) == written
