import json

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import assert_fits_one_screen, changes, play


def test_a_lesson_from_the_guide_to_the_next_one(site, new_page):
    page = new_page("phone")
    page.goto(f"{site}/hero-rush/how-to-play/")
    page.get_by_role("link", name="Learn by playing").click()
    page.get_by_role("button", name="Begin the lesson").first.click()
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Nine Rush Points win")
    expect(page.locator(".hand .hinted")).to_be_visible()

    page.get_by_role("button", name="End the action phase").click()
    expect(coach).to_contain_text("no harm done")
    assert_fits_one_screen(page)
    assert_sound(page)
    changes(page, coach.get_by_role("button", name="Do it for me").click)
    while move := coach.get_attribute("data-marked"):
        play(page, json.loads(move))
    expect(coach).to_contain_text("Lesson complete!")
    coach.get_by_role("button", name="Next lesson").click()
    expect(coach).to_contain_text("The enemy line has no Opening")


def test_the_other_side_plays_its_part_in_chinese(site, new_page):
    page = new_page("desktop", "zh-hans")
    page.goto(f"{site}/hero-rush/lessons/")
    page.get_by_role("button", name="开始这一课").nth(3).click()
    expect(page.locator(".coach")).to_contain_text("你现在就可以号召它")
    expect(page.locator(".hand .hinted")).to_be_visible()
