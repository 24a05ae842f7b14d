from playwright.sync_api import expect

from tests.browser.checks import assert_sound


def test_signing_up_and_switching_language(site, sized_page):
    page = sized_page
    page.goto(f"{site}/account/sign-up/")
    assert_sound(page)
    page.get_by_label("Username").fill(f"reader{page.viewport_size['width']}")
    page.locator("[name=password1]").fill("nine rush points")
    page.locator("[name=password2]").fill("nine rush points")
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("Sign out")).to_be_attached()
    page.goto(f"{site}/account/")
    page.get_by_text("EN/中").click()
    page.get_by_role("group", name="Interface language").get_by_text("简体中文").click()
    expect(page.get_by_role("heading", name="你的数据")).to_be_visible()
    assert_sound(page)


def test_the_api_docs_work_offline(site, page):
    page.goto(f"{site}/api/docs/")
    expect(page.get_by_text("/api/v1/token/")).to_be_visible()
