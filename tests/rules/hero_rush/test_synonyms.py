import pytest

from rules.hero_rush.synonyms import SYNONYMS


@pytest.mark.parametrize(
    ("ours", "printed"),
    [
        ("Summon ⟦Flank-1⟧ to the Left Flank", "Call ⟦Flank-1⟧ to the Left WING"),
        ("Trigger [Battle Zone]: It attacks an Opening", "TRIG [BATTLE]: It attacks a weakness"),
        ("Response-Activate: trim 1 face-down card", "COUNTER·ACTI: prune 1 set card"),
        ("It gains 【Intercept】 in the Response Phase", "It gains 【BLOCK】 in the COUNTER PHASE"),
        ("「Vanguard」Hulk makes a Battle/Base move", "「Vanguard」Hulk makes a BATTLE-BASE move"),
        ("with 【Summon】 in the name", "with 【Summon】 in the name"),
        ("Opening hand: go back, recall the trimmer", "Opening hand: go back, recall the trimmer"),
    ],
)
def test_terms_change_both_ways_and_names_do_not(ours, printed):
    assert SYNONYMS.printed(ours) == printed
    assert SYNONYMS.ours(printed) == ours
