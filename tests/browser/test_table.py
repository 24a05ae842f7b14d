from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import (
    assert_fits_one_screen,
    changes,
    open_table,
    play,
    rush_for_points,
    state,
    version,
)

FULL_FRONT = """
game: hero-rush
cards:
  big: {name: Giant, stats: {level: 4, power: 4500, range: 1, color: red}}
  small: {name: Scout, stats: {level: 4, power: 2000, range: 1, color: red}}
position:
  p1.hand: [big]
  p1.vanguard: [small]
  p1.base: [small]
  p2.vanguard: [small]
"""


def keep_hand(page):
    changes(page, page.get_by_role("button", name="Keep this hand").click)


def test_goldfish_a_ready_deck_to_nine_rush_points(sized_page, site):
    page = sized_page
    page.emulate_media(reduced_motion="no-preference")
    open_table(page, site, "hero-rush", first=1)
    assert_fits_one_screen(page)
    rush_for_points(page)
    expect(page.locator(".outcome")).to_contain_text("Victory!")
    expect(page.locator('[data-zone="p1.timeline"] .pip.full')).to_have_count(9)
    assert_fits_one_screen(page)
    assert_sound(page)


def test_one_tap_starts_a_game_that_survives_a_reload_and_a_restart(page, fresh_site):
    page.goto(f"{fresh_site.url}/hero-rush/tables/")
    assert_sound(page)
    page.get_by_role("button", name="Goldfish").first.click()
    keep_hand(page)
    before = page.locator(".hand").inner_text()
    fresh_site.restart()
    page.reload()
    assert page.locator(".hand").inner_text() == before
    changes(page, page.get_by_role("button", name="Undo").click)
    expect(page.get_by_role("button", name="Keep this hand")).to_be_visible()


def test_the_keyboard_plays_cancels_and_explains(page, site):
    open_table(page, site, "hero-rush", first=0)
    changes(page, lambda: page.keyboard.press("Space"))
    hand = state(page)["view"]["zones"]
    hand = next(zone["cards"] for zone in hand if (zone["name"], zone["seat"]) == ("hand", 0))
    cheap = next(index for index, card in enumerate(hand) if card["stats"]["level"] <= 3)
    page.keyboard.press(str(cheap + 1))
    expect(page.locator("#reading .card-text")).to_be_visible()
    assert_sound(page)
    changes(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".target")).to_have_count(5)
    changes(page, lambda: page.keyboard.press("Escape"))
    expect(page.locator(".target")).to_have_count(0)
    changes(page, lambda: page.keyboard.press("z"))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_a_card_says_why_it_cannot_act_and_takes_a_free_move(new_page, site):
    page = new_page("phone", dark=True)
    open_table(page, site, "hero-rush", first=0)
    keep_hand(page)
    play(
        page,
        next(c["move"] for c in state(page)["view"]["prompt"]["choices"] if "deploy" in c["move"]),
    )
    page.locator('[data-zone="p1.base"] .piece').tap()
    expect(page.locator("#gallery .why-not")).to_contain_text("face-down", ignore_case=True)
    page.locator("#gallery summary").tap()
    assert_sound(page)
    changes(page, page.get_by_role("button", name="Cover or flip").tap)
    expect(page.locator('[data-zone="p1.base"] .face-down')).to_have_count(0)
    page.get_by_role("button", name="Log").tap()
    expect(page.locator("#log .line-free")).to_have_count(1)


def test_a_double_click_and_a_second_tab_act_once(page, site):
    open_table(page, site, "hero-rush", first=0)
    second = page.context.new_page()
    second.route("**/*since=*", lambda route: route.abort())
    second.goto(page.url)
    changes(page, page.get_by_role("button", name="Keep this hand").dblclick)
    second.get_by_role("button", name="Keep this hand").click()
    expect(second.locator(".toast")).to_contain_text("has changed")
    assert state(page)["step"] == 2


def test_a_bot_plays_its_turn_by_itself(page, site):
    page.goto(f"{site}/hero-rush/tables/new/")
    assert_sound(page)
    page.get_by_label("Seat 2").select_option("bot:random")
    page.get_by_label("Who begins").select_option("1")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("button", name="Keep this hand")).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    changes(page, page.get_by_role("button", name="Play it").click)
    assert version(page) > 3


