import statistics
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.core.simulation.checking import checked
from rules.core.simulation.counting import play_shard
from rules.core.simulation.lab import Trial, lab_of
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.report import report
from rules.core.simulation.tally import Tally, share
from rules.core.wording import Refusal
from rules.games import all_games, game_named
from tests.pools import practice_decks, practice_pool

GAME = "hero-rush"


def plan_of(*versions, game=GAME, **fields):
    fields = {"games": 40, "bot": "random", "opponent_bot": "random", **fields}
    return checked(
        game_named(game), Plan(game=game, versions=list(versions), **fields), practice_pool(game)
    )


def result_of(plan, tallies=None):
    pool, total = practice_pool(plan.game), Tally()
    for tally in tallies or play_here(game_named(plan.game), plan, pool, workers=1):
        total.merge(tally)
    return replace(report(game_named(plan.game), plan, pool, total), cpu_seconds=0)


@pytest.fixture
def deck():
    return practice_decks(GAME)[0]


def with_main(deck, main):
    return replace(deck, sections={**deck.sections, "main": main})


def test_a_seed_gives_one_result_however_it_is_sharded(deck):
    plan, pool = plan_of(deck, opponents=[practice_decks(GAME)[1]]), practice_pool(GAME)
    whole = result_of(plan)
    odd_shards = [
        play_shard(game_named(plan.game), plan, pool, Shard(0, *span))
        for span in ((33, 40), (0, 1), (1, 33))
    ]
    assert result_of(plan, odd_shards) == whole
    assert result_of(plan, play_here(game_named(plan.game), plan, pool, workers=2)) == whole
    assert result_of(replace(plan, seed=1)) != whole
    assert whole.wins + whole.losses + whole.draws == whole.games == 40
    assert [seating.games for seating in whole.seatings] == [20, 20]


def test_an_identical_deck_in_another_order_is_not_judged_different(deck):
    backwards = with_main(deck, dict(reversed(deck.sections["main"].items())))
    comparison = result_of(plan_of(deck, backwards)).comparison
    assert (comparison.verdict, comparison.change.value) == ("unclear", 0)


@pytest.mark.parametrize("has_opponent", [False, True])
def test_a_deck_that_can_hardly_summon_is_judged_worse(deck, has_opponent):
    dear = [card.code for card in practice_pool(GAME) if card.stats.get("level") == 6]
    bad = with_main(deck, {dear[0]: 50})
    opponents = [deck] * has_opponent
    assert result_of(plan_of(deck, bad, opponents=opponents)).comparison.verdict == "worse"
    assert result_of(plan_of(bad, deck, opponents=opponents)).comparison.verdict == "better"


@pytest.mark.parametrize("game", ["hero-rush", "realms"])
@pytest.mark.parametrize("seed", range(5))
def test_shared_cards_keep_their_places_in_both_versions(game, seed):
    deck, pool, rng = practice_decks(game)[0], practice_pool(game), Random(seed)
    main = Counter(deck.sections["main"])
    others = [c.code for c in pool if game_named(game).construction.section_for(c) == "main"]
    cuts = Counter(rng.sample([*main.elements()], 4))
    edited = main - cuts + Counter(rng.choices(others, k=4))
    plan = plan_of(deck, with_main(deck, dict(edited)), game=game)
    dealt = []
    for version in (0, 1):
        trial = Trial(game_named(game), pool, plan, version, 0, 0)
        zones = lab_of(trial.game).deal(trial, seed).position().zones
        piles = (cards for name, cards in sorted(zones.items()) if name.startswith("p1."))
        dealt.append([card.code for cards in piles for card in cards])
    assert sum(old != new for old, new in zip(*dealt, strict=True)) == (edited - main).total()


def test_a_comparison_lists_the_changes_and_has_findings_for_both_versions(deck):
    main = deck.sections["main"]
    cut, added = min(main), next(c.code for c in practice_pool(GAME) if c.code not in main)
    result = result_of(plan_of(deck, with_main(deck, {**main, cut: main[cut] - 1, added: 1})))
    assert [(change.card, change.by) for change in result.changes] == [(cut, -1), (added, 1)]
    assert added in {card.code for card in result.second.cards} - {c.code for c in result.cards}
    assert result.second.games == result.games == 40


