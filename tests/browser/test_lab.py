import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound


def test_comparing_two_decks_and_stepping_into_a_game(site, sized_page):
    page = sized_page
    page.goto(f"{site}/hero-rush/lab/")
    page.get_by_label("Compare it with").select_option(index=2)
    page.get_by_role("checkbox").first.check()
    page.get_by_label("Number of games").fill("40")
    assert_sound(page)
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.get_by_text("Finished 80 of 80 games")).to_be_visible(timeout=60_000)
    expect(page.locator("#verdict")).to_contain_text("on the same shuffles")
    expect(page.locator(".plot")).to_have_count(3)
    assert_sound(page)
    page.get_by_role("button", name="Open on the table").click()
    page.wait_for_url("**/tables/**")


def test_cancelling_deleting_and_bringing_back(site, page):
    page.goto(f"{site}/hero-rush/lab/")
    page.get_by_label("Number of games").fill("100000")
    page.get_by_role("button", name="Run the simulation").click()
    page.locator("[data-do=cancel]").click()
    expect(page.locator("[data-state=cancelled]")).to_be_visible()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator("#figures [data-state=cancelled]")).to_be_visible()


@pytest.mark.parametrize("game", ["marvel-champions", "supers", "realms"])
def test_the_other_games_in_chinese(site, new_page, game):
    page = new_page("phone", "zh-hans", dark=True)
    page.goto(f"{site}/{game}/lab/")
    page.get_by_label("局数").fill("20")
    page.get_by_role("button", name="开始模拟").click()
    expect(page.locator("[data-state=done]")).to_be_visible(timeout=60_000)
    assert_sound(page)
