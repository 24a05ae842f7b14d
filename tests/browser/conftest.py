import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from rules.games import all_games
from tests.pools import SHARED, shared
from tests.servers import Site

SIZES = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1440, "height": 900}}
LOCALES = {"en": "en-US", "zh-hans": "zh-CN"}
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a site with the practice cards, shared by all browser tests."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running.url


@pytest.fixture(scope="session")
def real_site(tmp_path_factory):
    """The address of a site with every game's real cards."""
    data = shared("data")
    running = Site(tmp_path_factory.mktemp("real-site"))
    for slug in all_games():
        if (data / slug).exists():
            running.run("sync", slug, "--from", SHARED / "data" / slug)
    with running:
        yield running.url


@pytest.fixture
def fresh_site(tmp_path):
    with Site(tmp_path / "home") as running:
        yield running


# Playwright runs an event loop in this thread, where Django then refuses database work: so it
# lives only as long as one module.
@pytest.fixture(scope="module")
def browser(request):
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    with sync_playwright() as playwright:
        # Playwright turns the back/forward cache off, unless a module asks for it.
        keeps_pages = getattr(request.module, "BACK_FORWARD_CACHE", False)
        unwanted = ["--disable-back-forward-cache"] if keeps_pages else None
        browser = playwright.chromium.launch(executable_path=path, ignore_default_args=unwanted)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_fault(message):
        # A refused request is logged as an error too, and tests provoke those on purpose.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(size="desktop", language="en", dark=False):
        context = browser.new_context(
            viewport=SIZES[size],
            has_touch=size == "phone",
            locale=LOCALES[language],
            color_scheme="dark" if dark else "light",
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_fault)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("response", lambda r: r.status >= 500 and faults.append(f"{r.status} {r.url}"))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(params=SIZES)
def sized_page(new_page, request):
    return new_page(request.param)
