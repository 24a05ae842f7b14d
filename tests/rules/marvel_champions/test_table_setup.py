from random import Random

import pytest
from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.match import IllegalMove
from rules.core.views import SPECTATOR
from rules.core.wording import Refusal
from rules.marvel_champions.engine.scenarios import catalogue
from rules.marvel_champions.library import library
from rules.marvel_champions.table import TABLE
from tests.pools import practice_pool, real_pool
from tests.rules.champions_tables import codes, deck_for, free, go_on, pieces, start

PRACTICE = practice_pool("marvel-champions")


@pytest.fixture(scope="module")
def real():
    return real_pool("marvel-champions")


def test_a_hero_begins_as_the_alter_ego_with_setup_cards_in_play():
    match = start(PRACTICE, "P0021a")
    assert codes(match, "p1.identity") == ["P0021b"]
    assert codes(match, "p1.play") == ["P0022"]
    assert len(pieces(match, "p1.hand")) == 6
    assert "P0030" in codes(match, "encounter")
    assert "P0031" in codes(match, "p1.nemesis")


def test_mulliganed_cards_stay_in_the_discard_pile():
    match = start(PRACTICE, "P0001a")
    card = pieces(match, "p1.hand")[0]
    match.apply(0, ("discard", card.id))
    match.apply(0, ("done",))
    assert pieces(match, "p1.discard") == [card]
    assert len(pieces(match, "p1.hand")) == 6


def test_expert_mode_and_a_swapped_modular_set():
    match = start(PRACTICE, "P0001a", expert=True, modular=["dock_rats"])
    assert codes(match, "villain") + codes(match, "villain_stages") == ["P0102", "P0103"]
    assert {"P0141", "P0126"} <= set(codes(match, "encounter"))
    assert "P0121" not in codes(match, "encounter")


def test_a_goldfish_game_keeps_score_and_ends_after_its_rounds():
    match = go_on(start(PRACTICE, "P0001a", scenario="goldfish", rounds=2))
    hero = pieces(match, "p1.identity")[0].id
    match.apply(0, ("flip", hero))
    match.apply(0, ("attack", hero))
    go_on(match, until=lambda match: False)
    assert match.outcome.reason.en == "After 2 rounds: 2 damage dealt and 0 threat removed."


def test_a_deck_without_a_hero_is_refused():
    with pytest.raises(Refusal, match="Choose a hero"):
        start(PRACTICE, Deck(game="marvel-champions"))


def test_a_refusal_gives_its_reason():
    match = go_on(start(PRACTICE, "P0001a"))
    hero = pieces(match, "p1.identity")[0].id
    with pytest.raises(IllegalMove, match="no damage"):
        match.apply(0, ("recover", hero))
    match.apply(0, ("flip", hero))
    with pytest.raises(IllegalMove, match="already changed form"):
        match.apply(0, ("flip", hero))


def test_a_search_shows_the_deck_to_its_player_alone():
    match = go_on(start(PRACTICE, "P0001a", "P0021a"))
    with pytest.raises(IllegalMove):
        free(match, "discard", pieces(match, "p1.deck")[0])
    free(match, "search", deck="deck")
    assert match.view(1).prompt is match.view(SPECTATOR).prompt is None
    found = match.view(0).prompt.shown[0]
    match.apply(0, ("choose", found.id))
    assert match.board.pieces[found.id].zone == "p1.hand"
    assert not any(found.code in line.seen_by(1).en for line in match.log)


@pytest.mark.parametrize("seed", range(6))
def test_free_moves_at_random_keep_the_match_whole(seed):
    rng, match = Random(seed), start(PRACTICE, "P0001a", "P0021a", seed=seed)
    for _ in range(250):
        if match.outcome:
            break
        view, move, before = match.view(0), rng.choice(TABLE.free_moves), match.save()
        values = {
            "card": [card.id for zone in view.zones for card in zone.cards],
            "zone": [zone.key for zone in view.zones],
            "number": [-1, 0, 1, 2, 1000, "two"],
        }
        arguments = {
            a.key: rng.choice(values.get(a.type) or [term.key for term in a.choices])
            for a in move.arguments
        }
        try:
            match.free_move(0, move.verb, arguments)
        except IllegalMove:
            assert match.save() == before
            match.play(rng.choice(match.legal_moves()))
        state = match.board.state
        placed = sorted(card for pile in state.zones.values() for card in pile)
        assert placed == list(range(len(state.pieces)))
    assert TABLE.load(PRACTICE, match.save()).view(0) == match.view(0)


