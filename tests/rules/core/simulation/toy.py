"""A stand-in for playing, in which each card's true worth is known."""

from random import Random

from rules.core.simulation.lab import Record, lab_of
from rules.core.simulation.local import play_here
from rules.core.simulation.tally import Tally

HAND, EARLY, DRAWN = 6, 12, 20


def use_toy_games(monkeypatch, game, worth):
    """Each copy that is drawn adds `worth(trial, key, place in the draw)` to an even chance."""

    def play(trial):
        dice = Random(trial.plan.dice(trial.opponent, trial.index).getrandbits(63))
        drawn = dice.sample(game.construction.opening(trial.deck, trial.pool).pile, DRAWN)
        chance = 0.5 + sum(worth(trial, key, place) for place, key in enumerate(drawn))
        return Record(
            result="win" if dice.random() < chance else "loss",
            turns=5,
            measures=[(0, 0)],
            drawn={*drawn},
            drawn_early={*drawn[:EARLY]},
            opening={*drawn[:HAND]},
            copies_drawn=drawn,
        )

    monkeypatch.setattr(type(lab_of(game)), "play", lambda lab, trial: play(trial))


def counted(game, plan, pool, workers=1):
    total = Tally()
    for part in play_here(game, plan, pool, workers):
        total.merge(part)
    return total
