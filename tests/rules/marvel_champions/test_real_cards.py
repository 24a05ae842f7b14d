"""What must hold of the readings of all the real cards."""

import json
import re

import pytest
from msgspec.structs import replace

from decks.formats.reading import read_list
from rules.core.scenarios import read_scenarios
from rules.marvel_champions import GAME
from rules.marvel_champions.counter_names import COUNTER_NAMES
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.text import READER
from rules.marvel_champions.text.cleaning import paragraphs
from rules.marvel_champions.text.rewordings import digest_of, rewordings
from rules.marvel_champions.tree.logic.counters import Counter
from rules.marvel_champions.tree.nouns.filters import OfSet, Titled
from tests.pools import ROOT, real_pool, shared
from tests.rules.marvel_champions.lost_words import lost_on

CORE_AND_RED_SKULL = "rhino klaw ultron crossbones absorbing_man taskmaster zola red_skull"


@pytest.fixture(scope="module")
def pool():
    return real_pool(GAME.slug)


@pytest.fixture(scope="module")
def automated(pool):
    """Each face with its tree."""
    return [
        (face, definition.script)
        for card in pool
        if not card.reading.manual
        for face, definition in zip(card.sides, pool.derived(Definitions)[card.code], strict=True)
    ]


def test_nearly_all_cards_are_automated_and_few_are_reworded(pool):
    assert sum(not card.reading.manual for card in pool) >= 0.95 * len(pool.cards)
    assert sum(bool(card.reading.reworded) for card in pool) <= 0.2 * len(pool.cards)


@pytest.mark.parametrize(("name", "least"), [("starters", 65), ("community", 990)])
def test_published_decks_are_whole(pool, name, least):
    cases = json.loads(shared(f"cases/marvel-champions/decks-{name}.json").read_bytes())
    decks = (read_list(json.dumps(case["deck"]), GAME, pool).deck for case in cases)
    brought = (GAME.construction.brought(deck, pool) for deck in decks)
    assert sum(not any(card.reading.manual for card in cards) for cards in brought) >= least


def test_most_scenarios_are_whole(pool):
    whole = {code for code, is_whole in GAME.table.whole_scenarios(pool).items() if is_whole}
    assert len(whole) >= 45 and whole >= set(CORE_AND_RED_SKULL.split())


def test_no_tree_has_lost_a_word_of_its_card(automated):
    assert {face.code: lost for face, _ in automated if (lost := lost_on(face))} == {}


def test_every_tree_is_said_in_both_languages(automated):
    said = (side for _, script in automated if any(script.parts()) for side in script.say())
    assert all(side and "{" not in side for side in said)


def test_every_title_in_a_tree_is_that_of_a_card_or_a_set(pool, automated):
    faces = (face for card in pool for face in pool.derived(Definitions)[card.code])
    known = {name for face in faces for name in (face.name, face.short_name)}
    known |= {plain_name(library(pool).group_name(code).en) for code in pool.tables["groups"]}
    titles = (
        (face.code, plain_name(node.name.title))
        for face, script in automated
        for node in script.walk()
        if isinstance(node, Titled | OfSet) and node.name
    )
    assert [each for each in titles if not {each[1], each[1].removesuffix("s")} & known] == []


def test_every_counter_has_a_chinese_name(automated):
    nodes = (node for _, script in automated for node in script.walk())
    assert {node.name for node in nodes if isinstance(node, Counter)} - {""} <= set(COUNTER_NAMES)


def test_no_rewording_has_lapsed(pool):
    printed = {f.code: f.texts["en"].text for card in pool for f in card.sides}
    lapsed = [
        code for code, each in rewordings().items() if each.digest != digest_of(printed[code])
    ]
    assert lapsed == []


def test_no_rewording_holds_a_run_of_its_cards_print(pool):
    printed = {f.code: f.texts["en"].text for card in pool for f in card.sides}
    copied = [
        (code, words)
        for code, each in rewordings().items()
        for ours in each.says.values()
        for words in ([ours] if isinstance(ours, str) else [*ours, *ours.values()])
        if runs_in(words) & runs_in(" ".join(paragraphs(printed[code])))
    ]
    assert copied == []


def test_no_scenario_of_a_real_card_holds_a_run_of_any_print(pool):
    texts = (" ".join(paragraphs(face.texts["en"].text)) for card in pool for face in card.sides)
    printed = set().union(*map(runs_in, texts))
    written = {
        words
        for path in (ROOT / "tests/scenarios" / GAME.slug / "cards").glob("*.yaml")
        for scenario in read_scenarios(path.read_bytes())
        for words in (scenario.name, *(card.text for card in scenario.cards.values()))
    }
    assert [words for words in written if runs_in(" ".join(paragraphs(words))) & printed] == []


def runs_in(text, length=8):
    words = re.findall(r"[\w'-]+|…", text.lower())
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


@pytest.mark.parametrize("code", ["34028", "34031"])
def test_a_card_whose_text_the_data_lacks_plays_only_from_a_rewording(pool, code):
    assert pool[code].reading.reworded
    assert READER.read(replace(pool[code], code="99999")).manual
