from playwright.sync_api import expect

from tests.browser.checks import assert_sound


def test_a_ruling_is_found_and_played_on_the_table(site, sized_page):
    page = sized_page
    page.goto(f"{site}/hero-rush/rulings/")
    page.get_by_role("searchbox").fill("defender summons opening")
    page.keyboard.press("Enter")
    expect(page.locator(".ruling")).to_have_count(1)
    expect(page.locator(".ruling")).to_contain_text("Publisher’s answer")
    assert_sound(page)
    page.get_by_role("button", name="Open on the table").click()
    page.get_by_role("button", name="Redo").click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


def test_staff_add_a_ruling_from_a_cards_page(fresh_site, page):
    page.goto(fresh_site.owner_link)
    page.goto(f"{fresh_site.url}/hero-rush/cards/LB01-007/")
    page.get_by_role("link", name="Add a ruling").click()
    page.get_by_label("Question, in English").fill("May LB01-007 be a proxy?")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("in at least one language")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Answer, in English").fill("On club nights.")
    page.get_by_role("button", name="Save").click()
    page.locator(".ruling .card-link").click()
    expect(page.locator("#rulings")).to_contain_text("On club nights.")
