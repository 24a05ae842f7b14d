from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.deck_tools import ONE, TWO
from tests.files import workbook


def choose(page, content):
    file = {"name": "cards", "mimeType": "application/octet-stream", "buffer": content}
    page.set_input_files("[type=file]", file)


def test_a_pick_outlasts_a_line_above_it_and_each_candidate_can_be_seen(new_page, site):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/decks/import/")
    choose(page, workbook([2, "Cinderheart"]))
    page.get_by_role("button", name="Show the card").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Cinderheart")
    page.keyboard.press("Escape")
    candidate = page.get_by_role("radio", name=ONE)
    candidate.check()
    expect(page.locator("[data-of=main]")).to_have_attribute("data-size", "2")
    page.locator("textarea").fill(f"3 {TWO}\n2\tCinderheart")
    expect(page.locator("[data-of=main]")).to_have_attribute("data-size", "5")
    expect(candidate).to_be_checked()
    assert_sound(page)


def test_a_collections_file_is_previewed_and_then_imported(new_page, site):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/collection/")
    choose(page, f"编号,名称,数量\n{ONE},「破城」熔拳,3".encode("gbk"))
    expect(page.locator("#collection-problem")).to_contain_text("different cards")
    choose(page, f"编号,数量,价格\n{ONE},3,9".encode("gbk"))
    expect(page.locator("#collection-preview")).to_contain_text("价格")
    expect(page.locator("#collection-preview")).to_contain_text("0 → 3")
    assert_sound(page)
    page.get_by_role("button", name="Import these counts").click()
    expect(page.get_by_text("Cards: 3.")).to_be_visible()
