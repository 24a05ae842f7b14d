"""A few seconds of training, and the parts of it that could go wrong without a sign."""

from random import Random

import numpy as np
import pytest

from rules.core.bots.judge import Judge
from rules.core.decks import is_legal
from rules.core.learning import layers, network, selfplay, training
from rules.core.learning.dealing import Dealer
from rules.core.learning.gradients import Tape, gradients
from rules.core.learning.training import Trainer
from rules.core.learning.words import of_tree
from rules.games import all_games, game_named
from tests.pools import practice_decks, practice_pool


def trainer_of(slug, seed=1):
    return Trainer(game_named(slug), practice_pool(slug), practice_decks(slug)[:2], seed)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(training, "BATCH", 2)
    monkeypatch.setattr(training, "GROUP", 1)


def lessons_of(trainer, match):
    """The cards' words, and an untrained network's lessons from one game."""
    encoder, weights, words = trainer.encoder, trainer.optimizer.weights, trainer.card_words()
    rows = {key: row for row, key in enumerate(encoder.keys(trainer.dealer.pool))}
    layer, rng = Tape(weights).layer, np.random.default_rng(0)
    return words, selfplay.play([match], encoder, layer, layers.embed(layer, words), rows.get, rng)


@pytest.fixture(scope="module")
def one_game():
    trainer = trainer_of("hero-rush")
    return trainer, *lessons_of(trainer, trainer.dealer.deal(Random(0)))


def test_every_gradient_is_the_slope_of_the_loss(one_game):
    trainer, words, lessons = one_game
    rng = np.random.default_rng(1)
    weights = {
        name: values + rng.normal(0, 0.01, values.shape)
        for name, values in trainer.optimizer.weights.items()
    }
    positions, moves = (t._replace(numbers=t.numbers.astype(float)) for t in lessons[:2])
    lessons = lessons._replace(positions=positions, moves=moves).some(np.arange(0, 100, 3))
    found, _ = gradients(weights, words, lessons, curiosity=0.05)
    assert found.keys() == weights.keys()
    for name, gradient in found.items():
        nudge = 1e-7 * rng.normal(size=gradient.shape)
        above, below = (
            gradients(weights | {name: weights[name] + way * nudge}, words, lessons, 0.05)[1][
                "loss"
            ]
            for way in (1, -1)
        )
        assert (above - below) / 2 == pytest.approx((gradient * nudge).sum(), rel=1e-3, abs=1e-13)


def test_the_saved_network_agrees_with_the_one_in_training(one_game, tmp_path):
    trainer, words, lessons = one_game
    trainer.save_weights(tmp_path / "weights.npz")
    judge, layer = (
        Judge(trainer.encoder, tmp_path / "weights.npz"),
        Tape(trainer.optimizer.weights).layer,
    )
    first, embeddings = lessons.some(np.arange(1)), layers.embed(layer, words)
    trunk, value = layers.assess(layer, first.positions.inputs(embeddings))
    scores = layers.score(layer, trunk, first.moves.inputs(embeddings), first.counts)
    match = trainer.dealer.deal(Random(0))
    assert judge.chance(match, match.to_act) == pytest.approx(selfplay.sigmoid(value[0]), abs=0.01)
    ranked = [score for score, _ in judge.ranking(match)]
    assert ranked == pytest.approx(sorted(scores, reverse=True), abs=0.05)


@pytest.mark.parametrize("slug", all_games())
def test_a_seed_trains_the_same_weights_on_any_number_of_workers(slug, small_batches):
    untrained, one, two = (trainer_of(slug) for _ in range(3))
    assert len(list(one.train(4, workers=1))) == len(list(two.train(4, workers=2))) == 2
    for name, values in one.optimizer.average.items():
        assert np.isfinite(values).all() and (values == two.optimizer.average[name]).all()
    assert (one.optimizer.average["position"] != untrained.optimizer.average["position"]).any()


def test_a_head_start_puts_cards_in_play_and_ends_with_the_aid():
    trainer = trainer_of("marvel-champions")

    def cards_in_play(aid):
        matches = (trainer.dealer.deal(Random(seed)) for seed in range(5))
        begun = (trainer.encoder.with_head_start(match, aid, Random(0)) for match in matches)
        return sum(len(match.board.in_play()) for match in begun)

    unaided = sum(len(trainer.dealer.deal(Random(seed)).board.in_play()) for seed in range(5))
    assert cards_in_play(1) > cards_in_play(0) == unaided


def test_each_planned_turn_is_also_valued_where_its_plan_would_stop():
    trainer = trainer_of("marvel-champions")
    match = trainer.dealer.deal(Random(0))
    _, lessons = lessons_of(trainer, match)
    assert match.seats == 1 and (lessons.counts == 0).sum() >= match.round_number() - 1 > 0


def test_a_checkpoint_is_trained_on_from_where_it_stopped(small_batches, tmp_path):
    before, after = trainer_of("supers"), trainer_of("supers")
    list(before.train(2))
    before.save_checkpoint(tmp_path / "run.npz")
    after.resume(tmp_path / "run.npz")
    assert (after.optimizer.weights["judge"] == before.optimizer.weights["judge"]).all()
    assert len(list(after.train(4))) == 1 and after.games == 4


@pytest.mark.parametrize("slug", all_games())
def test_the_decks_of_a_run_vary_and_stay_legal(slug):
    game, pool, rng = game_named(slug), practice_pool(slug), Random(0)
    dealer = Dealer(game, pool, practice_decks(slug)[:1], seed=1)
    decks = [dealer.any_deck(rng) for _ in range(12)]
    assert all(is_legal(game.construction.problems(deck, pool)) for deck in decks)
    assert len({repr(deck.sections) for deck in decks}) > 4


def test_an_unfinished_deck_is_varied_too():
    deck, rng = practice_decks("hero-rush")[0], Random(0)
    del deck.sections["rush"]
    dealer = Dealer(game_named("hero-rush"), practice_pool("hero-rush"), [deck], seed=1)
    assert len({repr(dealer.any_deck(rng).sections) for _ in range(12)}) > 4


def test_words_keep_what_a_tree_does_and_drop_what_names_the_card():
    def retreat(side, text):
        place = {"is": "Place", "side": side, "zone": "battle"}
        return of_tree({"is": "Act", "verb": "retreat", "cards": place, "text": text})

    assert retreat("enemy", "one wording") == retreat("enemy", "another")
    assert "Act:retreat>Place:enemy:battle" in retreat("enemy", "").keys() - retreat("you", "")


def test_a_word_that_training_never_met_is_passed_over():
    assert network.word_counts({"old": 1, "new": 1}, {"other": 0, "old": 1}).tolist() == [0, 1]
