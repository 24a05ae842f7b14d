from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.core.bots.judge import Judge
from rules.games import game_named
from tests.pools import ROOT, practice_decks, practice_pool
from tests.rules import conformance

pytestmark = pytest.mark.django_db

DECK = ROOT / "fixtures/realms/decks/practice-ember.json"


def train(*options, game="realms"):
    output = StringIO()
    call_command("train", game, str(DECK), "--workers=1", *map(str, options), stdout=output)
    return output.getvalue()


def test_it_writes_weights_that_play_and_resumes_its_checkpoint(tmp_path):
    files = ("--out", tmp_path / "weights.npz", "--checkpoint", tmp_path / "run")
    assert train(*files, "--games=2").startswith("2 games")
    assert train(*files, "--games=2") == ""
    game = game_named("realms")
    judge = Judge(game.part("bots", "ENCODER"), tmp_path / "weights.npz")
    match = conformance.deal(game, practice_pool("realms"), practice_decks("realms"), seed=0)
    assert judge.ranking(match)[0][1].move in match.legal_moves()
    assert 0 < judge.chance(match, 0) < 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--without-set=XX"], "There is no set XX"),
        (["--without-set=RL01"], "practice-ember.json"),
        (["--from=cards"], "no published cards"),
        ([f"--checkpoint={DECK}"], "not a checkpoint"),
    ],
)
def test_a_mistake_is_one_line_and_keeps_the_old_weights(tmp_path, options, message):
    (weights := tmp_path / "weights.npz").write_text("old")
    with pytest.raises(CommandError, match=message):
        train("--out", weights, *options)
    assert weights.read_text() == "old"
