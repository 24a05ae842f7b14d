from playwright.sync_api import expect


def test_choosing_a_hero_and_an_aspect_shapes_the_builder(page, site):
    page.goto(f"{site}/marvel-champions/decks/new/")
    panel, results = page.locator("#panel"), page.locator("#results")
    page.locator("[data-option=hero]").select_option("P0021a")
    expect(panel).to_contain_text("The deck has 15 cards")
    expect(panel).to_contain_text("Madam Drought")

    aspects = page.locator("[data-option=aspects]")
    aspects.get_by_text("Justice").click()
    expect(results).not_to_contain_text("Shoulder Charge")
    aspects.get_by_text("Aggression").click()
    expect(results).to_contain_text("Shoulder Charge")
    expect(results).not_to_contain_text("Paper Trail")
    expect(aspects.locator(":checked")).to_have_count(1)
