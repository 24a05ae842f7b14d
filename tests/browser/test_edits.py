"""An edit does what was meant, whatever its page last showed."""

from playwright.sync_api import expect

from tests.browser.building import command, expect_size, row, saved, step
from tests.browser.checks import assert_sound
from tests.browser.two_tabs import Tab, call, go_back, new_deck, on_another_device
from tests.deck_tools import DECKS, ONE, TWO, add

BACK_FORWARD_CACHE = True
COLLECTION = "/api/v1/hero-rush/collection/"


def test_a_list_typed_after_back_is_a_second_deck(page, site):
    address = f"{site}/hero-rush/decks/import/"
    page.goto(address)
    for count in (1, 2):
        page.locator("textarea").fill(f"{count} {ONE}")
        expect_size(page, count)
        page.get_by_role("button", name="Save as a deck").click()
        expect(page.locator("#builder .size b").first).to_have_text(str(count))
        go_back(page, address)
    assert call(page, "GET", DECKS)["count"] == 2


def test_a_form_tapped_twice_acts_once_and_after_back_again(page, site):
    address = f"{site}/hero-rush/decks/ready-practice-red/"
    page.goto(address)
    Tab(page).loses_answer = True
    with page.expect_response("**/tables/new/"):
        page.get_by_role("button", name="Test").click()
    page.context.clear_cookies(name="longbox_session")  # it came with the answer that was lost
    for tables in (1, 2):
        page.get_by_role("button", name="Test").click()
        expect(page.locator(".mat")).to_be_visible()
        assert call(page, "GET", "/api/v1/tables/")["count"] == tables
        go_back(page, address)


def test_one_more_after_back_is_one_more_than_there_are(page, site):
    page.goto(f"{site}/hero-rush/collection/LB01/")
    with Tab(page).away():
        call(page, "PATCH", COLLECTION, counts={ONE: 3})
    holding = page.locator(f".holding[data-id='{ONE}@UR']")
    step(holding, 1)
    expect(holding.locator("input")).to_have_value("4")
    assert call(page, "GET", COLLECTION)["counts"] == {f"{ONE}@UR": 4}


def test_back_shows_the_present_on_pages_with_and_without_a_live_part(page, site):
    page.goto(f"{site}/hero-rush/decks/")
    with Tab(page).away():
        call(page, "POST", DECKS, game="hero-rush", name="Made meanwhile")
    expect(page.get_by_role("link", name="Made meanwhile")).to_be_visible()
    page.goto(f"{site}/hero-rush/tables/new/")
    with Tab(page).away():
        call(page, "POST", DECKS, game="hero-rush", name="And another")
    expect(page.locator("[name=deck1]")).to_contain_text("And another")


def test_a_typed_search_shows_the_present_after_back(page, site):
    page.goto(f"{site}/hero-rush/cards/")
    call(page, "PATCH", COLLECTION, counts={ONE: 1})
    page.get_by_role("searchbox").fill("is:owned")
    expect(page.locator(".summary b")).to_have_text("1 card")
    with Tab(page).away():
        call(page, "PATCH", COLLECTION, counts={TWO: 1})
    expect(page.locator(".summary b")).to_have_text("2 cards")
    expect(page.get_by_role("searchbox")).to_have_value("is:owned")


def test_a_tab_left_open_follows_the_other(page, site):
    _, builder = new_deck(page, site, name="Before")
    other, watching = page.context.new_page(), page.context.new_page()
    for each in (other, watching):
        each.goto(builder)
    other.get_by_label("Deck name").fill("After")
    step(other.locator(".hit").first, 2)
    expect(page.get_by_role("link", name="After")).to_be_visible()
    expect(watching.get_by_label("Deck name")).to_have_value("After")
    expect_size(watching, 2)


def test_taking_the_other_name_keeps_the_cards_added_offline(page, site):
    deck, builder = new_deck(page, site)
    page.goto(builder)
    tab = Tab(page)
    tab.go_offline()
    page.get_by_label("Deck name").fill("From B")
    step(page.locator(f".hit[data-key='{TWO}']"), 5)
    call(page, "PATCH", deck, name="From A")
    tab.reconnect()
    saved(page)
    page.get_by_role("button", name="Take that one").click()
    expect(page.get_by_label("Deck name")).to_have_value("From A")
    assert call(page, "GET", deck)["sections"]["main"] == {TWO: 5}


def test_the_same_move_and_another_art_in_two_tabs_add_no_copies(page, new_page, site):
    deck, builder = new_deck(page, site, sections={"main": {ONE: 1, TWO: 3}})
    page.goto(builder)
    other = on_another_device(page, new_page, builder)
    for key, buttons in ((TWO, ["Move to Maybe"] * 2), (ONE, [f"Use {ONE}@MR", f"Use {ONE}@SEC"])):
        for each in (page, other):
            row(each, key).locator("[data-show]").click()
        for each, button in zip((page, other), buttons, strict=True):
            with each.expect_response("**/api/**"):
                each.get_by_role("button", name=button).click()
            each.keyboard.press("Escape")
    assert call(page, "GET", deck)["sections"] == {"main": {f"{ONE}@SEC": 1}, "maybe": {TWO: 3}}


def test_the_offer_of_the_other_notes_is_above_the_dialog_and_waits(new_page, site):
    page = new_page("phone")
    page.clock.install()
    deck, builder = new_deck(page, site)
    page.goto(builder)
    command(page, "Notes and sharing")
    call(page, "PATCH", deck, notes="Theirs", changes=add(ONE))
    notes = page.locator("[data-field=notes]")
    notes.fill("Mine")
    offer = page.get_by_role("button", name="Take that one")
    expect(offer).to_be_visible()
    page.clock.fast_forward(60_000)
    assert_sound(page)
    offer.click()
    expect(notes).to_have_value("Theirs")


def test_a_name_that_is_too_long_is_refused_and_stays_to_be_shortened(page, site):
    _, builder = new_deck(page, site)
    page.goto(builder)
    page.get_by_label("Deck name").fill("n" * 121)
    expect(page.locator(".toast")).to_contain_text("at most 120")
    step(page.locator(".hit").first, 1)
    expect(row(page, ONE)).to_be_visible()
    expect(page.locator("#state")).to_have_text("Not saved yet")
    expect(page.get_by_label("Deck name")).to_have_value("n" * 121)
