"""The field, and one's own collection while building."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import call
from tests.deck_tools import ONE, THREE, TWO, legal_file
from tests.files import zipped


def start(page, site, counts, *decks):
    page.request.get(f"{site}/account/sign-in/")
    call(page, "PATCH", f"{site}/api/v1/hero-rush/collection/", {"counts": counts})
    return [call(page, "POST", f"{site}/api/v1/decks/", deck)["url"] for deck in decks]


def small(name, main):
    return {"game": "hero-rush", "name": name, "sections": {"main": main}}


def test_a_placing_is_recorded_and_joins_the_field(new_page, site):
    page = new_page("phone")
    page.goto(site + start(page, site, {}, legal_file())[0])
    page.get_by_text("Record a placing").click()
    page.get_by_label("Event").fill("Bob's <league>")
    page.get_by_label("Place", exact=True).fill("8")
    page.get_by_label("Shared, as in").check()
    page.get_by_role("button", name="Record", exact=True).click()
    placings = page.locator(".placings")
    placings.get_by_role("button", name="Remove").click()
    expect(placings).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    placings.get_by_role("link", name="Bob's <league>").click()
    expect(page.locator("[data-id=archetypes]")).to_contain_text("Red")
    expect(placings).to_contain_text("Top 8")
    assert_sound(page)
    page.goto(f"{site}/hero-rush/decks/ready/?q=blue")
    expect(page.locator(".shelf h3")).to_have_text(["Tide Watch Patrol (practice)"])


def test_built_decks_say_what_to_move_and_tiles_and_lists_show_the_collection(new_page, site):
    page = new_page("phone")
    decks = small("Near", {ONE: 3}), small("Far", {ONE: 2, THREE: 2})
    near, far = start(page, site, {ONE: 4, TWO: 1}, *decks)
    for deck in (near, far):
        page.goto(site + deck)
        page.get_by_role("button", name="Mark as built").click()
        expect(page.get_by_role("button", name="Take apart")).to_be_visible()
    expect(page.locator("[data-id=moves] li")).to_contain_text(["1×"])
    page.get_by_role("link", name="Built decks").click()
    expect(page.locator("[data-id=conflicts]")).to_contain_text("You own 4, and they need 5")
    assert_sound(page)

    page.goto(f"{site}/hero-rush/decks/")
    page.get_by_label("Sort").select_option("lacking")
    expect(page.locator("#live > .shelf h3")).to_have_text(["Near", "Far"])
    expect(page.locator("#live > .shelf .lack")).to_contain_text(["every card", "Lacks 2 cards"])
    page.goto(f"{site}{far}edit/")
    expect(page.locator(f".hit[data-card={ONE}] .owned")).to_have_text("4 owned · 3 in use")
    page.locator("[name=q]").fill("spare>0")
    expect(page.locator(".hit .owned")).to_have_text(["1 owned"])


def test_a_cards_page_lists_my_decks_and_adds_to_one(page, site):
    start(page, site, {}, small("Has it", {f"{ONE}@MR": 1}), small("Not yet", {TWO: 1}))
    page.goto(f"{site}/hero-rush/cards/{ONE}/")
    panel = page.locator("[data-id=own-decks]")
    panel.get_by_role("button", name="Add Has it").dblclick()
    expect(panel.locator(".copies")).to_have_text(["3"])
    panel.get_by_role("combobox").select_option(label="Not yet")
    panel.get_by_role("button", name="Add to this deck").click()
    expect(panel.locator(".copies")).to_have_text(["3", "1"])
    assert_sound(page)


def test_boosters_are_entered_by_search_and_by_paste(new_page, site):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/collection/")
    box = page.get_by_role("searchbox")
    for words in (TWO, "LB01", f"{ONE} MR"):
        box.fill(words)
        box.press("Enter")
    expect(page.get_by_label(f"{ONE}@MR", exact=True)).to_have_value("1")
    page.get_by_role("button", name=f"Add {ONE}@UR").click()
    expect(page.get_by_text("Cards: 3.")).to_be_visible()
    page.get_by_text("Paste the cards that you opened").click()
    page.locator("textarea").fill(f"{TWO}\n2 {THREE}")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#collection-preview")).to_contain_text("1 + 1")
    assert_sound(page)
    page.get_by_role("button", name="Import these counts").click()
    expect(page.get_by_text("Cards: 6.")).to_be_visible()


def test_many_files_have_one_preview(new_page, site):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/decks/import/")
    doubtful = f"3 {TWO}\n2 Cinderheart"
    files = {
        "red.json": json.dumps(legal_file()).encode(),
        "club.zip": zipped({"a.txt": doubtful, "b.txt": doubtful, "cut.json": '{"sections": '}),
    }
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    page.set_input_files("[type=file]", chosen)
    expect(page.get_by_role("alert")).to_contain_text("club.zip/cut.json")
    page.get_by_role("radio", name=ONE).last.check()
    expect(page.locator("[data-id=deck-2] [data-of=main]")).to_have_attribute("data-size", "5")
    expect(page.locator("[data-id=deck-1] [data-of=main]")).to_have_attribute("data-size", "3")
    page.get_by_label("Leave it out").nth(1).check()
    assert_sound(page)
    page.get_by_role("button", name="Save as 2 decks").click()
    expect(page.get_by_text("Not imported: club.zip/cut.json")).to_be_visible()
    expect(page.locator("#live > .shelf > li")).to_have_count(2)
    expect(page.locator("#live > .shelf")).to_contain_text("5 cards")