def test_a_result_names_its_bots_and_both_sides_are_alike_unless_asked(deck):
    alike = result_of(plan_of(deck, opponents=[deck], games=2, bot="greedy", opponent_bot=""))
    asked = result_of(plan_of(deck, opponents=[deck], games=2, bot="greedy"))
    goldfish = result_of(plan_of(deck, games=2))
    assert [(each.bot, each.opponent_bot) for each in (alike, asked, goldfish)] == [
        ("greedy", "greedy"),
        ("greedy", "random"),
        ("random", None),
    ]


@pytest.mark.parametrize("games", [2, 5, 24])
def test_a_short_run_gives_a_possible_range_or_none(deck, games):
    result = result_of(plan_of(deck, practice_decks(GAME)[1], opponents=[deck], games=games))
    changes = [result.comparison.change, *(card.when_drawn_early for card in result.cards)]
    assert all(-1 <= each.low < each.high <= 1 for each in changes if each)
    means = [result.turns_to_win, *result.seatings[0].by_turn["rush_points"].values()]
    assert all(each.low >= 0 for each in means if each)


def test_a_run_plays_on_only_until_its_answer_is_clear(deck):
    dear = next(card.code for card in practice_pool(GAME) if card.stats.get("level") == 6)
    plan = plan_of(deck, with_main(deck, {dear: 50}), opponents=[deck], games=10, most_games=900)
    result = result_of(plan)
    assert (result.comparison.verdict, result.games in plan.looks()) == ("worse", True)
    assert 30 <= result.games < 60


def test_a_run_goes_on_from_any_shard_to_the_same_result(deck):
    plan, pool = plan_of(deck, deck, games=4, most_games=14), practice_pool(GAME)
    parts = [*play_here(game_named(GAME), plan, pool, 1)]
    for stop in (1, 3):
        begun = Tally()
        for part in parts[:stop]:
            begun.merge(part)
        rest = play_here(game_named(GAME), plan, pool, 1, begun)
        assert result_of(plan, [begun, *rest]) == result_of(plan, parts)


@pytest.mark.parametrize("game", all_games())
def test_every_game_has_a_lab(game):
    result = result_of(plan_of(practice_decks(game)[0], game=game, games=6))
    assert result.games == 6
    assert all(card.drawn.value >= card.used.value >= card.played.value for card in result.cards)
    assert any(card.played.value for card in result.cards)
    assert (result.win_rate is None) == all_games()[game].table.cooperative


def test_champions_hands_are_priced_by_the_other_cards():
    game, pool = "marvel-champions", practice_pool("marvel-champions")
    card = next(
        c for c in pool if c.stats.get("cost") == 2 and len(c.stats.get("resource", ())) == 1
    )
    result = result_of(plan_of(with_main(practice_decks(game)[0], {card.code: 40}), game=game))
    opening = {name: turns[1].value for name, turns in result.seatings[0].by_turn.items()}
    assert opening == {"resources": 6, "playable": 2, "spent": 4}


@pytest.mark.parametrize(
    ("main", "fields", "cause"),
    [({"XX99-001": 3}, {}, "XX99-001"), ({}, {}, "from 1 to"), (None, {"bot": "oracle"}, "oracle")],
)
def test_a_plan_that_cannot_be_played_is_refused(deck, main, fields, cause):
    with pytest.raises(Refusal, match=cause):
        plan_of(deck if main is None else with_main(deck, main), **fields)


def test_a_second_version_that_cannot_be_dealt_is_refused_like_a_first():
    boxes = {box.options["players"]: box for box in practice_decks("supers")}
    fields = {"game": "supers", "settings": {"mode": "champion"}}
    plan_of(boxes[2], boxes[4], **fields)
    with pytest.raises(Refusal, match="Champion"):
        plan_of(boxes[2], boxes[6], **fields)


@given(st.lists(st.integers(-50, 50), min_size=2))
def test_sums_give_the_mean_and_its_variance(values):
    tally = Tally()
    for value in values:
        tally.add("x", value)
    assert tally["x"].mean().value == pytest.approx(statistics.mean(values))
    assert tally["x"].variance_of_mean == pytest.approx(statistics.variance(values) / len(values))


def test_the_interval_of_a_share_holds_the_truth_95_times_in_100():
    rng = Random(1)
    intervals = [share(sum(rng.random() < 0.3 for _ in range(100)), 100) for _ in range(2000)]
    assert 0.92 < statistics.mean(i.low <= 0.3 <= i.high for i in intervals) < 0.97


def test_a_game_without_a_lab_says_so(monkeypatch):
    monkeypatch.setattr("rules.core.game.Game.has_part", lambda game, module: False)
    with pytest.raises(Refusal, match="cannot be simulated"):
        lab_of(all_games()["realms"])
