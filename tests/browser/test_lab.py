import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.two_tabs import call


def choose_a_seed(page):
    page.locator("details:has([name=seed]) > summary").click()
    page.locator("[name=seed]").fill("7")


def choose_a_quick_bot(page, bot="greedy"):
    choose_a_seed(page)
    page.get_by_label("Played by", exact=True).select_option(bot)


def test_comparing_two_decks_playing_on_and_stepping_into_a_game(site, sized_page):
    page = sized_page
    page.goto(f"{site}/hero-rush/lab/")
    page.get_by_label("Compare it with").select_option(index=2)
    page.locator("[name=against]").first.check()
    page.get_by_label("Number of games").fill("24")
    choose_a_quick_bot(page)
    assert_sound(page)
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.get_by_text("Finished 48 of 48 games")).to_be_visible(timeout=60_000)
    expect(page.locator("#verdict")).to_contain_text("Too few games")
    expect(page.locator(".plot")).to_have_count(3)
    assert_sound(page)
    page.get_by_role("button", name="Play on until the answer is clear").click()
    page.locator("[data-do=cancel]").click()
    expect(page.get_by_role("button", name="Go on from here")).to_be_visible()
    page.locator("#open-game button").first.click()
    page.wait_for_url("**/tables/**")


def test_tuning_a_deck_and_then_comparing_its_versions_against_a_tag(site, page):
    page.goto(f"{site}/hero-rush/lab/")
    page.get_by_role("link", name="Tune this deck").click()
    page.locator("[name=keep]").first.check()
    page.get_by_label("Games in all").fill("40")
    choose_a_quick_bot(page)
    assert_sound(page)
    page.get_by_role("button", name="Look for a better deck").click()
    expect(page.locator("#verdict")).to_contain_text("It found nothing", timeout=120_000)
    assert_sound(page)
    page.get_by_role("button", name="Save it anyway").click()
    page.wait_for_url("**/decks/**")
    ref = page.url.split("/decks/")[1].strip("/")
    call(page, "PATCH", f"{site}/api/v1/decks/{ref}/", tags=["club"])

    page.goto(f"{site}/hero-rush/lab/")
    earlier = page.locator(f"[name=compare_with] option[value='{ref}@1']")
    expect(earlier).to_have_count(1)
    page.locator("[name=deck]").select_option(index=1)
    expect(earlier).to_have_count(0)
    page.locator("[name=deck]").select_option(ref)
    expect(earlier).to_have_count(1)
    page.get_by_role("button", name="#club (1)").click()
    expect(page.locator("[name=against]:checked")).to_have_value(ref)


def test_cancelling_deleting_and_bringing_back(site, page):
    page.goto(f"{site}/hero-rush/lab/")
    page.get_by_label("Number of games").fill("100000")
    page.get_by_role("button", name="Run the simulation").click()
    page.locator("[data-do=cancel]").click()
    expect(page.locator("[data-state=cancelled]")).to_be_visible()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator("#figures [data-state=cancelled]")).to_be_visible()


def test_a_team_against_a_scenario(site, sized_page):
    page = sized_page
    page.goto(f"{site}/marvel-champions/lab/")
    page.get_by_label("Scenario", exact=True).select_option("baron_brume")
    page.get_by_label("Expert mode").check()
    page.get_by_label("Number of games").fill("4")
    choose_a_quick_bot(page, "random")
    page.locator("[name=teammates]").last.check()
    assert_sound(page)
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.get_by_text("Finished 4 of 4 games")).to_be_visible(timeout=60_000)
    expect(page.locator("h1")).to_contain_text("(expert)")
    expect(page.get_by_text("Games lost in each round")).to_be_visible()
    expect(page.get_by_text("Going first")).to_have_count(0)
    assert_sound(page)


@pytest.mark.parametrize("game", ["marvel-champions", "supers", "realms"])
def test_the_other_games_in_chinese(site, new_page, game):
    page = new_page("phone", "zh-hans", dark=True)
    page.goto(f"{site}/{game}/lab/")
    page.locator("[name=games]").fill("20")
    choose_a_seed(page)
    page.get_by_role("button", name="开始模拟").click()
    expect(page.locator("[data-state=done]")).to_be_visible(timeout=60_000)
    assert_sound(page)
