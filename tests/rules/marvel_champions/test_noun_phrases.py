"""Cleaning a card's text, finding its titles, and refusing pronouns that point nowhere."""

import pytest

from rules.core.wording import EN
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.text.cleaning import paragraphs
from rules.marvel_champions.text.faces import read_face
from rules.marvel_champions.tree.nouns.filters import Titled
from tests.pools import real_pool


@pytest.mark.parametrize(
    ("printed", "cleaned"),
    [
        ("Guard. <i>(It keeps the gate.)</i>", ["Guard."]),
        ("Team-Up <i>(Ann and Bo)</i>", ["Team-Up (Ann and Bo)."]),
        ("<b>Hero Action</b> <i>(attack)</i> Draw 1 card", ["Hero Action (attack): Draw 1 card."]),
        ("<b>Action:</b>: Draw 1 card.", ["Action: Draw 1 card."]),
        ("Surge.<b>Boost</b>: Take 1 damage.", ["Surge.", "Boost: Take 1 damage."]),
        ("Choose:\n- Draw 1 card.\n-Take 1 damage.", ["Choose: • Draw 1 card. • Take 1 damage."]),
        ("Choose:\nDraw 1 card\nTake 1 damage", ["Choose: • Draw 1 card. • Take 1 damage."]),
    ],
)
def test_markup_reminders_and_slips_are_cleaned_away(printed, cleaned):
    assert paragraphs(printed) == cleaned


def titles_in(script):
    return [node.name.title for node in script.walk() if isinstance(node, Titled) and node.name]


@pytest.mark.parametrize(
    "title", ["Old Van", "Ms. Pike", "Tom's Lamp", "Heart of the Fog", "Pier #9", "R.U.S.T."]
)
def test_a_title_is_read_whole(title):
    script, stops = read_face(f"Action: Exhaust {title} and draw 1 card.", "Tom", "upgrade")
    assert not stops
    assert titles_in(script) == [title]


@pytest.mark.parametrize(
    "text",
    [
        "Action: Stun it.",
        "Action: Exhaust an ally. Stun that enemy.",
        "Action: Deal 1 damage to each minion. Stun it.",
        "Action: Each player draws 1 card. Stun the villain. That player takes 1 damage.",
        "Action: If there are no minions in play, stun that minion.",
        "Action: Exhaust this minion.",
        "Action: Deal X damage to the villain.",
    ],
)
def test_words_that_point_to_nothing_are_left_to_the_player(text):
    assert read_face(text, "Tom", "upgrade").script.by_hand


def test_every_title_that_a_real_card_names_is_a_card():
    pool = real_pool("marvel-champions")
    faces = [
        face for card in pool for face in pool.derived(Definitions)[card.code] if EN in card.texts
    ]
    titles = {name for face in faces for name in (face.name, face.short_name)}
    named = {(face.code, title) for face in faces for title in titles_in(face.script)}
    assert {(code, title) for code, title in named if plain_name(title) not in titles} == set()
