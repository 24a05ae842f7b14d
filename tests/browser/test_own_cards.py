from playwright.sync_api import expect

from tests.browser.checks import assert_sound

SHEET = "Number;Type;Name;Cost;Faction;Text\nMY-1;Spell;<u>Gust</u>;{cost};Tide;Draw a card.\n"


def test_uploading_a_set_and_editing_a_card(fresh_site, new_page):
    page = new_page("phone")
    page.goto(fresh_site.owner_link)
    page.goto(f"{fresh_site.url}/realms/own-cards/")

    def choose(cost):
        content = SHEET.format(cost=cost).encode()
        page.set_input_files(
            "[type=file]", {"name": f"{cost}.csv", "mimeType": "text/csv", "buffer": content}
        )

    choose("one")
    expect(page.locator("#preview")).to_contain_text("Row 2, column “Cost”")
    choose(1)
    expect(page.locator("#preview .card")).to_contain_text("<u>Gust</u>")
    assert_sound(page)
    page.get_by_role("button", name="Import these cards").click()
    page.locator("a[href*='edit/MY-1']").click()
    page.get_by_label("Text (English)").fill("Sing a song.")
    expect(page.locator("#picture .notice.warn")).to_be_visible()
    page.get_by_label("Text (English)").fill("Draw 2 cards.")
    expect(page.locator("#picture")).to_contain_text("Draw 2 cards.")
    assert_sound(page)
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**/cards/MY-1/")
    expect(page.locator("main")).to_contain_text("Draw 2 cards.")
    page.goto(f"{fresh_site.url}/realms/own-cards/")
    choose(2)
    expect(page.locator("#preview")).to_contain_text("Cost: “2” replaces “1”")
    page.locator("a[href*='edit/MY-1']").click()
    page.get_by_text("Delete this card").click()
    page.get_by_role("button", name="Delete").click()
    page.wait_for_url("**/own-cards/")
    expect(page.locator("a[href*='edit/MY-1']")).to_have_count(0)
