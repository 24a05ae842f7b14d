import json
from pathlib import Path

import pytest

from rules.core.saving import sealed
from rules.core.wording import Refusal
from rules.hero_rush import GAME
from rules.hero_rush.table import TABLE
from tests.pools import practice_pool, real_pool
from tests.rules.hero_rush.engine.tables import Table
from tests.rules.hero_rush.soaking import soak


@pytest.fixture
def mid_effect():
    text = "起动【场上】：舍弃我方2张手牌。如此做后，我方抽3张卡。"
    position = "{p1.base: [trader], p1.hand: [lv1, lv2, lv3]}"
    return Table(position, {"trader": text}, ["activate trader", "choose lv1"])


def test_a_game_saved_in_the_middle_of_an_effect_goes_on(mid_effect):
    loaded = TABLE.load(mid_effect.pool, mid_effect.match.save())
    prompt = loaded.view(0).prompt
    assert (prompt.source, prompt.picked, prompt.cancellable) == (
        "trader",
        [mid_effect["lv1"]],
        True,
    )
    loaded.apply(0, ("choose", mid_effect["lv3"]))
    zones = loaded.position().zones
    assert [card.code for card in zones["p1.retreat"]] == ["lv1", "lv3"]
    assert len(zones["p1.hand"]) == 4


def test_an_effect_that_is_now_compiled_differently_is_left_to_the_player(mid_effect):
    loaded = TABLE.load(mid_effect.pool, sealed({**mid_effect.match.save(), "steps": "Other"}))
    assert ("end",) in loaded.legal_moves()
    assert "free moves" in loaded.log[0].text.en


@pytest.mark.parametrize(
    ("change", "message"), [({"format": 99}, "newer"), ({"zones": 3}, "damaged")]
)
def test_a_save_that_cannot_be_read_is_refused(mid_effect, change, message):
    with pytest.raises(Refusal, match=message):
        TABLE.load(mid_effect.pool, mid_effect.match.save() | change)


@pytest.mark.parametrize("load_pool", [practice_pool, real_pool])
def test_a_share_of_the_soak(load_pool):
    prompts = [soak(load_pool(GAME.slug), GAME, seed, in_depth=not seed) for seed in range(25)]
    assert min(prompts) > 20


def test_a_game_saved_in_format_1_still_opens(mid_effect):
    saved = json.loads(Path(__file__).with_name("saved-format-1.json").read_bytes())
    loaded = TABLE.load(mid_effect.pool, saved)
    assert loaded.view(0) == mid_effect.match.view(0)


def test_continuous_effects_that_undo_each_other_give_the_same_values_after_a_reload():
    texts = {
        "hare": "常驻【场上】：若敌方先锋区角色的R为1，则此卡获得战力+2000。",
        "hound": "常驻【场上】：若敌方场上存在战力3000或以上的角色，则此卡获得R+1。",
    }
    table = Table("{p1.base: [hare], p1.hand: [lv1 x3], p2.vanguard: [hound]}", texts)
    loaded = TABLE.load(table.pool, table.match.save())
    for match in (table.match, loaded):
        match.play(("end",))
    assert loaded.save() == table.match.save()
