import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import assert_fits_one_screen, changes, open_table, play, state

GAME = "marvel-champions"


def cards_in(page, zone):
    seat, _, name = zone.rpartition(".")
    wanted = (name, int(seat[1]) - 1 if seat else None)
    zones = state(page)["view"]["zones"]
    return next(z.get("cards", []) for z in zones if (z["name"], z["seat"]) == wanted)


def press(page, label):
    changes(page, page.locator(".answers").get_by_role("button", name=label).click)


def go_on_until(page, done):
    """Give each prompt the answer that moves on, or else its first."""
    while not done(view := state(page)["view"]):
        choices = view["prompt"]["choices"]
        play(page, next((c for c in choices if c.get("ends")), choices[0])["move"])


def counter(page, name):
    return page.locator(f".counter--{name} b").first


def test_hawkeye_plays_a_round_against_crossbones(sized_page, real_site):
    page = sized_page
    seats = [{"kind": "owner", "deck": "ready-starter-hawkeye"}]
    open_table(page, real_site, GAME, seats, {"scenario": "crossbones"})
    press(page, "Keep these")
    expect(counter(page, "villain_health")).to_have_text("12")

    hawkeye = cards_in(page, "p1.identity")[0]["id"]
    if not any(card["code"] == "04002" for card in cards_in(page, "p1.hand")):
        play(page, ["use", hawkeye])  # fetches the bow, for one resource
        play(page, state(page)["view"]["prompt"]["choices"][0]["move"])
    bow = next(card["id"] for card in cards_in(page, "p1.hand") if card["code"] == "04002")
    play(page, ["play", bow])
    play(page, ["flip", hawkeye])
    play(page, ["attack", hawkeye])
    expect(counter(page, "villain_health")).to_have_text("9")

    go_on_until(page, lambda view: view["phase"] == "villain")
    expect(page.locator(".question")).to_contain_text("Crossbones attacks you")
    expect(page.locator(".source")).to_contain_text("★")
    assert_fits_one_screen(page)
    play(page, ["defend", hawkeye])
    (boost,) = state(page)["view"]["prompt"]["shown"]
    expect(page.locator(f'.piece[data-code="{boost["code"]}"]').last).to_be_visible()

    go_on_until(page, lambda view: view["turn"] == 2)
    expect(counter(page, "round")).to_have_text("2")
    assert cards_in(page, "p1.identity")[0]["turned"]
    assert_fits_one_screen(page)
    assert_sound(page)


@pytest.mark.parametrize("heroes", [1, 4])
def test_the_practice_table_fits_one_screen(sized_page, site, heroes):
    page = sized_page
    open_table(page, site, GAME, ["owner"] * heroes, first=0)
    expect(page.locator(".zone--identity .piece")).to_have_count(heroes)
    expect(page.locator(".zone--villain .piece")).to_be_visible()
    for identity in page.locator(".zone--identity .piece").all():
        assert identity.bounding_box()["width"] >= 36
    assert_fits_one_screen(page)
    assert_sound(page)


WATCHFUL = """
game: marvel-champions
cards:
  watch: {kind: support, name: Watchtower, text: "Response: After your turn begins, draw 1 card."}
position:
  p1.identity: [P0001a]
  p1.play: [watch]
  p1.deck: [P0081 x20]
"""


def test_always_answers_an_optional_ability_from_then_on(sized_page, site):
    page = sized_page
    page.goto(f"{site}/account/sign-in/")
    open_table(page, site, "marvel-champions", ["owner"], scenario=WATCHFUL)

    go_on_until(page, lambda view: view["turn"] == 2)
    assert_fits_one_screen(page)
    changes(page, page.get_by_role("button", name="Always").click)
    go_on_until(page, lambda view: view["turn"] == 3)
    expect(page.get_by_role("button", name="Always")).to_have_count(0)
    expect(page.locator(".log").first.get_by_text("uses Watchtower")).to_have_count(2)
