"""With a friend at the table, neither who is asked nor a card's id may give a hidden card away."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.core.scenarios import Run, read_scenarios
from rules.core.wording import Refusal
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance

SETTINGS = {"between_people": True}


def deal(slug, seed):
    pool, decks = practice_pool(slug), practice_decks(slug)
    return conformance.deal(game_named(slug), pool, decks, seed, SETTINGS)


def arranged(text):
    (scenario,) = read_scenarios(f"settings: {{between_people: true}}\n{text}".encode())
    return Run(scenario, game_named(scenario.game), practice_pool(scenario.game)).match


def make(match, verb):
    match.play(next(move for move in match.legal_moves() if move[0] == verb))


def cards_in(match, viewer, key):
    return next(zone.cards for zone in match.view(viewer).zones if zone.key == key)


@pytest.mark.parametrize("slug", ["supers", "hero-rush"])
def test_who_is_asked_after_a_pass_does_not_depend_on_hidden_cards(slug):
    rng, passes = Random(0), 0
    for match in conformance.prompts(deal(slug, 1), 1):
        for move in {("pass",), ("end",)}.intersection(match.legal_moves()):
            twins = [match.copy(), match.redeal(match.to_act, rng)]
            for twin in twins:
                twin.play(move)
            if any(("pass",) in twin.legal_moves() and twin.turn == match.turn for twin in twins):
                passes += 1
                assert twins[0].to_act == twins[1].to_act
    assert passes > 5


@pytest.mark.parametrize("slug", ["supers", "realms", "hero-rush"])
def test_a_game_between_people_ends_saves_and_hides(slug):
    game, rng, match = game_named(slug), Random(2), deal(slug, 2)
    cards = conformance.physical_cards(match)
    for _ in conformance.prompts(match, 2):
        if rng.random() < 0.1:
            conformance.check_reload(game, practice_pool(slug), match, rng)
            conformance.check_secrecy(match, rng)
            assert conformance.physical_cards(match) == cards


def test_the_ids_seen_while_picking_do_not_tell_the_next_players_champion():
    guesses = []
    for seed in range(12):
        duel = [deck for deck in practice_decks("supers") if deck.options["players"] == 2]
        game, pool = game_named("supers"), practice_pool("supers")
        match = conformance.deal(game, pool, duel, seed, SETTINGS)
        while match.legal_moves()[0][0] != "champion":
            match.play(match.legal_moves()[0])
        seen = {card.id: card.code for card in match.view(match.to_act).prompt.shown}
        make(match, "champion")
        second = match.to_act
        match.play(match.legal_moves()[1])
        (champion,) = cards_in(match, second, f"p{second + 1}.champion")
        guesses.append(seen[champion.id] == champion.code)
    assert sum(guesses) < 6


def test_a_trap_that_was_seen_going_to_hand_is_not_known_by_its_id_when_laid():
    guesses = []
    for seed in range(12):
        match = arranged(f"""game: realms
seed: {seed}
cards:
  BACK: {{kind: spell, text: Return a Trap from your Graveyard to your hand.}}
  SNARE: {{kind: trap, text: "When a Hero attacks, draw a card."}}
position:
  p1.hand: [BACK, RL01-002, RL01-002, RL01-002, RL01-002]
  p1.graveyard: [SNARE]""")
        (seen,) = cards_in(match, 1, "p1.graveyard")
        make(match, "cast")
        make(match, "lay")
        guesses.append(cards_in(match, 1, "p1.traps")[0].id == seen.id)
        assert cards_in(match, 0, "p1.traps")[0].code == "SNARE"
    assert sum(guesses) < 7


@pytest.mark.parametrize(("traps", "cancellable"), [("[]", True), ("[RL01-012]", False)])
def test_a_spell_cannot_be_taken_back_once_it_has_passed_a_hidden_trap(traps, cancellable):
    match = arranged(f"""game: realms
cards: {{ZAP: {{kind: spell, text: Destroy target Hero.}}}}
position: {{p1.hand: [ZAP], p2.heroes: [RL01-002, RL01-002], p2.traps: {traps}}}""")
    make(match, "cast")
    assert match.view(0).prompt.cancellable is cancellable


def test_a_player_is_asked_for_a_card_from_hand_even_without_one_that_fits():
    match = arranged("""game: supers
cards:
  WALL: {kind: enhance, text: "Trigger: Draw 0 cards. Put a Villain from your hand in defense."}
position: {p1.hand: [WALL], p1.defenses: [SS01-001], p2.defenses: [SS01-001]}""")
    make(match, "use")
    assert match.legal_moves() == [("done",)]


def at_the_champions(seed=1):
    match = deal("supers", seed)
    while match.legal_moves()[0][0] != "champion":
        match.play(match.legal_moves()[0])
    return match


def on_offer(match):
    return [card.code for card in match.view(match.to_act).prompt.shown]


def test_a_later_picker_cannot_tell_which_champion_was_taken():
    match, picked = at_the_champions(), {}
    roster = on_offer(match)
    for index in range(match.seats):
        assert on_offer(match) == roster
        picked[match.to_act] = roster[index]
        match.play(match.legal_moves()[index])
    for seat, code in picked.items():
        assert [card.code for card in cards_in(match, seat, f"p{seat + 1}.champion")] == [code]


def test_a_champion_that_is_picked_twice_leaves_until_none_can_be_spared():
    match = at_the_champions()
    roster = on_offer(match)
    for _ in range(match.seats):
        make(match, "champion")
    assert [card.code for card in cards_in(match, 0, "fallen")] == roster[:1]
    assert on_offer(match) == roster[1:]
    while match.legal_moves()[0][0] == "champion":
        make(match, "champion")
    held = {cards_in(match, seat, f"p{seat + 1}.champion")[0].code for seat in range(match.seats)}
    assert held == set(roster[-match.seats :])


@pytest.mark.parametrize("champions", [0, 2])
def test_a_box_without_a_champion_for_each_seat_is_refused(champions):
    box = practice_decks("supers")[0]
    few = dict(list(box.sections["champion"].items())[:champions])
    short = replace(box, sections=box.sections | {"champion": few})
    with pytest.raises(Refusal, match="3 players each need a different Champion"):
        game_named("supers").table.start(practice_pool("supers"), [short] * 3, SETTINGS, 1)
