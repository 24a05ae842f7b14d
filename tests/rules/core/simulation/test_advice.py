import pytest
from msgspec.structs import replace

from rules.core.bots.players import RandomBot
from rules.core.cards import Card, CardText, Pool
from rules.core.simulation.checking import checked
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import report
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules.core.simulation.toy import EARLY, HAND, counted, use_toy_games

GAME = game_named("hero-rush")


def result_of(deck, pool, **fields):
    plan = checked(GAME, Plan(game=GAME.slug, versions=[deck], bot="random", **fields), pool)
    return report(GAME, plan, pool, counted(GAME, plan, pool))


def marked(effects):
    return {each.code: each.verdict for each in effects if each.verdict != "unclear"}


@pytest.fixture
def deck():
    return practice_decks(GAME.slug)[0]


@pytest.fixture
def playsets(deck):
    return [code for code, copies in deck.sections["main"].items() if copies == 3]


def test_opening_hands_are_ranked_apart_for_going_first_and_second(monkeypatch, deck, playsets):
    quick, slow = playsets[:2]
    worths = {(0, quick): 0.3, (1, quick): -0.3, (1, slow): 0.3}
    use_toy_games(
        monkeypatch, GAME, lambda trial, key, n: worths.get((trial.first, key), 0) * (n < HAND)
    )
    result = result_of(deck, practice_pool(GAME.slug), opponents=[deck], games=1200)
    first, second = (hand.cards for hand in result.opening_hands)
    assert (first[0].code, first[0].verdict) == (quick, "helps")
    assert (second[0].code, second[-1].code, second[-1].verdict) == (slow, quick, "hurts")


def test_each_match_up_has_its_own_cards_and_luck_marks_none(monkeypatch, deck, playsets):
    use_toy_games(
        monkeypatch,
        GAME,
        lambda trial, key, n: 0.25 * (n < EARLY and (trial.opponent, key) == (1, playsets[0])),
    )
    result = result_of(deck, practice_pool(GAME.slug), opponents=[deck, deck], games=500)
    assert [marked(each.cards) for each in result.key_cards] == [{}, {playsets[0]: "helps"}]
    values = [effect.change.value for effect in result.key_cards[1].cards]
    assert values == sorted(values, reverse=True)


@pytest.fixture
def courier(deck):
    """A deck with a card that is too dear to summon, and works from the hand."""
    text = "起动【手牌】：舍弃此卡。如此做后，我方抽1张卡。"
    stats = {"level": 99, "power": 500, "range": 1, "color": "red"}
    cards = GAME.read([Card("OWN-001", "character", {"zh-hans": CardText("信使", text)}, stats)])
    pool = Pool([*practice_pool(GAME.slug), *cards])
    assert not pool["OWN-001"].reading.manual
    main = deck.sections["main"] | {"OWN-001": 12}
    return replace(deck, sections=deck.sections | {"main": main}), pool


def play_with(monkeypatch, likes_abilities):
    def choose(bot, match, seat, rng):
        moves = match.legal_moves()
        liked = [move for move in moves if (move[0] == "activate") == likes_abilities]
        return rng.choice(liked or moves)

    monkeypatch.setattr(RandomBot, "choose", choose)


def test_a_card_that_works_from_the_hand_is_used_though_never_summoned(monkeypatch, courier):
    play_with(monkeypatch, likes_abilities=True)
    result = result_of(*courier, games=20)
    card = next(card for card in result.cards if card.code == "OWN-001")
    assert (card.played.value, card.used.value > 0.9) == (0, True)
    assert "OWN-001" not in [each.code for each in result.seldom_used]


def test_an_ability_that_the_bot_passes_over_is_named(monkeypatch, courier):
    play_with(monkeypatch, likes_abilities=False)
    named = {each.code: each for each in result_of(*courier, games=20).seldom_used}
    assert (named["OWN-001"].did, named["OWN-001"].could > 15) == (0, True)
