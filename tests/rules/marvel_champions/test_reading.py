"""Reading card text. The wording here is made up for the tests."""

from random import Random

import msgspec
import pytest

from rules.marvel_champions.text.faces import read_face
from rules.marvel_champions.text.rewordings import NotInPrint, Rewording, digest_of, reworded
from rules.marvel_champions.text.spelling import respelled
from rules.marvel_champions.text.tagging import DOES, MOMENTS, tags_of
from rules.marvel_champions.tree.script import ByHand
from rules.marvel_champions.tree.storing import node_kinds, revived
from tests.pools import practice_pool


def read(text, kind="treachery"):
    return read_face(text, "Tin Owl", kind).script


def kinds_in(node):
    return {type(each).__name__ for each in node.walk()}


def test_keywords_are_read_with_their_numbers_and_without_reminders():
    script = read("Guard. Retaliate 2. <i>(It pecks back.)</i>", "minion")
    assert [rule.say().en.lower() for rule in script.rules] == ["guard", "retaliate 2"]
    assert not script.abilities


def test_the_setup_keyword_is_not_a_setup_ability():
    assert [rule.word for rule in read("Setup.", "upgrade").rules] == ["setup"]
    for heading in ("<b>Setup</b>:", "<b>Setup:</b>"):
        script = read(f"{heading} Draw 1 card.", "alter-ego")
        assert not script.rules
        assert [ability.timing for ability in script.abilities] == ["setup"]


def test_an_ability_has_its_form_label_cost_and_limit():
    text = (
        "<b>Hero Action</b> <i>(attack)</i>: Exhaust Tin Owl and spend a [mental] resource → "
        "deal 2 damage to an enemy and stun it. (Limit once per round.)"
    )
    (ability,) = (script := read(text, "ally")).abilities
    assert (ability.form, ability.labels, len(ability.limits)) == ("hero", ("attack",), 1)
    assert kinds_in(ability.cost) >= {"Exhaust", "Spend"}
    assert kinds_in(ability.effect) >= {"DealDamage", "GiveStatus"}
    assert tags_of([script]) == {"does": ("damage", "stun"), "when": ("action",)}


def test_a_heading_is_read_without_its_colon():
    (ability,) = read("<b>Hero Response</b> After you change form, draw 1 card.", "event").abilities
    assert (ability.timing, ability.by_hand) == ("response", False)


def test_the_moment_is_kept_when_the_effect_is_left_to_the_player():
    reading = read_face("Response: After Tin Owl attacks, draw 1 card and hoot.", "Tin Owl", "ally")
    (ability,), (stop,) = reading.script.abilities, reading.stops
    assert (ability.trigger.timing, ability.effect) == ("after", ByHand())
    assert stop.paragraph[stop.why.at :] == "hoot."


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("When Revealed: Tin Owl schemes. If it rains, he gets +1 SCH.", "minion"),
        ("Action: Heal 1 damage from it.", "ally"),
        ("Action: This attack gains piercing.", "ally"),
        ("Action: Deal X damage to an enemy.", "ally"),
        ("Action: Deal X damage to an enemy.", "event"),
        ("Action: Draw 1 card instead.", "ally"),
        ("Action:\n• Draw 1 card.\n• Ready Tin Owl.", "ally"),
        ("Response: Draw 1 card.", "ally"),
        ("Interrupt: After you attack, draw 1 card.", "ally"),
        ("Response: After you exactly defeat a side scheme, draw 1 card.", "ally"),
        ("Action: A minion schemes and heals 1 damage.", "ally"),
        (
            "Action: Discard 1 card from your hand (at random if you are in hero form). "
            "Deal damage to an enemy equal to that card's cost.",
            "ally",
        ),
        ("Draw 1 card.", "ally"),
        ("He cannot take damage.", "attachment"),
        ("Villainous.", "ally"),
        ("Draw 1 card. " * 400, "event"),
    ],
)
def test_wording_that_is_only_nearly_understood_is_left_to_the_player(text, kind):
    assert read(text, kind).by_hand


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        ("Action: Exhaust your identiy.", "Action: Exhaust your identity."),
        ("Attack to the villain.", "Attach to the villain."),
        (
            "Boost: Draw 1 card. (In expert mode, take 1 damage.)",
            "Boost: Draw 1 card. In expert mode, take 1 damage.",
        ),
        (
            "When Revealed/Defeated: Draw 1 card.",
            "When Revealed: Draw 1 card.\nWhen Defeated: Draw 1 card.",
        ),
        (
            "Action: Take an ally from your hand and put it into play.",
            "Action: Put an ally from your hand into play.",
        ),
        (
            "Response: After you use your THW, draw 1 card.",
            "Response: After you make a basic thwart, draw 1 card.",
        ),
    ],
)
def test_slips_and_turns_of_phrase_read_as_the_plain_words(printed, plain):
    assert read(printed, "attachment") == read(plain, "attachment")
    assert not read(plain, "attachment").by_hand


