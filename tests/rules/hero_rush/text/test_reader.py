"""What is stored with a card: its program, English, tags, notices, and whom it picks."""

from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from rules.core.cards import Card, CardText
from rules.core.wording import EN, ZH
from rules.hero_rush import GAME
from rules.hero_rush.text import tree as t
from tests.pools import practice_pool

DRAWS = "触发【基地】：此卡因号召放置进场时，我方抽3张卡。"
WEAKENS = "起动【后卫】：敌方基地1张特征含有【动物】的卡牌本回合获得战力-1500。"
FAITHFUL = (
    "ACTI【BACK】:1 of your opponent's cards with 【Animal】 in their features in BASE "
    "gets Power-1500 this turn."
)


def read(chinese, english=None):
    texts = {ZH: CardText("「试」试", chinese)}
    if english:
        texts[EN] = CardText("「Test」Test", english)
    (card,) = GAME.read([Card("T-1", "character", texts)])
    return card


def test_a_reading():
    reading = read(f"拦截\n{DRAWS}").reading
    english = "Trigger [Base]: When this card enters the field by a Summon, draw 3 cards."
    assert reading.literal == f"Intercept\n{english}"
    assert reading.tags == {
        "keyword": ("intercept",),
        "does": ("draw",),
        "when": ("enters", "summoned"),
    }
    (ability,) = t.load(reading.program).abilities
    assert (ability.text, ability.english, ability.body) == (DRAWS, english, t.Draw("you", 3))


def test_one_unread_line_makes_the_whole_text_manual():
    reading = read(f"拦截\n{DRAWS}\n常驻【战区】：此卡获得飞行。").reading
    assert "此卡获得▶飞行。" in reading.manual.en
    assert "此卡获得▶飞行。" in reading.manual.zh
    assert t.load(reading.program) == t.Program(("intercept",))


def test_text_in_english_alone_is_manual():
    card = Card("T-1", "character", {EN: CardText("Test", "Draw a card.")})
    assert GAME.reader.read(card).manual


def test_a_faithful_translation_gets_no_notice():
    assert read(WEAKENS, FAITHFUL).reading.notices == ()


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("-1500", "+1500", "has “+1500” where the Chinese has “-1500”"),
        ("in BASE", "on WING", "has “Flank” where the Chinese has “Base”"),
        ("your opponent's", "your", "leaves out “enemy”"),
        (" this turn", "", "leaves out “this turn”"),
        ("features", "names", "has the name 【Animal】 where the Chinese has the trait 【Animal】"),
        ("cards", "characters", "has “character” where the Chinese has “card”"),
        ("【BACK】", "【BACK/ONCE PER TURN】", "has “1 a turn”, and the Chinese does not"),
        (
            "turn.",
            "turn.\nAUTO【BASE】:It gets R+1.",
            "2 in the official English, 1 in the Chinese",
        ),
    ],
)
def test_a_translation_that_plays_differently_gets_a_notice(right, wrong, said):
    (notice,) = read(WEAKENS, FAITHFUL.replace(right, wrong)).reading.notices
    assert said in notice.en


def test_a_card_picks_what_its_text_describes():
    pool = practice_pool("hero-rush")
    picks = GAME.reader.picks(read("起动【战区】：撤退1张Lv6，除名称含有【烬心】以外的红色角色。"))
    assert [card.code for card in pool if picks(card)] == ["LB01-002"]
    picks = GAME.reader.picks(read("起动【战区】：撤退1张不拥有效果，Lv4的角色。"))
    assert [card.code for card in pool if picks(card)] == ["LB01-022"]
    assert GAME.reader.picks(read("起动【战区】：撤退敌方1张角色。")) is None


def constructs(node_type, values_of):
    """A kind of node, and each of its verbs, states and the like."""
    yield node_type.__name__
    for field, hint in get_type_hints(node_type).items():
        if field in ("verb", "what", "kind", "state", "moment") and get_origin(hint) is Literal:
            yield from (f"{node_type.__name__}.{value}" for value in values_of(field, hint))


def test_the_practice_cards_all_play_and_use_every_construct():
    pool = practice_pool("hero-rush")
    assert [card.code for card in pool if card.reading.manual] == []
    nodes = {node for card in pool for node in t.walk(t.load(card.reading.program))}
    used = {
        c for n in nodes for c in constructs(type(n), lambda field, _, n=n: [getattr(n, field)])
    }
    kinds = t.Node.__subclasses__()
    assert {c for kind in kinds for c in constructs(kind, lambda _, hint: get_args(hint))} == used
    printed = {word for node in nodes if isinstance(node, t.Program) for word in node.keywords}
    granted = {node.keyword for node in nodes if isinstance(node, t.Gain)}
    assert printed | granted == set(get_args(t.Keyword))


def test_the_tags_that_cards_get_are_the_tags_that_search_offers():
    pool = practice_pool("hero-rush")
    for tag in GAME.tags:
        given = {value for card in pool for value in card.reading.tags.get(tag.key, ())}
        assert given <= {term.key for term in tag.values}
        assert len(given) > len(tag.values) * 0.8
