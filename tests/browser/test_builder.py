from playwright.sync_api import expect

from tests.browser.building import (
    build_through_each_violation,
    command,
    expect_size,
    find,
    open_builder,
    paste,
    row,
    saved,
    step,
)
from tests.browser.checks import assert_sound
from tests.deck_tools import ONE, THREE, TWO, legal_file


def first_of(color):
    return next(iter(legal_file(color)["sections"]["main"]))


def test_a_deck_is_built_and_each_violation_is_seen_and_mended(sized_page, site):
    page, main = sized_page, legal_file()["sections"]["main"]
    build_through_each_violation(page, site, main, [first_of("blue"), first_of("green")])
    page.reload()
    expect(page.locator(".summary .verdict")).to_have_text("✓ Legal")
    page.get_by_role("button", name="Test").click()
    expect(page.locator(".mat")).to_be_visible()


def test_building_from_the_keyboard_with_undo_and_redo(page, site):
    open_builder(page, site)
    page.keyboard.press("/")
    page.keyboard.type(ONE)
    page.keyboard.press("Enter")
    expect_size(page, 1)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".hit .face")).to_be_focused()
    for key, size in (("3", 3), ("-", 2), ("m", 0), ("Control+z", 2), ("Control+y", 0)):
        page.keyboard.press(key)
        expect_size(page, size)
    saved(page)  # the counts change at once, and the rows with the server's answer
    expect(row(page, ONE, "maybe").locator(".copies")).to_have_text("2")
    page.keyboard.press("d")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("+")
    expect(row(page, ONE, "maybe").locator(".copies")).to_have_text("3")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


def test_an_input_method_searches_once_and_its_enter_adds_nothing(page, site):
    open_builder(page, site)
    searches = []
    page.on("request", lambda request: "/results/" in request.url and searches.append(request))
    page.get_by_role("searchbox").focus()
    keyboard = page.context.new_cdp_session(page)
    for typed in ("liao", "liaoyuan"):
        keyboard.send(
            "Input.imeSetComposition", {"text": typed, "selectionStart": 4, "selectionEnd": 4}
        )
    page.get_by_role("searchbox").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    keyboard.send("Input.insertText", {"text": "燎原"})
    expect(page.locator(".hit")).to_have_count(1)
    assert len(searches) == 1
    expect(page.locator(".hit .copies")).to_have_text("0")


def test_choosing_art_filtering_and_grouping(page, site):
    open_builder(page, site)
    step(find(page, ONE), 2)
    page.locator(".hit .face").click()
    page.get_by_role("button", name=f"Use {ONE}@MR for every copy").click()
    step(page.locator(f".arts [data-key='{ONE}@SEC']"), 1)
    assert_sound(page)
    page.keyboard.press("Escape")
    expect(row(page, f"{ONE}@MR").locator(".copies")).to_have_text("2")
    expect(page.locator(".hit .copies")).to_have_text("3")

    page.get_by_role("searchbox").fill("")
    page.get_by_role("checkbox", name="Blue").check()
    page.get_by_role("checkbox", name="1", exact=True).check()
    expect(page.locator(".hit .card:not(.frame-blue)")).to_have_count(0)
    expect(page.locator(".hit .cost").first).to_have_text("Level 1")
    step(page.locator(".hit").first, 1)
    saved(page)
    page.get_by_label("Group").select_option("level")
    expect(page.locator(".part h3")).to_have_text(["Level 1 1", "Level 6 3"])


def test_options_fill_in_a_heros_cards(new_page, site):
    page = new_page("phone", "zh-hans", dark=True)
    open_builder(page, site, "marvel-champions")
    page.locator("[data-option=hero]").select_option(index=1)
    page.locator("[data-option=aspects] input").first.check()
    expect_size(page, 15)
    page.locator(".drawer").click()
    step(page.locator(".line[data-key]").first, -1)
    page.locator("[data-command=repair]").click()
    expect_size(page, 15)
    expect(page.locator("details.part").first).to_be_visible()
    assert_sound(page)


def test_a_list_with_an_unread_line_is_offered_back(page, site):
    open_builder(page, site)
    paste(page, "2 Wildfire Cinderhart")
    expect(page.locator("#bulk [role=alert]")).to_contain_text("「Wildfire」Cinderheart")
    expect(page.locator("#bulk-text")).to_have_value("2 Wildfire Cinderhart")
    page.get_by_role("button", name="Copy", exact=True).click()
    assert page.evaluate("navigator.clipboard.readText()") == "2 Wildfire Cinderhart"


def test_edits_made_offline_survive_the_tab_and_merge(page, site):
    open_builder(page, site)
    step(page.locator(f".hit[data-key='{ONE}']"), 1)
    saved(page)
    url, other = page.url, page.context.new_page()
    page.route("**/api/**", lambda route: route.abort())
    step(page.locator(f".hit[data-key='{TWO}']"), 2)
    expect(page.locator("#state")).to_have_text("Not saved yet")
    expect(page.locator(f".hit[data-key='{TWO}'] .copies")).to_have_text("2")
    expect_size(page, 3)
    expect(page.locator(".summary .verdict")).to_be_hidden()
    page.close()
    other.goto(url)
    step(other.locator(f".hit[data-key='{THREE}']"), 1)
    expect_size(other, 4)


def test_an_edit_whose_answer_was_lost_is_not_doubled(page, site):
    open_builder(page, site)
    step(page.locator(".hit").first, 1)
    saved(page)
    page.route("**/api/**", lambda route: (route.fetch(), route.abort()), times=1)
    step(page.locator(".hit").first, 1)
    saved(page)
    page.reload()
    expect_size(page, 2)


def test_what_a_stale_tab_writes_over_is_offered_back(page, site):
    open_builder(page, site)
    page.get_by_label("Deck name").fill("First")
    saved(page)
    stale = page.context.new_page()
    stale.route("**/panel/*", lambda route: route.abort())  # so it cannot catch up
    stale.goto(page.url)
    with page.expect_response("**/api/**"):
        page.get_by_label("Deck name").fill("From here")
    stale.get_by_label("Deck name").fill("From there")
    stale.get_by_role("button", name="Take that one").click()
    expect(stale.get_by_label("Deck name")).to_have_value("From here")


def test_after_a_sign_in_ends_the_edits_become_a_new_deck(page, site):
    open_builder(page, site)
    step(page.locator(".hit").first, 1)
    saved(page)
    url = page.url
    page.context.clear_cookies()
    step(page.locator(".hit").first, 2)
    page.get_by_role("button", name="Save as a new deck").click()
    expect(page).not_to_have_url(url)
    expect_size(page, 3)


def test_new_and_a_shared_deck_leave_the_edited_deck_alone(page, site):
    open_builder(page, site)
    step(page.locator(".hit").first, 2)
    saved(page)
    url = page.url
    page.get_by_label("Deck name").fill("Typed just now")
    command(page, "New deck")
    expect_size(page, 0)
    page.goto(f"{site}/hero-rush/decks/ready-practice-blue/")
    page.goto(url)
    expect_size(page, 2)
    expect(page.get_by_label("Deck name")).to_have_value("Typed just now")
