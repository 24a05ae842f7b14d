import re
from random import Random

import pytest

from rules.core.cards import Card, CardText
from rules.core.effects import tree
from rules.core.effects.definitions import program_of
from rules.games import game_named
from tests.pools import ROOT, practice_pool

MANUAL_PAGE = (ROOT / "docs" / "effect-language.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| (Supers|Realms) (\w+) \| `([^`]+)`", MANUAL_PAGE, re.MULTILINE)


def read(text, kind="spell", game="realms", traits=(), **stats):
    card = Card("X", kind, {"en": CardText("X", text, traits)}, stats)
    return game_named(game).read([card])[0]


def steps(text, *where, **stats):
    card = read(text, *where, **stats)
    assert card.reading.manual is None
    return [step for ability in program_of(card).abilities for step in ability.steps]


@pytest.mark.parametrize(("game", "kind", "text"), EXAMPLES)
def test_each_example_in_the_manual_plays(game, kind, text):
    reading = read(text, kind, game.lower()).reading
    assert reading.manual is None
    assert reading.program


@pytest.mark.parametrize("slug", ["supers", "realms"])
def test_the_practice_set_is_whole(slug):
    game, pool = game_named(slug), practice_pool(slug)
    assert len(pool.cards) >= 60
    assert {card.kind for card in pool} == {kind.key for kind in game.kinds}
    for card in pool:
        assert card.reading.manual is None
        english, chinese = card.texts["en"].text, card.texts["zh-hans"].text
        assert english.count("\n") == chinese.count("\n")
        assert re.findall(r"[+-]\d", english) == re.findall(r"[+-]\d", chinese)
    for tag in game.tags:
        used = {value for card in pool for value in card.reading.tags.get(tag.key, ())}
        assert used <= {term.key for term in tag.values}


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("Draw 2 cards.", "DRAW TWO CARDS!"),
        ("Draw 1 card.", "  you draw a card"),
        ("Draw 2 cards.", "<b>Draw</b> ２ cards。"),
        ("Draw a card. Gain 2 life.", "Draw a card;\r\ngain two health"),
        ("Target Hero gets +2 attack and -1 defense.", "target hero gains +2 ATK, −1 DEF"),
        ("Target Hero gets +2 attack and +1 defense.", "Give a Hero +2/+1"),
        ("Destroy target enemy Hero.", "Kill one of your opponent’s Heroes"),
        ("Destroy target enemy Hero.", "Destroy a Hero an opponent controls"),
        ("Destroy each Hero.", "Destroy all of the Heroes"),
        ("Deal 2 damage to target Hero.", "Any Hero takes 2 damage"),
        ("Gain 2 life.", "Restore 2 health"),
        ("Destroy all Traps.", "Send all Traps on the field to the Graveyard"),
        ("Destroy one of your Heroes.", "Sacrifice a Hero"),
        ("Heroes get +2 attack and +1 defense.", "All Heroes have Attack +2, Defense +1"),
        ("Heroes get +2 attack.", "Heroes +2 attack"),
        (
            "A Hero gets -2 attack this turn.",
            "Reduce the attack of a Hero by 2 until the End Phase",
        ),
        ("Draw a card. You may gain 1 life.", "Draw a card, then you may gain 1 life"),
        ("Draw a card for each Trap.", "Draw cards equal to the number of Traps"),
        ("Revive a Hero.", "Return a Hero card from your Graveyard to play"),
        ("Mill 2 cards.", "Discard the top two cards of your Library"),
        ("Target Hero gets -2 attack.", "Target Hero loses 2 attack"),
        ("Target Hero's attack becomes 0.", "Set target Hero's attack to zero"),
        ("Target Hero gets +1 attack this turn.", "Until end of turn, a Hero gets +1 attack"),
        ("If you control a Hero, draw a card.", "Draw a card if you control at least 1 Hero"),
    ],
)
def test_wordings_that_mean_the_same(plain, typed):
    assert steps(typed) == steps(plain)


@pytest.mark.parametrize(
    "typed",
    [
        "defense - trigger - draw a card",
        "[Defense] [Trigger] Draw one card",
        "Defence Skill (Trigger): Draw 1 card",
        "Defense: Draw a card",
    ],
)
def test_headings_that_mean_the_same(typed):
    plain = read("Defense Trigger: Draw a card.", "super", "supers")
    assert read(typed, "super", "supers").reading == plain.reading