def seat_a_friend(host, friend, site, game, settings=None):
    open_table(host, site, game, ["owner", "friend"], settings, first=0)
    friend.goto(host.locator(".invitations input").input_value())
    friend.locator("[name=name]").fill("<Kit>")
    friend.locator("main .button.primary").click()
    expect(host.locator(".nameplate", has_text="<Kit>")).to_be_visible()


def test_two_browsers_play_each_other(new_page, site):
    host, friend = new_page(), new_page("phone", "zh-hans")
    seat_a_friend(host, friend, site, "hero-rush")
    keep_hand(host)
    expect(friend.locator(".answers .ends")).to_have_text("保留手牌")
    assert_fits_one_screen(friend)
    assert_sound(friend)

    host.get_by_role("button", name="Undo").click()
    friend.locator("[data-action=accept]").tap()
    keep_hand(host)
    friend.locator(".answers .ends").tap()
    expect(host.locator(".question")).to_contain_text("Choose a card to summon")

    friend.locator("[data-dialog=menu]").tap()
    friend.locator("[data-action=concede]").tap()
    expect(friend.locator("#confirm")).to_contain_text("确定认输吗")
    assert state(friend)["status"] == "playing"
    friend.locator("#confirm [data-action=concede]").tap()
    expect(host.locator(".outcome")).to_contain_text("Victory!")


def test_two_browsers_finish_a_realms_match(new_page, site):
    """The host attacks and the friend only builds up Mana, so any shuffle ends it soon."""
    pages = host, friend = new_page(), new_page("phone")
    short = {"match": "private", "host_life": 2, "guest_life": 2}
    seat_a_friend(host, friend, site, "realms", short)
    expect(friend.get_by_text("You see the table as this turn began.")).to_be_visible()
    urges = (["next", "submit", "set", "summon", "attack", "target"], ["next", "submit", "set"])
    while (seat := state(host)["to_act"]) is not None:
        page, wanted = pages[seat], urges[seat]
        now = state(page)
        page.wait_for_selector(f'.state[data-version="{now["version"]}"]', state="attached")
        moves = [choice["move"] for choice in now["view"]["prompt"]["choices"]]
        play(page, max(moves, key=lambda move: wanted.index(move[0]) if move[0] in wanted else -1))
    expect(host.locator(".outcome")).to_contain_text("Victory!")
    expect(friend.locator(".outcome")).to_contain_text("Defeat")


def choose(page, verb, last=None):
    choices = state(page)["view"]["prompt"]["choices"]
    moves = (choice["move"] for choice in choices)
    play(page, next(m for m in moves if m[0] == verb and last in (None, m[-1])))


def test_a_summon_takes_its_payers_place_and_the_battle_is_told(new_page, site):
    page = new_page("phone")
    open_table(page, site, "hero-rush", [{"kind": "owner", "deck": None}] * 2, scenario=FULL_FRONT)
    choose(page, "summon")
    changes(page, page.locator('[data-zone="p1.vanguard"] .piece').click)
    choose(page, "place", "p1.vanguard")
    for _ in range(2):
        changes(page, page.locator(".answers .ends").click)
    expect(page.locator('[data-zone="p1.vanguard"]')).to_contain_text("Up next")
    choose(page, "attack")
    expect(page.locator("#battle-report")).to_contain_text("Giant (4500) beats Scout (2000).")
    page.locator(".question").click()
    expect(page.locator("#battle-report")).to_be_empty()


def test_an_open_table_follows_a_restore_to_an_earlier_turn(page, fresh_site, tmp_path):
    open_table(page, fresh_site.url, "hero-rush", first=0)
    earlier = version(page)
    fresh_site.run("backup", tmp_path / "earlier.zip")
    changes(page, page.locator(".answers .ends").click)
    fresh_site.run("restore", tmp_path / "earlier.zip")
    expect(page.locator(".state")).to_have_attribute("data-version", str(earlier))
    changes(page, page.locator(".answers .ends").click)
