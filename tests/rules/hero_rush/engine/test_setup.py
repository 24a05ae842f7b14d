from random import Random

import pytest

from rules.core.decks import Deck
from rules.core.views import REFEREE
from rules.core.wording import Refusal
from rules.hero_rush.engine import turn
from rules.hero_rush.table import TABLE
from tests.pools import practice_decks, practice_pool, real_pool
from tests.rules import conformance
from tests.rules.hero_rush.engine.tables import Table

POOL = practice_pool("hero-rush")
DECK = practice_decks("hero-rush")[0]


def counts(match):
    return {zone.key: zone.count for zone in match.view(REFEREE).zones}


def deck_of(copies):
    return Deck(game="hero-rush", sections={"main": {"LB01-007": copies, "no such card": 2}})


def test_a_goldfish_is_never_asked_and_does_not_deck_out():
    match = TABLE.start(POOL, [DECK, None], {}, 1, first=1)
    while match.to_act is not None:
        assert match.to_act == 0
        match.play(TABLE.goldfish_move(match))
    assert match.outcome.winners == (1,)
    assert counts(match)["p1.deck"] == 0


def test_a_wall_is_whole_again_after_its_turn():
    match = TABLE.start(POOL, [DECK, None], {"wall": 500}, 2, first=0)
    breaches = 0
    for _ in conformance.prompts(match, 2):
        wall = match.fighters(1)
        breaches += len(wall) < 4
        if (
            match.active == 0
            and match.phase == "action"
            and not match.player_history[0]
            and not match.activations
        ):
            assert len(wall) == 4
    assert breaches
    assert {match.definitions[card].power for card in match.fighters(1)} == {500}


@pytest.mark.parametrize("copies", [0, 3, 8, 9, 30])
def test_an_unfinished_deck_gets_a_turn(copies):
    match = TABLE.start(POOL, [deck_of(copies), None], {}, 3, first=0)
    if copies:
        match.play(("keep",))
    assert (match.phase, match.outcome, counts(match)["p1.rush"]) == ("action", None, 9)


def test_a_game_that_nobody_can_win_is_drawn():
    match = TABLE.start(POOL, [deck_of(0), deck_of(0)], {}, 3)
    list(conformance.prompts(match, 3))
    assert (match.turn, match.outcome.winners) == (turn.MAX_TURNS, ())


def test_an_enormous_deck_is_refused():
    with pytest.raises(Refusal, match="up to 200"):
        TABLE.start(POOL, [deck_of(10**9), None], {}, 1)


def test_the_seed_alone_decides_the_shuffle():
    reordered = Deck(
        game="hero-rush",
        sections={name: dict(reversed(cards.items())) for name, cards in DECK.sections.items()},
    )
    deals = [
        TABLE.start(POOL, [d, DECK], {}, seed).save()
        for d, seed in [(DECK, 5), (reordered, 5), (DECK, 6)]
    ]
    assert deals[0] == deals[1] != deals[2]


def test_a_reprint_plays_as_its_original():
    pool = real_pool("hero-rush")
    games = []
    for code in ("BP01-018", "SD01-014"):
        deck = Deck(game="hero-rush", sections={"main": {code: 30}})
        match = TABLE.start(pool, [deck, deck], {}, 4)
        list(conformance.prompts(match, 4))
        games.append([pool.say(line.text, "en") for line in match.log])
    assert games[0] == games[1]
    assert any(line.startswith("uses") for line in games[0])


def test_conceding_ends_the_game():
    match = TABLE.start(POOL, [DECK, DECK], {}, 1)
    match.concede(1)
    assert (match.to_act, match.outcome.winners) == (None, (0,))


def test_a_redeal_depends_only_on_what_the_seat_knows():
    match = TABLE.start(POOL, [DECK, DECK], {}, 7)
    for number, _ in enumerate(conformance.prompts(match, 7)):
        if number % 5 == 0:
            seat = match.to_act
            twins = (match, match.redeal(seat, Random(number)))
            first, second = (conformance.frozen(twin.redeal(seat, Random(1))) for twin in twins)
            assert first == second


@pytest.mark.parametrize(
    ("position", "more", "message"),
    [
        ("{p1.vanguard: [lv1 x2]}", {}, "at most 1"),
        ("{p1.base: [lv1 x7]}", {}, "at most 6"),
        ("{p1.attic: [lv1]}", {}, "p1.attic"),
        ("{p1.vanguard: [{card: lv1, face_down: true}]}", {}, "only a card in the Base"),
        ("{p1.hand: [{card: lv1, attached: [lv2]}]}", {}, "cannot have attachments"),
        ("{p1.base: [{card: lv1, power_change: lots}]}", {}, "lots"),
        ("{p1.base: [{card: lv1, tapped: true}]}", {}, "tapped"),
        ("{p1.base: [{card: lv1, owner: [p2]}]}", {}, "p1, p2"),
        ("{p1.timeline: [lv1]}", {}, "cannot be in"),
        ("{p1.base: [lv1]}", {"phase": "lunch"}, "lunch"),
        ("{p1.base: [lv1]}", {"counters": {"p1.score": 99}}, "99"),
        ("{p1.base: [lv1]}", {"active": "p3"}, "is not one of"),
    ],
)
def test_an_impossible_position_is_refused(position, more, message):
    with pytest.raises(Refusal, match=message):
        Table(position, **more)
