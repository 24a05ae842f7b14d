from playwright.sync_api import expect

from tests.browser.checks import assert_sound, loaded

DECK = "/hero-rush/decks/ready-practice-red/"


def hand(page):
    loaded(page)
    return page.locator(".hand .face").evaluate_all("all => all.map(card => card.dataset.show)")


def test_a_sample_hand_takes_one_mulligan_then_draws_on(sized_page, site):
    page = sized_page
    page.goto(site + DECK)
    page.get_by_role("link", name="Sample hand").click()
    expect(page.get_by_role("checkbox")).to_have_count(6)
    dealt = hand(page)
    assert_sound(page)
    for place in (0, 1):
        page.locator(".hand").get_by_role("checkbox").nth(place).check()
    page.get_by_role("button", name="Replace ticked").click()
    expect(page.get_by_role("button", name="Replace ticked")).to_be_disabled()
    kept = hand(page)
    assert kept[2:] == dealt[2:]
    for drawn in (2, 4):
        page.get_by_role("button", name="Next turn").click()
        expect(page.locator(".turns .face")).to_have_count(drawn)
    page.reload()
    assert hand(page) == kept
    page.get_by_role("link", name="New hand").click()
    expect(page.locator(".turns .face")).to_have_count(0)


def test_odds_for_a_search_then_a_card_and_going_second(sized_page, site):
    page = sized_page
    page.goto(site + DECK)
    page.get_by_role("link", name="Odds").click()
    page.get_by_role("searchbox").fill("color:red")
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#chances h2")).to_contain_text("50 in 50")
    page.locator("[name=card]").select_option(index=1)
    expect(page.locator("#chances .chip")).to_have_count(1)
    expect(page.get_by_role("searchbox")).to_have_value("")
    expect(page.locator(".plot > svg .series")).to_have_count(2)

    first_turn = page.locator("#paying tbody td").first
    expect(first_turn).to_have_text("0%")
    page.get_by_label("Turn order").select_option("second")
    expect(first_turn).not_to_have_text("0%")
    expect(page.locator("#reach tbody td")).to_have_count(9)
    assert_sound(page)


def test_odds_in_chinese_in_the_dark(new_page, site):
    page = new_page("phone", "zh-hans", dark=True)
    page.goto(f"{site}{DECK}odds/")
    expect(page.locator("#reach")).to_contain_text("从我方先锋区")
    last_turn = page.locator("#summoning tbody td").last.bounding_box()
    assert last_turn["width"] > 40 and last_turn["x"] + last_turn["width"] < 390
    assert_sound(page)
