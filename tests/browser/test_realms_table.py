from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import assert_fits_one_screen, open_table, play, state

URGES = ("target", "attack", "summon", "set", "submit", "next")


def charge(view):
    """Summon all that can be paid for, and attack with it every turn."""
    moves = [choice["move"] for choice in view["prompt"]["choices"]]
    return min(moves, key=lambda move: URGES.index(move[0]) if move[0] in URGES else len(URGES))


def test_goldfish_a_ready_deck_to_a_win(page, site):
    open_table(page, site, "realms", first=1, seed=30)
    while (view := state(page)["view"])["prompt"]:
        play(page, charge(view))
    expect(page.locator(".outcome")).to_contain_text("Victory!")
    expect(page.locator('[data-plate="1"] .counter--life b')).to_have_text("0")
    assert_fits_one_screen(page)
    assert_sound(page)


def test_two_browsers_finish_a_match_a_submitted_turn_at_a_time(new_page, site):
    host, guest = new_page(), new_page("phone", "zh-hans")
    settings = {"match": "private", "host_life": 1, "guest_life": 2}
    open_table(host, site, "realms", ["owner", "friend"], settings, first=0)
    guest.goto(host.locator(".invitations input").input_value())
    guest.locator("main .button.primary").click()
    expect(host.locator(".question")).to_contain_text("Moves left: 5")

    before = state(guest)["view"]
    play(host, ["end"])
    assert state(guest)["view"] == before
    play(host, ["submit"])
    expect(guest.locator(".question")).to_contain_text("剩余行动：5")

    while not (view := state(host)["view"]).get("outcome"):
        page = host if view["prompt"] else guest
        seen = state(page)
        page.wait_for_selector(f'.state[data-version="{seen["version"]}"]', state="attached")
        play(page, charge(seen["view"]))
    for page in (host, guest):
        expect(page.locator(".outcome")).to_be_visible()
    assert_fits_one_screen(guest)
