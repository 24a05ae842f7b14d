"""The words on one's cards, and the reason beside a card that cannot be summoned."""

from playwright.sync_api import expect

from tests.browser.tables import open_table

FIRST_TURN = """
game: hero-rush
turn: 1
cards:
  giant: {name: Giant, stats: {level: 6, power: 6000, range: 1, color: red}}
  scout: {name: Scout, stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.hand: [giant, scout]
"""


def test_the_table_takes_the_chosen_terms(page, site):
    open_table(page, site, "hero-rush", scenario=FIRST_TURN)
    expect(page.locator(".question")).to_contain_text("to summon")
    table = page.url
    page.goto(f"{site}/hero-rush/how-to-play/")
    page.get_by_text("EN/中").click()
    page.get_by_role("button", name="As on English cards").click()
    expect(page.locator("article.prose")).to_contain_text("two WINGS")
    page.goto(table)
    expect(page.locator(".question")).to_contain_text("to call")
    expect(page.locator('[data-zone="p1.flank1"]')).to_have_attribute("aria-label", "Left WING")
    page.locator('button.piece[data-code="giant"]').click()
    expect(page.locator("#gallery .why-not")).to_contain_text("levels total exactly 6")
