from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import (
    assert_fits_one_screen,
    call,
    deal,
    open_table,
    practice_deck,
    ready,
)


def lose(page, site, game, seats):
    page.goto(f"{site}/account/sign-in/")
    table = deal(page, site, game, seats)
    url = f"{site}/api/v1/tables/{table['id']}/"
    while table["status"] != "over":
        action = {"action": "advance"}
        if prompt := table["view"]["prompt"]:
            ends = [choice for choice in prompt["choices"] if choice["ends"]]
            action = {"action": "move", "move": (ends or prompt["choices"])[0]["move"]}
        table = call(page, "POST", f"{url}actions/", {**action, "version": table["version"]})
    page.goto(site + table["url"])
    return table


def at_step(page, step):
    expect(page.locator(".state")).to_have_attribute("data-step", str(step))


def test_reviewing_a_lost_game_and_playing_on(site, sized_page):
    page = sized_page
    table = lose(page, site, "hero-rush", ["owner", {"kind": "bot", "bot": "greedy"}])
    turns = call(page, "GET", f"{site}/api/v1/tables/{table['id']}/review/")["turns"]
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator(".chart .mark").first).to_be_visible(timeout=90_000)
    page.get_by_label("Next step").dblclick()
    at_step(page, 3)
    page.keyboard.press("ArrowLeft")
    at_step(page, 2)
    page.keyboard.press("ArrowDown")
    at_step(page, next(step for step in turns if step > 2))
    page.keyboard.press("End")
    expect(page.locator(".outcome")).to_contain_text("Won by Easy bot")
    page.keyboard.press("l")
    page.locator(f'#log .line-turn[data-step="{turns[1]}"]').first.click()
    at_step(page, turns[1])
    page.reload()
    at_step(page, turns[1])

    page.locator(".chart .mark").last.click()
    expect(page.locator(".prompt")).to_contain_text("Hard bot")
    assert_fits_one_screen(page)
    assert_sound(page)
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator(".prompt.yours")).to_be_visible()
    assert table["id"] not in page.url


def test_reviewing_a_game_lost_to_a_villain(site, sized_page):
    page = sized_page
    lose(page, site, "marvel-champions", ["owner"])
    page.get_by_role("link", name="Review the game").click()
    page.locator(".chart .mark").first.click(timeout=90_000)
    expect(page.locator(".prompt")).to_contain_text("Hard bot")
    assert_fits_one_screen(page)
    assert_sound(page)


def test_a_friend_is_asked_before_a_copy_shows_their_cards(site, new_page):
    host, friend = new_page(), new_page("phone", "zh-hans")
    for page in (host, friend):
        page.goto(f"{site}/account/sign-in/")
    table = open_table(host, site, "hero-rush", ["owner", "friend"])
    key = table["invitations"][0]["url"].split("/")[-2]
    joining = {"deck": practice_deck("hero-rush", 1)}
    table = call(friend, "POST", f"{site}/api/v1/tables/invitations/{key}/join/", joining)
    concession = {"action": "concede", "version": table["version"]}
    call(friend, "POST", f"{site}/api/v1/tables/{table['id']}/actions/", concession)
    for page in (host, friend):
        page.goto(f"{site}{table['url']}review/")
    host.get_by_role("button", name="Play on from here").click()
    host.locator("#consent").get_by_role("button", name="Ask to show").click()
    friend.locator("[data-action=accept]").click()
    expect(host.locator("[data-tool=sit]")).to_be_attached()
    ready(host)
    host.keyboard.press("m")
    host.get_by_role("button", name="See it as Player 2 did").click()
    expect(host.locator(".state")).to_have_attribute("data-seat", "1")
