from playwright.sync_api import expect

from tests.browser.checks import assert_no_sideways_scroll, assert_sound


def test_a_cardboard_game_is_entered_counted_and_deleted(sized_page, site):
    page = sized_page
    page.goto(f"{site}/marvel-champions/plays/")
    for result in ("Won", "Lost"):
        page.get_by_label("Deck").fill("Night shift")
        page.get_by_label("Hero").select_option(index=1)
        page.get_by_label("Result").select_option(label=result)
        page.get_by_role("button", name="Add the play").click()
        expect(page.locator(f".plays .{result.lower()}")).to_be_visible()
    expect(page.get_by_role("row", name="Night shift")).to_contain_text("50%")
    assert_no_sideways_scroll(page)
    assert_sound(page)
    page.locator(".plays .lost summary").click()
    page.locator(".plays .lost").get_by_role("button", name="Delete this play").click()
    expect(page.get_by_role("row", name="Night shift")).to_contain_text("100%")
