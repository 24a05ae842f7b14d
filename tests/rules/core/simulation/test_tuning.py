from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from rules.core.cards import Pool, Reading
from rules.core.decks import is_legal
from rules.core.simulation.lab import MatchLab, lab_of
from rules.core.simulation.plan import Plan
from rules.core.simulation.tuning.limits import tuning_plan
from rules.core.simulation.tuning.outcome import outcome
from rules.core.simulation.tuning.swapping import Swapper
from rules.core.wording import Refusal, same
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules.core.simulation.toy import counted, use_toy_games

GAME = game_named("hero-rush")


def planned(game=GAME, deck=None, pool=None, games=600, bot="random", **asked):
    pool, deck = pool or practice_pool(game.slug), deck or practice_decks(game.slug)[0]
    plan = Plan(game=game.slug, versions=[deck], games=games, bot=bot)
    return tuning_plan(game, plan, pool, **{"swaps": 6, "cards": pool} | asked)


def tuned(plan, workers=1):
    game, pool = game_named(plan.game), practice_pool(plan.game)
    return outcome(game, plan, pool, counted(game, plan, pool, workers), has_stopped=True)


def test_it_finds_the_cards_that_truly_matter(monkeypatch):
    plan = planned(swaps=3)
    main = plan.versions[0].sections["main"]
    bad = next(code for code, copies in main.items() if copies == 3)
    good = next(code for code in plan.tuning.supply if code not in main)
    use_toy_games(monkeypatch, GAME, lambda trial, key, n: {good: 0.2, bad: -0.2}.get(key, 0))
    result = tuned(plan)
    assert (result.verdict, [(c.card, c.by) for c in result.changes]) == (
        "found",
        [(bad, -3), (good, 3)],
    )
    assert result.gain.low > 0.25
    assert result.games == 600


def test_it_says_so_where_no_card_is_better_and_checks_on_new_shuffles(monkeypatch):
    shuffles = {True: set(), False: set()}

    def worth(trial, key, place):
        if place == 0:
            shuffles[trial.appraised].add(trial.plan.dice(trial.opponent, trial.index).random())
        return 0

    use_toy_games(monkeypatch, GAME, worth)
    result = tuned(plan := planned(games=100))
    assert (result.verdict, result.deck, result.changes) == ("nothing", plan.versions[0], [])
    assert (result.gain.value, result.unproven.gain.value) == (0, 0)
    assert shuffles[True] and shuffles[False] and shuffles[True].isdisjoint(shuffles[False])


def test_a_seed_gives_one_deck_on_any_number_of_workers():
    plan = planned(games=50)
    assert tuned(plan) == tuned(plan, workers=2)


@pytest.mark.parametrize("slug", ["hero-rush", "realms"])
def test_any_deck_that_it_builds_is_legal_and_within_what_was_asked(slug):
    game, pool, rng = game_named(slug), practice_pool(slug), Random(1)
    swapped = 0
    for deck in practice_decks(slug)[:2] * 4:
        before = Counter(deck.sections["main"])
        owned = {card.code: rng.randrange(5) for card in pool}
        keep, swaps = rng.sample(sorted(before), 5), rng.randint(1, 20)
        plan = planned(game, deck, swaps=swaps, owned=owned, keep=keep)
        worths = {card.code: rng.randrange(100) for card in pool}
        built = Swapper(game, plan.versions[0], plan.tuning, pool).best(worths, 0)
        after = Counter(built.sections["main"])
        assert is_legal(game.construction.problems(built, pool))
        assert (after - before).total() == (before - after).total() <= swaps
        assert all(after[code] >= before[code] for code in keep)
        assert all(after[code] <= owned[code] for code in after - before)
        swapped += after != before
    assert swapped == 8


def test_realms_is_tuned_too():
    game = game_named("realms")
    assert isinstance(lab_of(game), MatchLab)
    result = tuned(planned(game, games=40))
    assert is_legal(game.construction.problems(result.unproven.deck, practice_pool("realms")))


def test_a_card_that_is_not_automated_is_neither_cut_nor_added():
    usual = planned()
    main = usual.versions[0].sections["main"]
    held, other = min(main), next(code for code in usual.tuning.supply if code not in main)
    manual = Reading(manual=same("unread"))
    cards = (
        replace(c, reading=manual) if c.code in (held, other) else c
        for c in practice_pool(GAME.slug)
    )
    tuning = planned(pool=Pool(cards)).tuning
    assert (held in tuning.locked, other in tuning.supply) == (True, False)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"games": 40_001}, "to 40000 games"),
        ({"games": 3}, "from 36 to"),
        ({"games": 201, "bot": "master"}, "to 200 games"),
        ({"swaps": 21}, "1 to 20 swaps"),
        ({"cards": []}, "None of those cards"),
        ({"game": game_named("supers")}, "every seat"),
        ({"game": game_named("marvel-champions")}, "Choose a scenario"),
    ],
)
def test_what_cannot_be_done_is_refused(asked, cause):
    with pytest.raises(Refusal, match=cause):
        planned(**asked)


def test_the_deck_must_be_legal_and_have_something_to_swap():
    deck = practice_decks(GAME.slug)[0]
    main = deck.sections["main"]
    with pytest.raises(Refusal, match=r"Only a legal deck.*add 47"):
        planned(deck=replace(deck, sections={"main": {min(main): 3}}))
    with pytest.raises(Refusal, match="Every card is kept"):
        planned(keep=main)
