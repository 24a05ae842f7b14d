import pytest
from msgspec.structs import replace

from rules.core.cards import Card, CardText, Pool
from rules.core.decks import Deck
from rules.core.match import IllegalMove
from rules.core.scenarios import read_scenarios, run_scenario
from rules.core.vocabulary import settle
from rules.core.wording import Refusal
from rules.realms import GAME
from rules.realms.terms import price_of
from tests.pools import practice_decks, practice_pool

POOL = practice_pool("realms")
DECK = practice_decks("realms")[0]


def problems(cards, pool=POOL):
    deck = Deck(game="realms", sections={"main": cards})
    return [(problem.code, problem.severity) for problem in GAME.construction.problems(deck, pool)]


def test_forty_cards_are_needed_and_more_than_sixty_only_warned_of():
    assert problems({"RL01-001": 39}) == [("too_few_cards", "error")]
    assert problems({"RL01-001": 40}) == problems({"RL01-001": 60}) == []
    assert problems({"RL01-001": 61}) == [("large_deck", "warning")]


@pytest.mark.parametrize(
    ("code", "limit"),
    {
        "hero": ("RL01-002", 3),
        "legendary": ("RL01-007", 1),
        "equipment": ("RL01-009", 3),
        "artifact": ("RL01-011", 2),
        "trap": ("RL01-012", 4),
        "spell": ("RL01-014", 4),
        "printed higher": ("RL01-008", 6),
        "printed lower": ("RL01-016", 2),
    }.values(),
)
def test_copy_limits(code, limit):
    assert problems({"RL01-001": 40, code: limit}) == []
    assert problems({"RL01-001": 40, code: limit + 1}) == [("too_many_copies", "error")]


def test_copies_are_counted_by_name():
    pool = Pool([*POOL, replace(POOL["RL01-002"], code="X", printings=())])
    assert problems({"RL01-001": 40, "RL01-002": 2, "X": 2}, pool) == [("too_many_copies", "error")]


def test_a_cost_that_the_deck_can_never_pay_is_warned_of():
    warned = [("unpayable_cost", "warning")]
    assert problems({"RL01-001": 40, "RL01-064": 1}) == warned
    assert problems({"RL01-001": 40, "RL01-064": 1, "RL01-017": 1}) == []
    assert problems({"RL01-001": 40, "RL01-022": 1, "RL01-017": 3}) == warned


@pytest.mark.parametrize(
    ("stats", "price"),
    [
        ({"cost": 3}, {"ember": 3}),
        ({"cost": 3, "mana": "Tide"}, {"ember": 2, "tide": 1}),
        ({"cost": 3, "mana": ["2 tide"]}, {"ember": 1, "tide": 2}),
        ({"cost": 3, "mana": ["tide", "tide"]}, {"ember": 1, "tide": 2}),
        ({"mana": "1 Ember + 2 Iron Tide"}, {"ember": 1, "iron-tide": 2}),
        ({"cost": 0}, {}),
    ],
)
def test_prices(stats, price):
    assert (
        price_of(Card("X", "hero", {"en": CardText("X")}, {"faction": "Ember", **stats})) == price
    )


def test_no_practice_hero_has_an_attribute():
    heroes = [card for card in POOL if card.kind == "hero"]
    assert {when for card in heroes for when in card.reading.tags.get("when", ())} == {"activated"}


def start(decks=(DECK, DECK), **settings):
    return GAME.table.start(POOL, decks, settle(GAME.table.settings, settings, POOL), 1, first=0)


def test_each_side_has_seven_realms_and_six_cards():
    zones = {zone.name: zone for zone in start().view(0).zones if zone.seat == 1}
    assert zones.pop("hand").count == 6
    assert [*zones] == ["heroes", "traps", "artifacts", "mana", "combat", "library", "graveyard"]
    assert (zones["library"].count, zones["library"].cards) == (34, [])


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"guest_life": 30}, "ranked"),
        ({"match": "private", "host_life": 21}, "handicap"),
        ({"match": "private", "guest_moves": 4}, "handicap"),
    ],
)
def test_the_host_can_only_handicap_themselves_and_only_in_private(settings, reason):
    with pytest.raises(Refusal, match=reason):
        start(**settings)


def test_a_turn_is_private_until_the_game_ends_and_closed_to_the_other_seat():
    match = start()
    assert GAME.table.is_private_turn(match)
    with pytest.raises(IllegalMove):
        match.free_move(1, "draw", {})
    match.concede(1)
    assert not GAME.table.is_private_turn(match)


def test_a_goldfish_is_never_asked_and_never_runs_out():
    match = start((DECK, None))
    while match.to_act is not None:
        assert match.to_act == 0
        match.play(GAME.table.goldfish_move(match))
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        ("[]", ("card", 0), "costs 4 Ember"),
        ("[]", ("attack", 2), "Combat Phase"),
        ("[]", ("card", 1), "nothing to work on"),
        ("[next]", ("card", 0), "Main Phases"),
        ("[next]", ("card", 3), "Attacking Position"),
        ("[next, attack runner]", ("target", "p2"), "Only a Defending Hero"),
        ("[tap vent]", ("card", 4), "untaps"),
        ("[end]", ("card", 0), "no Moves"),
    ],
)
def test_a_refusal_names_its_rule(steps, move, reason):
    (scenario,) = read_scenarios(
        f"""
        game: realms
        position:
          p1.hand: [RL01-006, RL01-062]
          p1.heroes: [RL01-002 as runner, {{card: RL01-002, defending: true}}]
          p1.mana: [RL01-049 as vent, RL01-049]
          p2.heroes: [{{card: RL01-002 x2, defending: true}}]
        steps: {steps}
        expect: {{offered: [], winner: null}}
        """.encode()
    )
    assert reason in run_scenario(scenario, GAME, POOL).match.why_not(0, move).en
