"""The table on a small phone with a wide font, and the tools around it."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import (
    assert_fits_one_screen,
    call,
    changes,
    open_table,
    spoilt_labels,
)

LONG_EFFECT = """
game: hero-rush
cards:
  wordy:
    name: Orator
    text: "触发【场上】：此卡因号召进场时，若我方场上存在其他角色，\
则可以撤退敌方场上1张Lv3或以下的角色。若如此做，我方抽1张卡。"
    stats: {level: 1, power: 1000, range: 1, color: red}
  small: {name: Scout, stats: {level: 1, power: 2000, range: 1, color: red}}
position:
  p1.hand: [wordy]
  p1.deck: [small x5]
  p1.flank1: [small]
  p2.vanguard: [small]
"""

BY_HAND = """
game: marvel-champions
cards:
  riddle:
    kind: event
    name: Riddle
    text: "<b>Action</b>: Stun the tallest enemy, then deal 2 damage to whoever laughs."
    stats: {cost: 0}
    manual: true
position:
  p1.identity: [P0001a]
  p1.hand: [riddle]
  villain: [P0101]
"""


@pytest.fixture
def phone(new_page):
    page = new_page("phone")
    page.set_viewport_size({"width": 360, "height": 640})
    return page


def act(page, table, choice):
    url = "/".join(page.url.split("/")[:3]) + f"/api/v1/tables/{table['id']}/actions/"
    return call(
        page, "POST", url, {"action": "move", "move": choice["move"], "version": table["version"]}
    )


@pytest.mark.parametrize(
    ("game", "seats"), [("hero-rush", 2), ("marvel-champions", 2), ("supers", 3), ("realms", 2)]
)
def test_no_word_is_broken_and_no_number_hidden(phone, site, game, seats):
    table, rng = open_table(phone, site, game, ["owner"] * seats), Random(2)
    for _ in range(2):
        for _ in range(22):
            if prompt := table["view"]["prompt"]:
                weights = [1 if choice["ends"] else 4 for choice in prompt["choices"]]
                table = act(phone, table, rng.choices(prompt["choices"], weights)[0])
        phone.reload()
        assert spoilt_labels(phone) == []
        assert_fits_one_screen(phone)
    for defense in phone.locator(".zone--defenses .piece").all():
        assert defense.bounding_box()["width"] >= 44


def test_the_hint_covers_nothing_and_closes(phone, site):
    open_table(phone, site, "hero-rush", first=0)
    hint = phone.locator("#hint")
    phone.get_by_role("button", name="Hint").tap()
    expect(hint).to_be_visible()
    above, box, below = (phone.locator(p).bounding_box() for p in (".board", "#hint", ".prompt"))
    assert above["y"] + above["height"] <= box["y"] + 1 <= below["y"] - box["height"] + 2
    hint.get_by_role("button", name="Close").tap()
    expect(hint).to_be_hidden()
    phone.get_by_role("button", name="Hint").tap()
    changes(phone, hint.get_by_role("button", name="Play it").tap)
    expect(hint).to_be_hidden()


def test_a_long_effect_is_worded_once_and_a_refused_download_says_why(phone, site):
    table = open_table(phone, site, "hero-rush", scenario=LONG_EFFECT)
    phone.get_by_role("button", name="Table menu").tap()
    with phone.expect_download() as saved:
        phone.get_by_role("button", name="Save the position").tap()
    assert "Orator" in saved.value.path().read_text("utf-8")
    while not table["view"]["prompt"]["source"]:
        table = act(phone, table, table["view"]["prompt"]["choices"][0])
    phone.reload()
    assert phone.locator(".prompt").inner_text().count("Lv 3 or less") == 1
    assert phone.locator(".board").bounding_box()["height"] > 320
    phone.get_by_role("button", name="Table menu").tap()
    phone.get_by_role("button", name="Save the position").tap()
    expect(phone.locator(".toast")).to_contain_text("an ability is resolving")


def test_the_free_moves_that_a_card_needs_are_at_the_prompt(phone, site):
    table = open_table(phone, site, "marvel-champions", scenario=BY_HAND)
    act(phone, table, next(c for c in table["view"]["prompt"]["choices"] if c["move"][0] == "play"))
    phone.reload()
    expect(phone.locator(".answers .fitting")).to_have_text(["Give or remove a status", "Damage"])
    phone.locator(".answers").get_by_role("button", name="Damage").tap()
    expect(phone.locator("#free form[data-verb]")).to_have_count(1)
    changes(phone, phone.locator("#free").get_by_role("button", name="Damage").tap)


def test_a_watcher_follows_the_game_until_the_link_is_switched_off(page, phone, site):
    table = open_table(page, site, "hero-rush", first=0)
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("link", name="Let others watch").click()
    page.get_by_role("button", name="Make a watching link").click()
    assert_sound(page)
    phone.goto(page.get_by_label("Watching link").input_value())
    expect(phone.locator(".question")).to_contain_text("Watching")
    assert phone.locator(".hand [data-code], [data-move], [data-action]").count() == 0
    assert_sound(phone)
    changes(phone, lambda: act(page, table, table["view"]["prompt"]["choices"][-1]))
    page.get_by_role("button", name="Switch the link off").click()
    expect(phone.get_by_role("alert")).to_contain_text("nothing at this address")


def test_a_broken_scenario_is_one_line_on_the_page_that_opens_them(page, site):
    page.goto(f"{site}/hero-rush/tables/")
    file = {"name": "a.yaml", "mimeType": "text/plain", "buffer": b"game: hero-rush\nposition: [\n"}
    page.get_by_label("Scenario file").set_input_files(file)
    page.get_by_role("button", name="Open its position").click()
    expect(page.get_by_role("alert")).to_contain_text("indentation near line 3.")
    expect(page.get_by_label("Scenario file")).to_be_visible()
