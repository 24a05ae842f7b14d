from playwright.sync_api import expect

from tests.browser.checks import assert_sound


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def test_a_cardboard_game_is_entered_and_the_next_is_dealt(sized_page, real_site):
    page = sized_page
    page.goto(f"{real_site}/marvel-champions/campaigns/")
    page.get_by_label("Player 1").select_option("ready-starter-hawkeye")
    page.get_by_label("Expert campaign").check()
    press(page, "Start the campaign")
    press(page, "Set up the scenario")
    press(page, "Yes")
    page.get_by_role("spinbutton").fill("4")
    press(page, "Record")
    page.locator("[value='04158']").check()
    assert_sound(page)
    press(page, "Record")
    page.locator("[value='04073']").check()
    press(page, "Record")

    sheet = page.locator(".campaign-sheet")
    expect(sheet.locator("a[href*='04158'], a[href*='04073']")).to_have_count(2)
    press(page, "Undo")
    expect(sheet.locator("a[href*='04073']")).to_have_count(0)
    press(page, "Redo")
    page.emulate_media(media="print")
    expect(sheet).to_be_visible()
    expect(page.locator("#next")).to_be_hidden()
    page.emulate_media(media="screen")

    press(page, "Set up the scenario")
    page.get_by_label("No", exact=True).check()
    press(page, "Record")
    expect(page.get_by_text("begins at 4 hit points")).to_be_visible()
    press(page, "Play on the table")
    expect(page.locator(".mat")).to_be_visible()
