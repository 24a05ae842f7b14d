from playwright.sync_api import expect

from tests.browser.checks import assert_sound

TEXT = "起动【后卫/回合1次】：敌方战区1张受伤的角色本回合不能攻击和移动。"


def test_the_result_follows_the_typing(site, sized_page):
    page = sized_page
    page.goto(f"{site}/hero-rush/try/")
    text, result = page.get_by_label("Card text"), page.locator("#result")
    text.fill(TEXT)
    expect(result).to_contain_text("1 wounded character in the enemy Battle Zone cannot attack")
    expect(result.get_by_text("Automated")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Save as a card")).to_have_count(0)
    assert_sound(page)
    text.fill("常驻【战区】：此卡获得飞行。")
    expect(result).to_contain_text("此卡获得▶飞行")
    text.fill("卡" * 301)
    expect(page.locator("#problem")).to_contain_text("at most 300")
    assert_sound(page)


def test_the_owner_saves_a_card(fresh_site, page):
    page.goto(fresh_site.owner_link)
    page.goto(f"{fresh_site.url}/hero-rush/try/")
    page.get_by_label("Card text").fill(TEXT)
    page.get_by_role("button", name="Save as a card").click()
    expect(page.locator("#problem")).to_contain_text("already has the name")
    page.get_by_label("Card name").fill("「试作」零号")
    page.get_by_role("button", name="Save as a card").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("「试作」零号")
    expect(page.locator("main")).to_contain_text("cannot attack")


def test_back_shows_the_result_of_what_was_typed(site, page):
    page.goto(f"{site}/hero-rush/try/")
    page.get_by_label("Card text").fill(f"飞行\n{TEXT}")
    expect(page.locator("#result")).to_contain_text("Not understood")
    assert_sound(page)
    page.goto(f"{site}/hero-rush/cards/")
    page.go_back()
    expect(page.locator("#result")).to_contain_text("cannot attack")
