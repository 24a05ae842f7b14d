from playwright.sync_api import expect

from tests.browser.building import command, expect_size, row, saved, step
from tests.browser.checks import assert_sound
from tests.deck_tools import ONE, TWO, legal_file, read


def copy_ready_deck(page, site):
    page.goto(f"{site}/hero-rush/decks/ready-practice-red/")
    page.get_by_role("button", name="Make a copy").click()
    page.wait_for_url("**/edit/")


def test_a_list_is_previewed_mended_and_saved(sized_page, site):
    page = sized_page
    page.goto(f"{site}/hero-rush/decks/import/")
    page.locator("textarea").fill(f"卡组：周五\n{TWO} ×3\n2 Wildfire Cinderhart")
    expect(page.get_by_text("Nine Rush Points were added.")).to_be_visible()
    page.get_by_role("radio", name="「Wildfire」Cinderheart").check()
    expect_size(page, 5)
    assert_sound(page)
    page.get_by_role("button", name="Save as a deck").click()
    expect(page.get_by_label("Deck name")).to_have_value("周五")
    expect_size(page, 5)


def test_an_export_is_copied_or_downloaded_and_imports_again(page, site):
    page.goto(f"{site}/hero-rush/decks/ready-practice-red/export/")
    expect(page.locator("[data-format=deck-lab]")).to_contain_text("cannot hold")
    assert_sound(page)
    page.locator("[data-format=text]").get_by_role("button", name="Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert read(copied).deck.sections == legal_file()["sections"]
    with page.expect_download() as download:
        page.locator("[data-format=csv]").get_by_role("link", name="Download").click()
    page.goto(f"{site}/hero-rush/decks/import/")
    page.locator("[type=file]").set_input_files(download.value.path())
    expect(page.locator(".verdict")).to_have_text("✓ Legal")


def test_a_version_is_named_compared_and_restored(new_page, site):
    page = new_page("phone")
    copy_ready_deck(page, site)
    builder = page.url
    command(page, "History")
    page.get_by_label("Name the current version").fill("Regionals")
    page.keyboard.press("Enter")
    expect(page.locator(".versions h2").first).to_contain_text("Regionals")
    page.goto(builder)
    step(row(page, ONE), -2)
    command(page, "History")
    named = page.locator(".versions > li", has_text="Regionals")
    named.get_by_role("link", name="Compare").click()
    expect(page.locator(".difference li")).to_contain_text(["-2"])
    assert_sound(page)
    page.go_back()
    named.get_by_role("button", name="Restore").click()
    expect(page.locator(".deck-heading .verdict")).to_have_text("✓ Legal")
    assert_sound(page)


def test_a_deleted_deck_comes_back(page, site):
    copy_ready_deck(page, site)
    page.goto(f"{site}/hero-rush/decks/")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("link", name="The bin (1)").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.get_by_role("button", name="Bring back")).to_have_count(0)
    page.get_by_role("link", name="Your decks").click()
    expect(page.get_by_role("link", name="Edit")).to_have_count(1)
    assert_sound(page)


def test_a_deck_is_shared_found_and_copied(page, new_page, site):
    copy_ready_deck(page, site)
    page.get_by_label("Deck name").fill("Shared <embers>")
    command(page, "Notes and sharing")
    page.locator("[data-field=notes]").fill(f"**Keep** [[{ONE}]]")
    page.get_by_label("Tags").fill("aggro, 比赛")
    page.get_by_label("Tags").blur()
    page.get_by_label("Who can see it").select_option("public")
    saved(page)

    visitor = new_page(dark=True)
    visitor.goto(f"{site}/hero-rush/decks/public/")
    visitor.get_by_label("With this card").fill("燎原烬心")
    visitor.keyboard.press("Enter")
    visitor.wait_for_url("**card=**")
    assert_sound(visitor)
    visitor.get_by_role("link", name="Shared <embers>").click()
    expect(visitor.locator(".deck-heading")).to_contain_text("#比赛")
    assert_sound(visitor)
    visitor.locator(".notes a").hover()
    expect(visitor.locator("#card-preview")).to_contain_text("Cinderheart")
    visitor.get_by_role("button", name="Make a copy").click()
    expect(visitor.get_by_label("Deck name")).to_have_value("Shared <embers>")


def test_a_collection_is_counted_and_tells_what_a_deck_needs(new_page, site):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/collection/")
    first = page.locator(".set[data-id=LB01]")
    first.get_by_role("button", name="Add the whole product").click()
    expect(first.locator("progress")).not_to_have_attribute("value", "0")
    assert_sound(page)
    page.get_by_role("button", name="Undo").click()
    expect(first.locator("progress")).to_have_attribute("value", "0")

    table = {"name": "mine.csv", "mimeType": "text/csv", "buffer": f"Qty;Code\n1;{TWO}".encode()}
    page.locator("[type=file]").set_input_files(table)
    page.get_by_role("button", name="Import these counts").click()
    expect(first.locator("progress")).to_have_attribute("value", "1")
    first.get_by_role("link").click()
    step(page.locator(f".holding[data-id='{ONE}@MR']"), 2)
    expect(page.locator("progress")).to_have_attribute("value", "2")
    page.goto(f"{site}/hero-rush/decks/ready-practice-red/")
    expect(page.locator(".needs")).to_contain_text("lacks 56 cards")
