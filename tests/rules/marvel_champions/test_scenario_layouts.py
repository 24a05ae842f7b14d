"""How the real scenarios begin, and which of them are whole."""

import pytest

from rules.marvel_champions.campaign.cards import GRANTABLE
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.scenarios import catalogue
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.tree.nouns.filters import Titled
from tests.pools import practice_pool, real_pool
from tests.rules.champions_tables import codes, free, go_on, pieces, start

PAIR = ("01001a", "03001a")
GENRES = {"crime", "fantasy", "horror", "sci-fi", "sitcom", "western"}


@pytest.fixture(scope="module")
def real():
    return real_pool("marvel-champions")


@pytest.fixture(scope="module")
def whole(real):
    return [term.key for term in catalogue.playable(real) if catalogue.is_whole(real, term.key)]


def begun(pool, scenario, heroes=PAIR, **settings):
    return go_on(start(pool, *heroes, scenario=scenario, **settings))


def sets_in(match, *zones):
    return {match.board.printed(piece).group for zone in zones for piece in pieces(match, zone)}


def test_the_practice_scenario_is_whole():
    assert catalogue.is_whole(practice_pool("marvel-champions"), "baron_brume")


def test_most_real_scenarios_are_whole(whole):
    boxes = {"rhino", "klaw", "ultron", "crossbones", "absorbing_man", "taskmaster", "zola"}
    assert len(whole) >= 45 and boxes | {"red_skull"} <= set(whole)


def test_a_scenario_with_rules_left_to_the_players_is_not_whole(whole):
    assert not {"baron_zemo", "god_of_lies"} & set(whole)


def test_the_campaign_hands_out_nothing_that_is_played_by_hand(real):
    assert not [code for code in GRANTABLE if real[code].reading.manual]


def test_a_scenario_brings_the_cards_of_both_modes(real):
    brought = {card.code for card in catalogue.cards_brought(real, "rhino")}
    assert {"01094", "01096", "01097a", "01109", "01186", "01191"} <= brought
    assert "01113" not in brought


def test_every_title_in_a_whole_scenario_means_one_of_its_cards(real, whole):
    for code in whole:
        cards = catalogue.cards_brought(real, code)
        faces = [face for card in cards for face in real.derived(Definitions)[card.code]]
        titles = {title for face in faces for title in (face.name, face.short_name)}
        nodes = (node for face in faces for node in face.script.walk())
        named = {plain_name(n.name.title) for n in nodes if isinstance(n, Titled) and n.name}
        assert named <= titles, code


@pytest.mark.parametrize(
    ("scenario", "standard", "expert"),
    [
        ("risky_business", ["02001a"], ["02002a"]),
        ("tower_defense", ["21092", "21095"], ["21093", "21096"]),
        ("escape_the_museum", ["16080a"], ["16081a"]),
        ("apocalypse", ["45101b"], ["45102a"]),
        ("kang", ["11001"], ["11034"]),
        (
            "wrecking_crew",
            ["07002", "07017", "07032", "07046"],
            ["07003", "07018", "07033", "07047"],
        ),
    ],
)
def test_each_mode_begins_with_its_villains(real, scenario, standard, expert):
    assert codes(begun(real, scenario), "villain") == standard
    assert codes(begun(real, scenario, expert=True), "villain") == expert


@pytest.mark.parametrize("scenario", ["loki", "mansion_attack", "morlock_siege", "on_the_run"])
def test_one_random_villain_begins(real, scenario):
    firsts = {tuple(codes(begun(real, scenario, seed=seed), "villain")) for seed in range(6)}
    assert len(firsts) > 1 and {len(first) for first in firsts} == {1}


def test_there_is_one_more_villain_than_players_and_the_lowest_is_active(real):
    match = begun(real, "sinister_six")
    active = match.board.pieces[match.board.state.active_villain]
    assert len(codes(match, "villain")) == 3 and active.code == codes(match, "villain")[0]


def test_a_closed_scenario_has_only_the_active_villains_deck(real):
    match = begun(real, "wrecking_crew")
    assert sets_in(match, "encounter") == {"wrecker"} and len(pieces(match, "encounter")) == 15
    assert not pieces(match, "p1.nemesis")


def test_sets_are_drawn_at_random_to_make_up_those_chosen(real):
    match = begun(real, "mojo", modular=["crime", "bomb_scare"])
    used = sets_in(match, "aside", "encounter")
    assert "crime" in used and len(used & GENRES) == 3
    assert len(sets_in(match, "aside")) == 2 and "bomb_scare" in sets_in(match, "encounter")


def test_a_set_that_waits_aside_keeps_its_setup_card_there(real):
    assert "16142" in codes(begun(real, "escape_the_museum"), "aside")
    assert "16142" in codes(begun(real, "nebula"), "p1.play")


def test_each_player_meets_a_villain_in_an_area_of_their_own(real):
    match = begun(real, "kang")
    assert not sets_in(match, "encounter") & {"spider_man", "captain_america"}
    free(match, "defeat", pieces(match, "villain")[0])
    go_on(match, until=lambda match: match.board.state.round == 2)
    seat, board = match.to_act, match.board
    assert len(pieces(match, "villain")) == len(pieces(match, "main_scheme")) == 2
    (own,) = (p for p in pieces(match, "main_scheme") if p.area == board.state.players[seat].area)
    before, hero = own.threat, board.identity(seat).id
    for piece in pieces(match, "side_schemes") + pieces(match, f"p{seat + 1}.minions"):
        board.place(piece, "removed")
    match.apply(seat, ("flip", hero))
    match.apply(seat, ("thwart", hero))
    assert own.threat < before