@pytest.mark.parametrize("typed", ["Pay 2 Ember: ", "{Ember}{Ember}: ", "Ability - 2 Ember Mana: "])
def test_prices_that_mean_the_same(typed):
    (ability,) = program_of(read(f"{typed}Draw a card.", "hero")).abilities
    assert (ability.mode, ability.price) == ("activated", ("ember", "ember"))


def test_a_verb_without_a_subject_follows_its_ending():
    same = steps("Each opponent discards a card and draws a card.")
    assert [step.who for step in same] == ["opponents", "opponents"]
    order = steps("Each opponent discards a card, then draw a card.")
    assert [step.who for step in order] == ["opponents", "you"]
    hurt = steps("Your opponent takes 2 damage and discards a card.")
    assert [step.who for step in hurt] == ["opponent", "that"]
    both = steps("Draw a card, then each opponent draws a card, then draw a card.")
    assert [step.who for step in both] == ["you", "opponents", "you"]


def test_a_comma_tells_an_attack_on_you_from_any_attack():
    texts = ("When a Hero attacks you, draw a card.", "When a Hero attacks, you draw a card.")
    events = [program_of(read(text, "trap")).abilities[0].event.name for text in texts]
    assert events == ["player-attacked", "attacks"]


def test_a_name_must_be_the_cards_own_or_quoted():
    assert read("Destroy target flying Hero.").reading.manual
    assert steps('Destroy target "Flying" Hero.')[0].cards.labels == ("flying",)
    assert steps("Destroy all Iron Tide Heroes.", faction="Iron Tide")[0].cards.labels == (
        "iron-tide",
    )
    assert steps("Destroy all Beast Heroes.", traits=("Beast",))[0].cards.labels == ("beast",)


@pytest.mark.parametrize(
    ("text", "where", "reason"),
    [
        ("Draw a card. Then roll a die.", (), "▶roll a die”: this word is not known"),
        ("Draw a card (unless it rains).", (), "unless it rains"),
        ("Draw", (), "not finished"),
        ("Draw 1.5 cards.", (), "Draw 1▶.5"),
        ("Draw X cards.", (), "X cards"),
        ("Draw 9999999 cards.", (), "9999999"),
        ("Draw a card or gain 2 life or lose 1 life.", (), "or lose"),
        ("Draw a card. " * 21, (), "20 sentences"),
        ("Draw a card and " * 30, (), "too long"),
        ("Destroy it.", (), "which card"),
        ("That player draws a card.", (), "which card or player"),
        ("Destroy the attacking Hero.", (), "when it works"),
        ("Target Hero gets +1 power.", (), "no “power"),
        ("Cancel the attack.", (), "when it works"),
        ("Destroy a Hero in your opponent's hand.", (), "hidden"),
        ("Flying", ("hero",), "Flying"),
        ("Draw a card.", ("artifact",), "always works"),
        ("Draw a card.", ("trap",), "when it works"),
        ("Draw a card.", ("super", "supers"), "when it works"),
        ("Trigger: Gain 2 life.", ("enhance", "supers"), "no “life”"),
        ("Offensive: Draw a card.", ("enhance", "supers"), "when it works"),
    ],
)
def test_text_outside_the_language_is_manual_as_a_whole(text, where, reason):
    card = read(text, *where)
    assert reason in card.reading.manual.en
    assert card.reading.manual.zh
    assert program_of(card) == tree.Program()


def test_a_card_with_only_chinese_text_is_manual():
    card = Card("X", "spell", {"zh-hans": CardText("某", "抽一张牌。")})
    assert "English" in game_named("realms").reader.read(card).manual.en


def test_a_manual_card_keeps_its_copy_limit():
    assert program_of(read("Juggle. Limit 1 per deck.")).copy_limit == 1


def test_text_singles_out_a_faction():
    pool = practice_pool("realms")
    picks = game_named("realms").reader.picks(pool["RL01-042"])
    assert picks(pool["RL01-035"])
    assert not picks(pool["RL01-002"])


def test_scrambled_text_never_fails():
    rng = Random(1)
    for game, kind, text in EXAMPLES * 4:
        words = text.split()
        words.insert(rng.randrange(len(words)), rng.choice(rng.choice(EXAMPLES)[2].split()))
        del words[rng.randrange(len(words))]
        reading = read(" ".join(words), kind, game.lower()).reading
        assert reading.manual or reading.program