@pytest.mark.parametrize(
    ("hero", "zone", "expected"),
    [
        ("31001a", "p1.play", ["31001b"]),
        ("26001a", "p1.play", ["26002"]),
        ("41001a", "p1.play", ["41002a"] * 2),
        ("35001a", "p1.play", ["35002"]),
        ("25001a", "p1.aside", ["25002"]),
        ("38001a", "p1.aside", ["38002"]),
        ("46001a", "p1.aside", ["46002"] * 6),
        ("29001a", "p1.aside", ["29002a", "29003a"]),
        ("09001a", "p1.side_deck", [f"0903{n}" for n in range(2, 7)]),
        ("59001a", "p1.second_deck", ["59005", "59006", "59007"]),
    ],
)
def test_unusual_heroes_set_up(real, hero, zone, expected):
    assert codes(go_on(start(real, hero, scenario="rhino")), zone) == expected


def test_setup_abilities_come_after_the_mulligan(real):
    assert pieces(go_on(start(real, "34001a")), "p1.play")[0].counters == {"power": 4}
    assert [piece.down for piece in pieces(go_on(start(real, "21001a")), "p1.play")] == [True] * 3
    assert "03009" in codes(go_on(start(real, "03001a")), "p1.hand")


def test_both_of_spdrs_cards_turn_over_together(real):
    match = go_on(start(real, "31001a"))
    match.apply(0, ("flip", pieces(match, "p1.identity")[0].id))
    assert codes(match, "p1.identity") + codes(match, "p1.play") == ["31001a", "31002b"]


def test_standard_iii_replaces_standard(real):
    match = start(real, "04001a", standard="standard_iii")
    groups = {match.board.definition(piece).group for piece in match.board.pieces}
    assert "standard" not in groups
    assert codes(match, "environments") == ["45075a"]


def test_the_pool_aspect_and_linked_cards_bring_their_own(real):
    match = start(real, deck_for(real, "04001a", "43021", aspect="pool"))
    assert "44037" in codes(match, "encounter")
    assert codes(match, "p1.aside") == ["43034", "43035", "43036", "43037"]


def test_a_pool_card_in_another_aspect_brings_nothing(real):
    match = start(real, deck_for(real, "04001a", "44017", aspect="justice"))
    assert "44037" not in codes(match, "encounter")


def test_a_set_whose_villains_have_no_hit_points_is_not_offered():
    def hollow(card):
        return replace(card, stats=card.stats | {"health": 0}) if card.kind == "villain" else card

    assert catalogue.playable(PRACTICE)
    assert not catalogue.playable(Pool(tuple(map(hollow, PRACTICE)), (), PRACTICE.tables))


def test_every_hero_and_every_villain_plays_to_an_end(real):
    villains, rng = catalogue.playable(real), Random(0)
    for n, hero in enumerate(library(real).heroes):
        match = start(real, hero.key, scenario=villains[n % len(villains)].key, expert=n % 3 == 0)
        for _ in range(2000):
            if match.to_act is not None:
                match.play(rng.choice(match.legal_moves()))
        assert match.outcome, hero.key
        assert "without end" not in match.outcome.reason.en


def test_an_x_cost_is_whatever_the_player_stops_at(real):
    match = go_on(start(real, "14001a", scenario="rhino"))
    match.apply(0, ("flip", pieces(match, "p1.identity")[0].id))
    cyclone = next(piece for piece in match.board.pieces if piece.code == "14006")
    match.board.place(cyclone, "p1.hand")
    free(match, "shuffle", deck="deck")
    match.apply(0, ("play", cyclone.id))
    match.apply(0, match.legal_moves()[0])
    assert not pieces(match, "p1.discard")
    match.apply(0, ("done",))
    assert cyclone in pieces(match, "p1.discard") and len(pieces(match, "p1.discard")) == 2


@pytest.mark.parametrize(
    ("code", "required", "modular"),
    [
        ("thanos", ["infinity_gauntlet"], ["black_order", "children_of_thanos"]),
        ("batroc", [], ["a.i.m._science", "batrocs_brigade"]),
    ],
)
def test_a_scenario_finds_its_sets_despite_misprints_and_namesakes(code, required, modular):
    plan = catalogue.scenario(real_pool("marvel-champions"), code, False)
    assert plan.sets == (required, modular, True)
