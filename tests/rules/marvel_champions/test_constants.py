"""Lasting text that the table must leave to the player, and how bans are put into words."""

import pytest

from rules.marvel_champions.text.faces import read_face


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("ally", "Villainous."),
        ("support", "Retaliate 1."),
        ("minion", "Restricted."),
        ("environment", "Each minion gains setup."),
        ("upgrade", "This card gets +1 ATK."),
        ("upgrade", "While you are in hero form, max 1 per player."),
        ("event", "Action: Your hero gets +2 to the chosen power until the end of the phase."),
    ],
)
def test_what_could_not_be_honoured_is_not_read(kind, text):
    assert read_face(text, "Lantern", kind).stops


@pytest.mark.parametrize(
    "words",
    [
        "attack minions",
        "be attacked",
        "be defeated",
        "be discarded",
        "be healed",
        "be stunned",
        "change form",
        "defend",
        "have upgrades attached",
        "leave play",
        "play events",
        "ready",
        "take damage",
    ],
)
def test_a_ban_is_said_as_one_in_both_languages(words):
    reading = read_face(f"You cannot {words}.", "Lantern", "obligation")
    english, chinese = reading.script.say()
    assert not reading.stops
    assert "cannot" in english
    assert "不能" in chinese or "不会" in chinese
