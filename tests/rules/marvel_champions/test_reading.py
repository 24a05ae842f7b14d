"""Reading card text. The wording here is made up for the tests."""

from random import Random

import pytest
from rules.marvel_champions.text.abilities import read_face
from rules.marvel_champions.text.script import Amount

from rules.marvel_champions.counter_names import COUNTER_NAMES
from rules.marvel_champions.engine.definitions import Definitions
from tests.pools import practice_pool, real_pool


def read(text, kind="treachery"):
    return read_face(text, "Tin Owl", kind)


def operations(steps):
    return [step.op for step in steps]


def test_keywords_are_read_with_their_numbers_and_without_reminders():
    script = read("Guard. Retaliate 2. <i>(It pecks back.)</i>\nUses (2[per_hero] seed counters).")
    assert script.keywords == {"guard": Amount(1), "retaliate": Amount(2), "uses": Amount(2, True)}
    assert script.details == {"uses": ("seed",)}
    assert not script.by_hand


def test_the_setup_keyword_is_not_a_setup_ability():
    assert "setup" in read("Setup.").keywords
    for heading in ("<b>Setup</b>:", "<b>Setup:</b>"):
        script = read(f"{heading} Draw 1 card.")
        assert not script.keywords
        assert [ability.timing for ability in script.abilities] == ["setup"]


def test_an_ability_has_its_form_label_costs_and_limit():
    text = (
        "<b>Hero Action</b> <i>(attack)</i>: Exhaust Tin Owl and spend a [mental] resource → "
        "deal 2 damage to an enemy and stun it. (Limit once per round.)"
    )
    (ability,) = read(text, "ally").abilities
    assert (ability.form, ability.labels, ability.limit) == ("hero", ("attack",), "round")
    assert operations(ability.costs) == ["spend", "exhaust"]
    assert operations(ability.effects) == ["damage", "status"]


def test_a_heading_is_read_without_its_colon():
    (ability,) = read("<b>Hero Response</b> After you change form, draw 1 card.", "event").abilities
    assert (ability.timing, ability.by_hand) == ("response", False)


def test_a_known_cost_is_kept_when_the_effect_is_left_to_the_player():
    (ability,) = read("Action: Exhaust Tin Owl → draw 1 card and hoot.", "ally").abilities
    assert operations(ability.costs + ability.effects) == ["exhaust", "manual"]


def test_what_you_control_leaves_out_the_minions_engaged_with_you():
    (ability,) = read("When Revealed: Exhaust each character you control.").abilities
    assert "minion" not in ability.effects[0].target.kinds


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("When Revealed: Take 1 damage. If you are in hero form, take 2 damage instead.", "minion"),
        (
            "When Revealed: Tin Owl schemes. If it rains, he gets +1 SCH for this activation.",
            "minion",
        ),
        ("When Revealed (At Night): Take 1 damage.", "treachery"),
        ("Response: After Tin Owl attacks, stun that enemy.", "ally"),
        ("Forced Interrupt: When Tin Owl attacks, draw 1 card.", "ally"),
        ("Action: Search your deck for a Night Watch event and add it to your hand.", "ally"),
        ("Action: Heal 1 damage from it.", "ally"),
        ("Action: This attack gains piercing.", "ally"),
        ("Action: If the villain is in play, exhaust Tin Owl → draw 1 card.", "ally"),
        ("Action:\n• Draw 1 card.\n• Ready Tin Owl.", "ally"),
        ("Action: Add Brass Egg to your hand.", "ally"),
        ("Action: Discard this card and stun attached enemy.", "upgrade"),
        ("Forced Action: Take 1 damage.", "attachment"),
        ("Boost: Give this enemy a tough status card.", "minion"),
        ("He cannot take damage.", "attachment"),
        ("Attach to a non-permanent scheme.", "upgrade"),
        ("Resource: Generate a [wild] resource for each ally you control.", "support"),
        ("Resource: Generate a [wild] resource.", "environment"),
        ("Response: After Tin Owl thwarts, remove 2 threat from another scheme.", "ally"),
        ("When Defeated: The player who defeated it takes 1 damage.", "minion"),
        ("When Revealed: Stun and confuse Ada. If Ada is already stunned, surge.", "treachery"),
        ("Draw 1 card. " * 400, "event"),
    ],
)
def test_wording_that_is_only_nearly_understood_is_left_to_the_player(text, kind):
    assert read(text, kind).by_hand


def test_no_jumble_of_card_words_breaks_the_reader():
    pool, rng = practice_pool("marvel-champions"), Random(0)
    words = [word for card in pool for word in card.text_in("en").text.split()]
    words += ["•", "→", "Otherwise,", "Choose:", "If", "(", "{", "and", "already", "\n"] * 10
    for _ in range(1500):
        jumble = " ".join(rng.choices(words, k=rng.randint(1, 14)))
        assert read(f"When Revealed: {jumble}").abilities


def test_every_practice_card_is_automated():
    assert [card.code for card in practice_pool("marvel-champions") if card.reading.manual] == []


def test_the_red_skull_box_is_automated_but_for_a_few_cards_that_say_so():
    box = [card for card in real_pool("marvel-champions") if card.printings[0].set == "trors"]
    manual = {card.code: card.reading.manual for card in box if card.reading.manual}
    assert set(manual) == {"04031a", "04104", "04124", "04134", "04142", "04146"}
    assert manual["04146"].en == "Left to the player: Boost."


def parts_of(tree):
    children = tree.values() if isinstance(tree, dict) else tree
    yield from [tree] * isinstance(tree, dict)
    for child in children:
        if isinstance(child, dict | list | tuple):
            yield from parts_of(child)


def test_every_name_read_from_a_real_card_is_a_card_and_every_counter_is_translated():
    pool = real_pool("marvel-champions")
    definitions = [face for card in pool for face in pool.derived(Definitions)[card.code]]
    parts = [part for card in pool for part in parts_of(card.reading.program)]
    names = {name for face in definitions for name in (face.name, face.short_name)}
    assert {part["name"] for part in parts if "name" in part} <= names
    counters = {part["words"][0] for part in parts if part.get("op", "").endswith("_counter")}
    counters |= {name for face in definitions for name in face.script.details.get("uses", ())}
    assert counters <= set(COUNTER_NAMES)
