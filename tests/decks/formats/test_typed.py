import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks.formats.lines import read_line
from rules.core.cards import Card, CardSet, CardText, Pool, Printing
from rules.core.wording import Refusal
from rules.games import game_named
from tests.deck_tools import ONE, THREE, TWO, read
from tests.pools import real_pool


def named_pool(*names):
    cards = [
        Card(
            f"T-{n:03}",
            "character",
            {"en": CardText(name)},
            printings=(Printing(f"T-{n:03}", f"S{n}"),),
        )
        for n, name in enumerate(names)
    ]
    return Pool(cards, [CardSet("S1", {"en": "Second Box"})])


def codes(result):
    return [problem.code for problem in result.problems]


@pytest.mark.parametrize(
    "line",
    [
        *("3 LB01-001", "3x LB01-001", "3 X lb01-001", "LB01-001 ×3", "LB01-001x3", "LB01-001 3"),
        *("LB01-001*3", "LB01-001,3", "LB01-001: 3", "3\tLB01-001", "LB01-001 (3)", "x3 LB01-001"),
        *(
            "３　ＬＢ０１－００１",
            "3张 「燎原」烬心",
            "3张燎原烬心",
            "「燎原」烬心×3",
            "燎原燼心 3張",
            "燎原烬心3",
        ),
        *("3 「Wildfire」Cinderheart", "3 wildfire cinderheart", "3 liaoyuanjinxin", "3 LB01–001"),
        *("3 LB01-001 「Wildfire」Cinderheart", "LB01-001 x3 Cinderheart", "- 3 LB01-001"),
        *("3 「Wildfire」Cinderheart (LB01-001)", "3 Cinderheart [LB01-001]", "1. 3x LB01-001"),
        *("3 Cinderheart (Wildfire)", "3 Cinderheart - Wildfire", "lb01001 3", "三张 燎原烬心"),
        *("3 LB01-001 # the finisher", "3 LB01-001 // 2 would do", "\ufeff3 LB01-001\r\n\r\n"),
        *(
            "2 LB01-001\n「燎原」烬心",
            "2 LB01-001, 1 LB01-001",
            "3;LB01-001;",
            "3\t「燎原」烬心\tLB01-001",
        ),
    ],
)
def test_every_way_of_writing_three_copies(line):
    result = read(line)
    assert (result.deck.sections["main"], result.unread) == ({ONE: 3}, [])


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("1 616 Lantern Lane", "616 Lantern Lane", 1),
        ("616 Lantern Lane", "616 Lantern Lane", 1),
        ("Unit 13", "Unit 13", 1),
        ("Unit 13 x2", "Unit 13", 2),
        ("Unit 2", "Unit", 2),
        ("3 X-9", "X-9", 3),
        ("2x X-9", "X-9", 2),
        ("Warden’s Bow x1", "Warden's Bow", 1),
        ("2 Warden", "Warden", 2),
        ("Phlox 2", "Phlox", 2),
        ("2 Unit #4 # spare", "Unit #4", 2),
        ("Red:\nRed", "Red", 1),
    ],
)
def test_digits_and_punctuation_belong_to_names_and_the_exact_name_wins(line, name, count):
    pool = named_pool(
        "616 Lantern Lane",
        "Unit 13",
        "Unit",
        "X-9",
        "Warden's Bow",
        "Warden",
        "Phlox",
        "Red",
        "Unit #4",
    )
    ((key, copies),) = read(line, pool).deck.sections["main"].items()
    assert (pool[key].text_in("en").name, copies) == (name, count)


def test_a_name_of_several_cards_is_not_guessed_unless_its_set_is_given():
    pool = named_pool("Twin", "Twin")
    result = read("2 Twin", pool)
    assert result.deck.size("main") == 0
    assert [(u.copies, u.candidates) for u in result.unread] == [(2, ("T-000", "T-001"))]
    assert read("2 Twin (Second Box)", pool).deck.sections["main"] == {"T-001": 2}


@pytest.mark.parametrize("line", ["2 Cinderheart", "2 Wildfire Cinderhart", "2 LC01-001"])
def test_a_near_miss_is_reported_with_candidates(line):
    result = read(f"\n1 {TWO}\n{line}")
    (unread,) = result.unread
    assert (unread.number, unread.text, unread.copies) == (3, line, 2)
    assert ONE in unread.candidates
    assert result.deck.sections["main"] == {TWO: 1}
    assert codes(result)[0] == "unread_line"


@pytest.mark.parametrize(
    "line",
    [f"2 {ONE} 「Gatebreaker」Slagfist", f"{ONE} {TWO}", f"-2 {ONE}", f"1.5 {ONE}", f"1000 {ONE}"],
)
def test_a_line_that_contradicts_itself_or_has_no_whole_count_is_not_read(line):
    result = read(line)
    assert (result.deck.size("main"), len(result.unread)) == (0, 1)


