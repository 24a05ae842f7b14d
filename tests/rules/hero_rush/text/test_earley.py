"""The look-ahead stands in for a part of lark that is not public, so it must stay harmless."""

from pathlib import Path

import pytest

from rules.core.parsing import earley
from rules.core.parsing.errors import Stopped
from rules.hero_rush.text import parser

GRAMMAR = Path(parser.__file__).with_name("grammar.lark")
SENTENCES = [
    "若此卡处于后卫区，则可以裁剪敌方战区1张Lv2或以下，受伤的紫色角色",
    "此卡和敌方先锋区角色本回合均获得R+X、战力+X000，X为我方手牌数",
    "把我方虚空区或撤退区最多2张名称不同的角色移回卡组底",
    "撤退敌方角色的",
]


def outcome(sentence):
    try:
        return sorted(map(repr, parser.parses(parser.split_words(sentence), "sentence")))
    except Stopped as stop:
        return stop.at


def test_looking_ahead_finds_the_same_parses_as_lark_alone(monkeypatch):
    quick = [outcome(sentence) for sentence in SENTENCES]
    plain = earley.Earley(GRAMMAR, ["sentence"])
    inner = plain._lark.parser.parser
    inner.predictions = type(inner)(
        inner.lexer_conf, inner.parser_conf, inner.term_matcher
    ).predictions
    monkeypatch.setattr(parser, "_earley", lambda: plain)
    assert [outcome(sentence) for sentence in SENTENCES] == quick
    assert all(quick)


def test_lark_still_asks_the_look_ahead(monkeypatch):
    monkeypatch.setattr(earley._Predictions, "__getitem__", lambda self, symbol: [])
    with pytest.raises(Stopped):
        earley.Earley(GRAMMAR, ["sentence"]).parses(parser.split_words("撤退此卡"), "sentence")
