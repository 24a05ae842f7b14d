"""Games for the bots' tests to watch."""

from random import Random

from rules.core.bots import bots_for
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import Trial, lab_of
from rules.core.simulation.plan import Plan, Scenario
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance


def prompts(game, seed, mistakes=0.25):
    """A greedy game, with enough random moves to reach positions that greedy play avoids."""
    match = conformance.deal(game, practice_pool(game.slug), practice_decks(game.slug), seed)
    bots, rng = bots_for(game), Random(seed)
    while (seat := match.to_act) is not None:
        yield match
        bot = bots["random" if rng.random() < mistakes else "greedy"]
        match.apply(seat, bot.choose(match, seat, rng))


def results(game, games, **fields):
    pool, deck = practice_pool(game.slug), practice_decks(game.slug)[0]
    if game.table.cooperative:
        fields["scenarios"] = [Scenario("auto")]
    else:
        fields["opponents"] = [deck]
    plan = checked(game, Plan(game=game.slug, versions=[deck], **fields), pool)
    return [lab_of(game).play(Trial(game, pool, plan, 0, 0, index)) for index in range(games)]