@pytest.mark.parametrize("word", ["mole", "attacker", "identical"])
def test_another_word_is_not_taken_for_a_slip(word):
    assert respelled(word, 0, {"move", "attacked", "identity"}) is None


def test_no_jumble_of_card_words_breaks_the_reader():
    pool, rng = practice_pool("marvel-champions"), Random(0)
    texts = [card.text_in("en").text.split() for card in pool]
    words = [word for text in texts for word in text]
    words += ["•", "→", "Otherwise,", "Choose:", "If", "(", "{", "and", "already", "\n"] * 10
    for _ in range(600):
        jumble = list(rng.choice(texts))
        jumble.insert(rng.randint(0, len(jumble)), rng.choice(words))
        spliced = " ".join([*jumble[: rng.randint(1, 30)], *rng.choice(texts)[rng.randint(0, 9) :]])
        script = read(spliced, rng.choice(("ally", "minion", "event")))
        assert revived(msgspec.to_builtins(script)) == script


def test_every_practice_card_is_automated():
    assert [card.code for card in practice_pool("marvel-champions") if card.reading.manual] == []


def test_a_rewording_replaces_its_own_paragraphs_and_may_add_one():
    printed = "Guard.\n<b>Boost</b>: Hoot."
    rewording = Rewording("idiom", digest_of(printed), {2: "Boost: Take 1 damage.", 3: "Patrol."})
    assert reworded(printed, rewording) == "Guard.\nBoost: Take 1 damage.\nPatrol."
    assert digest_of(printed) != digest_of(printed.replace("Hoot", "Screech"))


@pytest.mark.parametrize(
    ("edits", "played"),
    [
        ({"Owl": "Hen"}, "Boost: Hen hoots at the Owlet, then Owl naps."),
        ({"hoots": "pecks", "Owl": "it"}, "Boost: Owl pecks at the Owlet, then it naps."),
        ({"at … then": "and"}, "Boost: Owl hoots and Owl naps."),
        ({"at the Owlet,": ""}, "Boost: Owl hoots then Owl naps."),
        (
            {"naps": "{hoots … Owlet}"},
            "Boost: Owl hoots at the Owlet, then Owl hoots at the Owlet.",
        ),
    ],
)
def test_a_rewording_edits_the_print(edits, played):
    printed = "<b>Boost</b>: Owl hoots at the Owlet, then Owl naps."
    assert reworded(printed, Rewording("idiom", digest_of(printed), {1: edits})) == played


def test_an_edit_of_words_that_are_not_printed_is_refused():
    with pytest.raises(NotInPrint, match="Patrol"):
        reworded("Guard.", Rewording("idiom", digest_of("Guard."), {1: {"Patrol": "Surge"}}))


def test_the_tags_name_nodes_that_exist():
    named = {name for names in (*DOES.values(), *MOMENTS.values()) for name in names.split()}
    assert named <= node_kinds().keys()


@pytest.mark.parametrize(
    "text",
    ["Each minion gets +X ATK.", "Other players cannot remove threat from this scheme."],
)
def test_a_rule_that_leans_on_something_unsaid_is_refused(text):
    assert read_face(text, "Trap", "side-scheme").stops
