"""Any export of ours, imported again, is the same deck."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from decks.formats.headings import sections_of
from decks.formats.reading import text_of_file
from decks.formats.registry import file_name, format_named, write_deck
from decks.limits import one_line
from rules.core.cards import Pool, Printing
from rules.core.decks import Deck
from rules.core.wording import LANGUAGES
from rules.games import all_games
from tests.deck_tools import GAME, read
from tests.pools import practice_decks, practice_pool, real_pool

AWKWARD = [
    "Red|Blue",
    "=1+1",
    'a, b; "c"',
    "# 1",
    "红蓝：３",
    "3 LB01-001",
    "'",
    "Count,Name",
    "#d=1",
]
NAMES = (st.sampled_from(AWKWARD) | st.text(max_size=40)).map(one_line)
COUNTS = st.integers(1, 35)


def trip(deck, key, game, pool, language="en"):
    text, _ = text_of_file(write_deck(format_named(game, key), deck, game, pool, language))
    result = read(text, pool, game)
    assert (result.format.key, result.unread) == (key, [])
    return result.deck


@pytest.mark.parametrize("key", ["json", "text", "csv"])
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
@settings(max_examples=25)
@given(data=st.data())
def test_our_formats_keep_everything(game, key, data):
    pool = practice_pool(game.slug)
    keys = [key for card in pool for key in (card.code, *(p.key for p in card.printings))]
    cards = st.dictionaries(st.sampled_from([*keys, "ZZ99-001"]), COUNTS, min_size=1, max_size=8)
    sections = st.sampled_from([*(section.key for section in sections_of(game)), "elsewhere"])
    options = [{}, {"strange": [1, "二"]}, *(deck.options for deck in practice_decks(game.slug))]
    deck = Deck(
        game=game.slug,
        name=data.draw(NAMES),
        options=data.draw(st.sampled_from(options)),
        sections=data.draw(st.dictionaries(sections, cards)),
    )
    assert trip(deck, key, game, pool, data.draw(st.sampled_from(LANGUAGES))) == deck


def lettered_pool():
    """The practice cards, under numbers in sets that every site has a letter for."""
    cards = practice_pool(GAME.slug).cards[:40]
    codes = [f"{('BP01', 'SD03', 'PB01', 'SP01')[n % 4]}-{n:03}" for n in range(len(cards))]
    return Pool(
        replace(card, code=code, printings=(Printing(code, code[:4]),))
        for card, code in zip(cards, codes, strict=True)
    )


LETTERED = lettered_pool()


@pytest.mark.parametrize(
    "key", ["deck-lab", "deck-lab-table", "hk-builder", "hk-legacy", "hero-rush-app"]
)
@settings(max_examples=40)
@given(
    name=NAMES.filter(bool),
    main=st.dictionaries(st.sampled_from([card.code for card in LETTERED]), COUNTS, max_size=20),
)
def test_the_sites_formats_keep_the_name_and_the_characters(key, name, main):
    back = trip(Deck(game=GAME.slug, name=name, sections={"main": main}), key, GAME, LETTERED)
    assert back.sections.get("main", {}) == main
    assert back.name == ("" if key == "hk-legacy" else name)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("slug", ["hero-rush", "marvel-champions"])
def test_every_real_printing_survives_a_plain_list(slug, language):
    game, pool = all_games()[slug], real_pool(slug)
    keys = [printing.key for card in pool for printing in card.printings]
    for start in range(0, len(keys), 900):
        deck = Deck(game=slug, sections={"maybe": dict.fromkeys(keys[start : start + 900], 2)})
        assert trip(deck, "text", game, pool, language) == deck


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("../../etc/x", "etc-x.txt"),
        ("Red|Blue", "red-blue.txt"),
        ('红"蓝', "红蓝.txt"),
        ("..", "deck.txt"),
    ],
)
def test_a_file_name_is_never_a_path(name, expected):
    assert file_name(Deck(game=GAME.slug, name=name), format_named(GAME, "text")) == expected
