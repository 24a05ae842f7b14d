"""Saves of format 1, whose engine had no occurrences, open and play on."""

import json
from pathlib import Path

import pytest

from rules.marvel_champions.table import TABLE
from tests.pools import practice_pool
from tests.rules.champions_tables import go_on

POOL = practice_pool("marvel-champions")
# Version 0.1.0 wrote each of these, with a move and what that version made of the move.
CASES = json.loads(Path(__file__).with_name("saved-format-1.json").read_bytes())
RESUMED = [c for c in CASES if c["saved"]["agenda"][-1]["op"] in ("browse", "renew_hand", "brace")]


def stopped_at(op):
    saved = next(case["saved"] for case in CASES if case["saved"]["agenda"][-1]["op"] == op)
    return saved, TABLE.load(POOL, saved)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["saved"]["agenda"][-1]["op"])
def test_the_position_is_kept_and_the_game_goes_on_to_its_end(case):
    match = TABLE.load(POOL, case["saved"])
    kept = [(piece.code, piece.damage, piece.threat) for piece in match.board.pieces]
    old = case["saved"]["pieces"]
    assert kept == [(each["code"], each.get("damage", 0), each.get("threat", 0)) for each in old]
    assert go_on(TABLE.load(POOL, match.save()), until=lambda match: False).outcome


@pytest.mark.parametrize("case", RESUMED, ids=lambda case: case["saved"]["agenda"][-1]["op"])
def test_the_move_that_was_open_still_is(case):
    assert tuple(case["move"]) in TABLE.load(POOL, case["saved"]).legal_moves()


def test_an_unfinished_payment_is_taken_back():
    saved, match = stopped_at("pay")
    assert match.save()["zones"] == saved["zones"]
    assert ("play", saved["agenda"][-1]["card"]) in match.legal_moves()


def test_a_basic_power_without_its_target_is_taken_back():
    saved, match = stopped_at("run")
    power = saved["agenda"][-2]
    assert (power["words"][0], power["card"]) in match.legal_moves()


def test_an_ability_that_was_on_offer_is_handed_to_the_player():
    _, match = stopped_at("offer")
    assert match.view(match.to_act).prompt.text.en.startswith("By hand")
