"""What the conformance suite does not reach: designers' cards, free moves and conceding."""

from random import Random

import pytest

from rules.core.bots import coach_of
from rules.core.cards import Card, CardText, Pool
from rules.core.decks import Deck
from rules.core.match import IllegalMove
from rules.core.scenarios import Run, read_scenarios
from rules.core.views import REFEREE, SPECTATOR
from rules.core.wording import Refusal
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance
from tests.rules.core.effects.test_language import EXAMPLES

STATS = {"power": 3, "attack": 2, "defense": 2, "faction": "ember"}


@pytest.fixture(params=["supers", "realms"])
def game(request):
    return game_named(request.param)


def deal(game, seed):
    return conformance.deal(game, practice_pool(game.slug), practice_decks(game.slug), seed)


def with_examples(game):
    """A ready deck with two of every example in the language's manual."""
    texts = [(kind, text) for slug, kind, text in EXAMPLES if slug.lower() == game.slug]
    texts += [(kind.key, "Instant: Sing.") for kind in game.kinds]
    own = game.read(
        Card(f"X{n}", kind, {"en": CardText("X", text)}, STATS)
        for n, (kind, text) in enumerate(texts)
    )
    deck = practice_decks(game.slug)[0]
    for card in own:
        deck.sections[game.construction.section_for(card)][card.code] = 2
    return Pool([*practice_pool(game.slug), *own]), deck


def random_free_move(game, match, rng):
    move, view = rng.choice(game.table.free_moves), match.view(REFEREE)
    options = {
        "card": [card.id for zone in view.zones for card in zone.cards],
        "zone": [zone.key for zone in view.zones],
        "number": [-2, 1, 2, "many", None],
    }
    arguments = {
        a.key: rng.choice(options.get(a.type) or [term.key for term in a.choices])
        for a in move.arguments
    }
    return rng.randrange(match.seats), move.verb, arguments


def test_every_phrase_of_the_language_plays_saves_and_hides(game):
    pool, deck = with_examples(game)
    for seed in range(2):
        rng = Random(seed)
        for match in conformance.prompts(conformance.deal(game, pool, [deck], seed), seed):
            conformance.check_prompt(match)
            if rng.random() < 0.2:
                conformance.check_reload(game, pool, match, rng)
                conformance.check_secrecy(match, rng)
                assert coach_of(game).best(match)[1] in match.legal_moves()


def test_free_moves_and_conceding_at_any_prompt_keep_a_match_sound(game):
    for seed in range(6):
        rng, match = Random(seed), deal(game, seed)
        cards = conformance.physical_cards(match)
        while match.to_act is not None:
            before = conformance.frozen(match)
            try:
                match.free_move(*random_free_move(game, match, rng))
            except IllegalMove:
                assert conformance.frozen(match) == before
            if rng.random() < 0.01:
                match.concede(rng.randrange(match.seats))
            assert conformance.physical_cards(match) == cards
            if match.to_act is not None:
                match.play(rng.choice(match.legal_moves()))


def test_the_log_names_no_card_that_stayed_hidden(game):
    match = deal(game, 3)
    while match.turn < 2:
        match.play(match.legal_moves()[0])
    shown = {card.code for zone in match.view(SPECTATOR).zones for card in zone.cards}
    public = " ".join(line.seen_by(SPECTATOR).en for line in match.log)
    assert {code for code in match.state.codes if code in public} <= shown
    assert any(line.secret for line in match.log)


def test_a_redeal_forgets_the_old_arrangement(game):
    rng = Random(0)
    for seed in range(2):
        match = deal(game, seed)
        while (seat := match.to_act) is not None:
            other = match.redeal(seat, rng)
            assert other.redeal(seat, Random(1)).save() == match.redeal(seat, Random(1)).save()
            match.apply(seat, coach_of(game).best(match)[1])


def test_every_card_says_why_it_cannot_be_used(game):
    for match in conformance.prompts(deal(game, 4), 4):
        for zone in match.view(match.to_act).zones[::3]:
            for card in zone.cards[:2]:
                assert "{" not in "".join(match.why_not(match.to_act, ("card", card.id)))


def test_an_unfinished_deck_plays(game):
    whole = practice_decks(game.slug)[0]
    name, cards = next(iter(whole.sections.items()))
    champions = {key: part for key, part in whole.sections.items() if "champion" in key}
    for size in (0, 1, 8):
        deck = Deck(game=game.slug, sections={**champions, name: dict([*cards.items()][:size])})
        match = game.table.start(practice_pool(game.slug), [deck, deck], {}, 1)
        list(conformance.prompts(match, 1))
        assert match.outcome


def test_a_huge_deck_is_refused_before_it_is_dealt(game):
    deck = practice_decks(game.slug)[0]
    section = next(iter(deck.sections.values()))
    section[next(iter(section))] = 5000
    with pytest.raises(Refusal, match="at most"):
        game.table.start(practice_pool(game.slug), [deck, deck], {}, 1)


@pytest.mark.parametrize(
    "position",
    [
        "position: {p1.moat: [RL01-002]}",
        "position: {p3.hand: [RL01-002]}",
        "position: {p1.heroes: [RL01-001]}",
        "position: {p1.heroes: [{card: RL01-002, damage: lots}]}",
        "position: {p1.heroes: [{card: RL01-002, flying: true}]}",
        "position: {p1.hand: [{card: RL01-002, attached: [RL01-009]}]}",
        "position: {}\nphase: lunch",
        "position: {}\ncounters: {p1.life: -1}",
        "position: {}\ncounters: {luck: 1}",
    ],
)
def test_a_wrong_position_is_refused(position):
    (scenario,) = read_scenarios(f"game: realms\n{position}".encode())
    with pytest.raises(Refusal):
        Run(scenario, game_named("realms"), practice_pool("realms"))


def test_only_its_owner_is_reminded_of_a_trap_that_cannot_go_off_by_itself():
    cards = "cards: {odd: {kind: trap, text: 'When it rains, sing.'}}"
    (scenario,) = read_scenarios(f"game: realms\n{cards}\nposition: {{p1.traps: [odd]}}".encode())
    match = Run(scenario, game_named("realms"), practice_pool("realms")).match
    assert "should have gone off" in match.view(0).prompt.text.en
    assert "by-hand" in repr(match.view(0))
    assert "by-hand" not in repr(match.view(1))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Draw a card or gain 1 life.", ["Draws", "Gains life"]),
        ("Deal 1 damage to any target.", ["To a card", "To a player"]),
        ("Draw a card or draw 2 cards.", ["The first", "The second"]),
    ],
)
def test_two_options_are_labelled_by_what_tells_them_apart(text, labels):
    cards = f"cards: {{fork: {{kind: spell, text: {text}}}}}"
    position = "position: {p1.hand: [fork], p2.heroes: [RL01-002]}"
    (scenario,) = read_scenarios(f"game: realms\n{cards}\n{position}".encode())
    match = Run(scenario, game_named("realms"), practice_pool("realms")).match
    match.play(match.legal_moves()[0])
    assert [choice.label.en for choice in match.view(0).prompt.choices] == labels
