"""Saves of format 1, whose agenda had one record for every task, open and play on."""

import json
from pathlib import Path

import pytest

from rules.core.saving import sealed
from rules.marvel_champions.table import TABLE
from tests.pools import practice_pool
from tests.rules.champions_tables import go_on, pieces, start

POOL = practice_pool("marvel-champions")
# Version 0.1.0 wrote each of these, with a move and what that version made of the move.
CASES = json.loads(Path(__file__).with_name("saved-format-1.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["saved"]["agenda"][-1]["op"])
def test_a_move_leads_where_it_led_and_the_game_goes_on_to_its_end(case):
    match = TABLE.load(POOL, case["saved"])
    match.apply(match.to_act, tuple(case["move"]))
    after = match.save()
    assert {key: after[key] for key in case["then"]} == case["then"]
    assert go_on(TABLE.load(POOL, after), until=lambda match: False).outcome


def test_forced_abilities_that_wait_to_be_put_in_order():
    match = go_on(start(POOL, "P0001a"))
    hero, villain = (pieces(match, zone)[0].id for zone in ("p1.identity", "villain"))
    draw = {"timing": "response", "forced": True, "effects": [{"op": "draw", "amount": {"n": 1}}]}
    uses = [{"op": "use", "seat": 0, "card": card, "ability": draw} for card in (hero, villain)]
    agenda = [{"op": "turn", "seat": 0}, {"op": "put_in_order", "seat": 0, "tasks": uses}]
    loaded = TABLE.load(POOL, sealed(match.save() | {"format": 1, "agenda": agenda}))
    assert loaded.legal_moves() == [("choose", hero, "1"), ("choose", villain, "1")]
    loaded = TABLE.load(POOL, loaded.save())
    loaded.apply(0, ("choose", villain, "1"))
    assert len(pieces(loaded, "p1.hand")) == len(pieces(match, "p1.hand")) + 2
