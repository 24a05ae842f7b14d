"""What is tapped or typed before a page's modules have arrived is not lost."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.building import expect_size
from tests.browser.tables import open_table
from tests.deck_tools import ONE

IS_HOLDING = """() => document.getElementById("toasts")
    && !document.body.dispatchEvent(new Event("change", { cancelable: true }))"""


@pytest.fixture
def phone(new_page):
    return new_page("phone", waits_for_scripts=False)


@contextmanager
def still_loading(page, address):
    """Every page needs ui.js, and none runs a module without it."""
    waiting = []
    page.route("**/ui.js", lambda route: waiting.append(route))
    page.goto(address, wait_until="commit")
    page.wait_for_function(IS_HOLDING)
    yield
    (route,) = waiting
    route.continue_()


def test_a_tap_at_the_table(phone, site):
    open_table(phone, site, "hero-rush", first=0)
    with still_loading(phone, phone.url):
        phone.get_by_role("button", name="Keep this hand").tap()
    expect(phone.locator(".question")).to_contain_text("Choose a card to summon")


def test_a_search_and_taps_in_the_builder(phone, site):
    with still_loading(phone, f"{site}/hero-rush/decks/new/"):
        for _ in range(2):
            phone.locator(f".hit[data-key='{ONE}'] [data-by='1']").tap()
        phone.get_by_role("searchbox").fill(ONE)
    expect_size(phone, 2)
    expect(phone.locator(".hit")).to_have_count(1)


def test_a_form_is_sent(phone, site):
    with still_loading(phone, f"{site}/hero-rush/rulings/"):
        phone.get_by_role("searchbox").fill("defender summons opening")
        phone.keyboard.press("Enter")
    expect(phone.locator(".ruling")).to_have_count(1)
