from random import Random

import pytest

from rules.core.match import IllegalMove
from rules.hero_rush.engine.zones import KEYS
from rules.hero_rush.table import TABLE
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance
from tests.rules.hero_rush import soaking
from tests.rules.hero_rush.engine.tables import Table

POSITION = """
    p1.vanguard: [lv3]
    p1.base: [lv2]
    p1.hand: [lv1]
    p1.deck: [lv5, lv6, dummy x5]
    p2.hand: [lv4]
"""


@pytest.mark.parametrize(
    ("verb", "arguments", "result"),
    [
        ("move", {"card": "lv1", "zone": "p2.flank1"}, "p2.flank1: [lv1]"),
        ("move", {"card": "lv3", "zone": "p2.void"}, "p1.void: [lv3]"),
        ("set", {"card": "lv3"}, "p1.base: [lv2, lv3]"),
        ("bottom", {"card": "lv1"}, "p1.deck: 8"),
        ("attach", {"card": "lv1", "host": "lv3"}, "p1.hand: 0"),
        ("swap", {"card": "lv1", "other": "lv3"}, "{p1.hand: [lv3], p1.vanguard: [lv1]}"),
        ("turn_over", {"card": "lv2"}, "not_offered: move lv2"),
        ("change", {"card": "lv3", "stat": "power", "amount": -3000}, "p1.retreat: [lv3]"),
        ("grant", {"card": "lv2", "status": "cannot_move"}, "not_offered: move lv2"),
        ("draw", {"count": 2}, "p1.hand: [lv1, lv5, lv6]"),
        ("draw", {"count": 7}, "winner: p2"),
        ("mill", {"count": 2, "to": "void"}, "p1.void: [lv5, lv6]"),
        ("score", {"count": 2}, "p1.score: 2"),
    ],
)
def test_each_free_move(verb, arguments, result):
    table = Table(POSITION)
    table.free(verb, **arguments)
    table.expect(result)
    assert table.match.log[0].kind == "free"


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("move", {"card": "lv1", "zone": "p1.vanguard"}),
        ("move", {"card": "lv1", "zone": "p1.timeline"}),
        ("move", {"card": "lv4", "zone": "p1.base"}),
        ("reveal", {"card": "lv5"}),
        ("attach", {"card": "lv3", "host": "lv3"}),
        ("attach", {"card": "lv3", "host": "lv1"}),
        ("turn_over", {"card": "lv3"}),
        ("change", {"card": "lv3", "stat": "luck", "amount": 1}),
        ("draw", {"count": 8}),
        ("draw", {"count": -1}),
        ("mill", {"count": 6, "to": "base"}),
        ("dance", {}),
    ],
)
def test_a_refused_free_move_changes_nothing(verb, arguments):
    table = Table(POSITION)
    before = conformance.frozen(table.match)
    with pytest.raises(IllegalMove):
        table.free(verb, **arguments)
    assert (conformance.frozen(table.match), table.match.log) == (before, [])


def test_a_lasting_change_outlives_the_turn_until_it_is_cleared():
    table = Table(POSITION)
    table.free("change", card="lv2", stat="range", amount=2, duration="lasting")
    table.free("change", card="lv2", stat="range", amount=1)
    table.take("end", "done", "hold lv3")
    assert table.match.range[table["lv2"]] == 3
    table.free("clear", card="lv2")
    assert table.match.range[table["lv2"]] == 1


def test_looking_shows_only_the_top_cards_and_only_to_their_owner():
    table = Table(POSITION)
    table.free("look", count=2)
    assert [card.code for card in table.match.view(0).prompt.shown] == ["lv5", "lv6"]
    table.free("bottom", card="lv5")
    assert [card.code for card in table.match.view(0).prompt.shown] == ["lv6"]
    table.take("close")
    assert "lv5" not in table.log(1)


def test_searching_takes_a_card_and_shuffles():
    table = Table(POSITION)
    table.free("search")
    table.take("take lv6", "close")
    table.expect("{p1.hand: [lv1, lv6], offered: end}")
    assert "shuffles" in table.log(1)
    assert "lv6" not in table.log(1)


def test_a_manual_card_plays_none_of_its_text_and_gets_time_to_be_played_by_hand():
    texts = {"odd": "常驻【场上】：此卡获得战力+500。\n应对·起动【场上】：唱一首歌。"}
    table = Table("{p1.hand: [odd]}", texts, ["summon odd", "place p1.base", "end"])
    assert table.match.power[table["odd"]] == 1000
    assert "not automated" in table.log(0)
    table.expect("{phase: response, to_act: p1, offered: pass}")


@pytest.mark.parametrize("seed", range(6))
def test_random_free_moves_at_any_moment_break_nothing(seed):
    rng, pool = Random(seed), practice_pool("hero-rush")
    match = TABLE.start(pool, rng.choices(practice_decks("hero-rush"), k=2), {}, seed)
    every_card = list(range(len(match.keys)))
    for _ in range(400):
        free_move = rng.choice(TABLE.free_moves)
        on_view = [c.id for z in match.view(0).zones for c in z.cards] or [0]
        options = {"card": on_view, "zone": KEYS, "number": [1, 2]}
        arguments = {
            argument.key: rng.choice(
                options.get(argument.type) or [t.key for t in argument.choices]
            )
            for argument in free_move.arguments
        }
        before = conformance.frozen(match)
        try:
            match.free_move(0, free_move.verb, arguments)
        except IllegalMove:
            assert conformance.frozen(match) == before
        if match.to_act is None:
            break
        soaking.check_board(match, every_card)
        soaking.check_reload(pool, match)
        conformance.check_prompt(match)
        match.play(rng.choice(match.legal_moves()))
        if match.to_act is None:
            break
