"""Driving the deck builder."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_sound


def open_builder(page, site, game="hero-rush"):
    page.goto(f"{site}/{game}/decks/new/")


def saved(page):
    expect(page.locator("#builder")).to_have_attribute("data-state", "saved")


def find(page, key):
    """Search for a card by its number, and give the only result."""
    with page.expect_response(lambda response: "/results/" in response.url):
        page.get_by_role("searchbox").fill(key)
    expect(page.locator(".hit")).to_have_count(1)
    return page.locator(f".hit[data-card='{key}']")  # or it might be the last search's


def step(item, by):
    for _ in range(abs(by)):
        item.locator(f"[data-by='{1 if by > 0 else -1}']").click()


def row(page, key, section="main"):
    """A line of the deck, with the phone's drawer opened to show it."""
    if not page.locator(".contents").is_visible():
        page.locator(".drawer").click()
    return page.locator(f".line[data-key='{key}'][data-section='{section}']")


def command(page, name):
    """Press a button or link of the toolbar, or of its menu."""
    item = page.locator(".toolbar").get_by_text(name, exact=True).locator("visible=true")
    if not item.count():
        page.locator(".more-menu summary").click()
    item.click()


def paste(page, text):
    command(page, "Edit as text")
    expect(page.locator("#bulk")).to_be_visible()
    page.locator("#bulk-text").fill(text)
    page.get_by_role("button", name="Apply").click()


def expect_problems(page, *codes):
    saved(page)
    found = page.locator("#panel .problems li").evaluate_all("all => all.map(p => p.dataset.code)")
    assert found == list(codes)


def expect_size(page, size):
    expect(page.locator(".size b").first).to_have_text(str(size))


def build_through_each_violation(page, site, main, strangers):
    """Ends with a legal Hero Rush deck. `main` has one colour, and `strangers` two others."""
    most = next(key for key, count in main.items() if count == 3)
    open_builder(page, site)
    paste(page, "\n".join(f"{count} {key}" for key, count in main.items() if key != most))
    expect_size(page, 47)
    expect_problems(page, "too_few_cards")

    step(find(page, most), 4)
    expect(page.locator(".hit .copies")).to_have_text("4")
    expect_problems(page, "too_many_cards", "too_many_copies")
    expect(row(page, most)).to_have_class(re.compile("flagged"))
    assert_sound(page)
    step(row(page, most), -3)
    for key in strangers:
        step(find(page, key), 1)
    expect_problems(page, "too_many_colors")
    step(row(page, strangers[1]), -1)
    step(row(page, most), 1)
    expect_problems(page)

    rush = page.locator(".line[data-section=rush]").first
    step(rush, -1)
    expect_problems(page, "rush_deck_size")
    step(rush, 1)
    saved(page)
    command(page, "Edit as text")
    expect(page.locator("#bulk")).to_be_visible()
    page.locator("#bulk-text").fill(f"{page.locator('#bulk-text').input_value()}1 {most}\n")
    page.get_by_role("button", name="Apply").click()
    expect_problems(page, "wrong_section", "rush_deck_size")
    step(row(page, most, "rush"), -1)
    expect_problems(page)
