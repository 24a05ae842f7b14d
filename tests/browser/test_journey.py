"""The main job from end to end, on the real cards."""

from playwright.sync_api import expect

from tests.browser.building import build_through_each_violation
from tests.browser.tables import assert_fits_one_screen, rush_for_points
from tests.pools import read_deck, shared


def test_from_a_synced_card_to_nine_rush_points(real_site, sized_page):
    page = sized_page
    page.goto(f"{real_site}/hero-rush/cards/?q=type:character")
    expect(page.locator(".summary")).to_contain_text("287 cards")
    page.get_by_role("searchbox").fill("洛基")
    page.locator(".tiles a").filter(has_text="SD04-001").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Loki")

    starter = read_deck(shared("cases/hero-rush/decks/sd01.json")).sections["main"]
    build_through_each_violation(page, real_site, starter, ["SD04-001", "SD03-002"])

    page.get_by_role("button", name="Test").click()
    expect(page.locator(".mat")).to_be_visible()
    rush_for_points(page)
    expect(page.locator('[data-zone="p1.timeline"] .pip.full')).to_have_count(9)
    assert_fits_one_screen(page)
