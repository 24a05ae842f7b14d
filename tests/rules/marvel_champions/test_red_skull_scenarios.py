"""The five scenarios of The Rise of Red Skull, on the real cards."""

import pytest

from rules.marvel_champions.engine.occurrences.enemies import Activation
from rules.marvel_champions.engine.result import result_of
from tests.pools import real_pool
from tests.rules.champions_tables import codes, deck_for, free, go_on, pieces, start

GAME = "marvel-champions"
HAWKEYE = "04001a"
WEAPONS = ["04072", "04073", "04074", "04075"]


def begin(scenario, *heroes, **settings):
    return go_on(start(real_pool(GAME), *heroes or [HAWKEYE], scenario=scenario, **settings))


def only(match, zone):
    (piece,) = pieces(match, zone)
    return piece


def past_step_one(match):
    """End the turn, and stop as the villain activates."""
    go_on(match, until=lambda match: match.board.innermost(Activation))


def win(match):
    while not match.outcome:
        free(match, "defeat", only(match, "villain"))
        go_on(match)
    return result_of(match)


@pytest.mark.parametrize("expert", [False, True])
@pytest.mark.parametrize(
    ("scenario", "stages", "cards"),
    [
        ("crossbones", ["04058", "04059", "04060"], 37 + len(WEAPONS)),
        ("absorbing_man", ["04076", "04077", "04078"], 34),
        ("taskmaster", ["04093", "04094", "04095"], 33 + 4),
        ("zola", ["04109", "04110", "04111"], 38),
        ("red_skull", ["04125", "04126", "04127"], 42),
    ],
)
def test_each_has_its_stages_and_sets_and_needs_no_setup_by_hand(scenario, stages, cards, expert):
    match = begin(scenario, expert=expert)
    assert codes(match, "villain") + codes(match, "villain_stages") == stages[expert:][:2]
    definitions = [match.board.definition(piece) for piece in match.board.pieces if piece.owner < 0]
    theirs = [
        s
        for s in definitions
        if s.kind not in ("villain", "main-scheme") and "hawkeye" not in s.group
    ]
    assert len(theirs) == cards + 3 * expert
    assert not [line for line in match.log if "by hand" in line.text.en]


def test_crossbones_has_hydra_assault_and_a_shuffled_weapons_deck():
    orders = set()
    for seed in range(5):
        match = begin("crossbones", seed=seed)
        assert codes(match, "special") == WEAPONS
        assert "04145" in codes(match, "encounter")
        orders.add(tuple(piece.code for piece in pieces(match, "special")))
    assert len(orders) > 1


def test_swapping_modular_sets_keeps_the_required_ones():
    match = begin("crossbones", modular=["bomb_scare"])
    groups = {match.board.definition(piece).group for piece in pieces(match, "encounter")}
    assert groups == {"crossbones", "legions_of_hydra", "bomb_scare", "standard", "hawkeye"}


def test_a_new_stage_arms_crossbones_and_the_log_hears_of_it():
    match = begin("crossbones")
    free(match, "add_threat", only(match, "main_scheme"), amount=3)
    weapon = only(go_on(match), "attached")
    assert weapon.code in WEAPONS
    free(match, "discard", weapon)
    assert weapon.zone == "encounter_discard"
    assert weapon.code in win(match).entered


def test_absorbing_man_has_one_environment_and_counts_the_delay():
    match = begin("absorbing_man")
    first = only(match, "environments")
    assert not pieces(match, "encounter_discard") + pieces(match, "p1.dealt")
    free(match, "search", deck="encounter")
    other = next(
        c for c in match.view(0).prompt.shown if real_pool(GAME)[c.code].kind == "environment"
    )
    match.free_move(0, "put", {"card": other.id})
    assert only(go_on(match), "environments") is not first
    past_step_one(match)
    assert only(match, "main_scheme").counters == {"delay": 1}


def test_taskmasters_captive_goes_to_whoever_frees_them():
    match = begin("taskmaster")
    assert codes(match, "side_schemes") == ["04154"]
    free(match, "search", deck="encounter")
    capture = next(card for card in match.view(0).prompt.shown if card.code == "04107")
    match.apply(0, ("choose", capture.id))
    captive = only(go_on(match), "tucked")
    assert captive.code not in repr(match.view(0))
    free(match, "remove_threat", match.board.pieces[capture.id], amount=5)
    assert (captive.zone, codes(match, "removed")) == ("p1.hand", ["04107"])
    assert win(match).seats[0].rescued == (captive.code,)


def test_taskmaster_makes_each_hero_choose_threat_or_damage():
    match = begin("taskmaster")
    hero = only(match, "p1.identity")
    match.apply(0, ("flip", hero.id))
    go_on(match, until=lambda match: ("option", "2") in match.legal_moves())
    before = hero.damage
    match.apply(0, ("option", "2"))
    assert hero.damage == before + 1


def test_zola_imprisons_an_ally_of_each_hero():
    match = begin("zola", HAWKEYE, "04031a")
    assert codes(match, "p1.minions") == codes(match, "p2.minions") == ["04114"]
    assert only(match, "side_schemes").threat == 1 + 3 + 4
    assert sorted(win(match).imprisoned) == ["04004", "04032"]


def test_defeating_the_prison_returns_its_ally_to_hand():
    match = begin("zola")
    free(match, "remove_threat", only(match, "side_schemes"), amount=9)
    assert "04004" in codes(match, "p1.hand")
    assert codes(match, "removed") == ["04122"]


def test_zolas_third_test_counter_brings_a_minion():
    match = begin("zola")
    only(match, "main_scheme").counters["test"] = 2
    past_step_one(match)
    assert (len(pieces(match, "p1.minions")), only(match, "main_scheme").counters) == (2, {})


def test_red_skull_has_a_side_scheme_deck_with_its_own_discard_pile():
    match = begin("red_skull")
    house, skull = only(match, "side_schemes"), only(match, "villain")
    assert codes(match, "special") == ["04140", "04141", "04142", "04143", "04144", "04154"]
    assert codes(match, "aside") == ["04130"]
    free(match, "damage", skull, amount=5)
    assert skull.damage == 0
    free(match, "remove_threat", house, amount=3)
    assert house.zone == "special_discard"
    past_step_one(match)
    assert len(pieces(match, "special")) == 5


def test_what_a_campaign_carries_over():
    deck = deck_for(real_pool(GAME), HAWKEYE, "04156", "04159b")
    carried = {"extra_cards": ["04072"], "extra_threat": 3, "hit_points_1": 4, "dealt": ["1"]}
    match = begin("red_skull", deck, **carried)
    assert codes(match, "p1.play") == ["04156", "04159b"]
    assert "04072" in codes(match, "encounter") + codes(match, "p1.dealt")
    assert (only(match, "main_scheme").threat, len(pieces(match, "p1.dealt"))) == (3, 1)
    match.apply(0, ("flip", only(match, "p1.identity").id))
    match.apply(0, ("use", next(p.id for p in pieces(match, "p1.play") if p.code == "04156")))
    (seat,) = win(match).seats
    assert (seat.hit_points, seat.hero_form, seat.struck) == (4, True, ("04156",))