def test_headings_choose_sections_and_a_title_names_the_deck():
    result = read(
        f"Friday night\n\nCharacters (4)\n--- RED ---\nLv 6:\n3 {ONE}@MR\n1 {TWO} MR\n"
        f"冲击卡组：\n9 LB01-070\n// Sideboard\nRed\n2 {THREE}\nTotal: 15 cards"
    )
    assert (result.deck.name, result.unread) == ("Friday night", [])
    assert result.deck.sections == {
        "main": {f"{ONE}@MR": 3, f"{TWO}@MR": 1},
        "rush": {"LB01-070": 9},
        "maybe": {THREE: 2},
    }


def test_a_mistyped_first_card_is_not_taken_for_a_title():
    result = read(f"Wildfire Cinderhart\n2 {TWO}")
    assert (result.deck.name, len(result.unread)) == ("", 1)


def test_a_list_gets_rush_points_and_says_so_but_a_deck_file_does_not():
    typed = read(f"3 {ONE}")
    assert typed.deck.size("rush") == 9
    assert "Rush Points" in typed.notes[0].en
    assert "rush_deck_size" in codes(read('{"game": "hero-rush", "sections": {}}'))


def test_counts_add_up_before_the_limit_is_checked():
    assert "too_many_copies" in codes(read(f"2 {ONE}\n1 {TWO}\n2 {ONE}@MR"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * (2**20 + 1), "1 MB"),
        ("好" * 400_000, "1 MB"),
        (f"1 {ONE}\n" * 5001, "5,000 lines"),
        ("A0011" + "Z0011" * 5001, "5,000 cards"),
        (" \n", "empty"),
        ("a\0b", "UTF-8"),
        ('{"game": "hero-rush", "sections": {"main": ', "broken"),
        ('{"game": "hero-rush", "sections": {"main": {"A": -1}}}', "whole number"),
        ('{"game": "realms", "sections": {}}', "realms"),
        ('{"format": 2, "game": "hero-rush", "sections": {}}', "format 2"),
        ('{"hello": 1}', "broken"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


PIECES = [
    ONE,
    "烬心",
    "3",
    "x",
    " ",
    "\n",
    "|",
    ".",
    ":",
    ",",
    '"',
    "[",
    "]",
    "#d=",
    "?deck=",
    "W1si",
]
PIECES += ["1.", "A0013", "Count,Number\n", "Name:", "options:", "{", "<", ">", "%", "٣", "²", "@"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=10).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        result = read(text)
    except Refusal as refusal:
        assert refusal.text.zh
    else:
        assert result.deck.game == "hero-rush"


@pytest.mark.parametrize(
    ("text", "too_many"),
    [
        ("3 BP01-018\n3 SD01-014", True),
        ("3 BP01-001\n1 BP01-001@MR", True),
        ("3 SP01-042\n1 CB01-006", True),
        ("3 BP01-001\n3 BP01-009", False),
    ],
)
def test_the_copy_limit_is_by_full_name_on_real_cards(text, too_many):
    assert ("too_many_copies" in codes(read(text, real_pool("hero-rush")))) == too_many


@pytest.mark.parametrize(
    ("slug", "line", "code", "count"),
    [
        ("hero-rush", "3x {}", "SD01-016", 3),
        ("hero-rush", "BP01-002 ×3", "BP01-002", 3),
        ("marvel-champions", "{} x1", "04002", 1),
        ("marvel-champions", "2 {}", "04005", 2),
        ("marvel-champions", "04110", "04110", 1),
        ("marvel-champions", "Qty,Code\n2,4005", "04005", 2),
    ],
)
def test_real_names_and_numbers_are_read_whole(slug, line, code, count):
    pool = real_pool(slug)
    text = line.format(pool[code].text_in("en").name.replace("'", "’"))
    main = read(text, pool, game_named(slug)).deck.sections["main"]
    assert {pool[key].code: n for key, n in main.items()}[pool[code].code] == count


@pytest.mark.parametrize("slug", ["hero-rush", "marvel-champions"])
def test_no_real_name_is_read_as_another_card_or_count(slug):
    game, pool = game_named(slug), real_pool(slug)
    for card in [card for card in pool if any(map(str.isdigit, card.text_in("en").name))]:
        name = card.text_in("en").name
        result = read(f"# Longbox\n2 {name}", pool, game)
        found = [
            (pool[k].code, n) for cards in result.deck.sections.values() for k, n in cards.items()
        ]
        found += [(key, line.copies) for line in result.unread for key in line.candidates]
        assert (name, 2) in [(pool[key].text_in("en").name, count) for key, count in found]


def test_a_number_beside_another_characters_name_is_not_guessed():
    pool = named_pool("「Old」Ada", "「Young」Bo")
    assert read_line("3 T-000 Ada", pool).keys == ("T-000",)
    assert read_line("3 T-000 Bo", pool).keys == ("T-000", "T-001")
