import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from rules.games import all_games
from tests.pools import shared

SIZES = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1440, "height": 900}}
LOCALES = {"en": "en-US", "zh-hans": "zh-CN"}
PATIENCE_MS = 20_000
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
NO_OPTIMIZERS = "--js-flags=--no-turbofan --no-maglev"  # no page lives long enough to repay them
# Playwright acts only on what is enabled and takes a pointer. So after any navigation, however it
# came about, it waits until the page's modules have run.
UNTIL_SCRIPTS_HAVE_RUN = """{
    const untouchable = new CSSStyleSheet();
    untouchable.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets = [untouchable];
    const parsing = new MutationObserver(() => {
        if (document.documentElement) document.documentElement.ariaDisabled = true;
    });
    parsing.observe(document, { childList: true });
    addEventListener("DOMContentLoaded", () => {
        parsing.disconnect();
        document.adoptedStyleSheets = [];
        document.documentElement.ariaDisabled = null;
    });
}"""

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def site(homes, tmp_path_factory):
    """The address of a site with the practice cards, shared by all browser tests."""
    with homes.site(tmp_path_factory.mktemp("site")) as running:
        yield running.url


@pytest.fixture(scope="session")
def real_site(homes, tmp_path_factory):
    """The address of a site with every game's real cards."""
    synced = [slug for slug in all_games() if (shared("data") / slug).exists()]
    with homes.site(tmp_path_factory.mktemp("real-site"), synced) as running:
        yield running.url


# Playwright runs an event loop in this thread, where Django then refuses database work: so it
# lives only as long as one module.
@pytest.fixture(scope="module")
def browser(request):
    # The headless shell opens a page in half the time, but has no back/forward cache. Playwright
    # turns that cache off in any case, unless a module asks for it.
    keeps_pages = getattr(request.module, "BACK_FORWARD_CACHE", False)
    names = CHROMIUMS if keeps_pages else ("chromium-headless-shell", *CHROMIUMS)
    path = next(filter(None, map(shutil.which, names)), None)
    unwanted = ["--disable-back-forward-cache"] if keeps_pages else None
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[NO_OPTIMIZERS], ignore_default_args=unwanted
        )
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

    def open_page(size="desktop", language="en", dark=False, waits_for_scripts=True):
        context = browser.new_context(
            viewport=SIZES[size],
            has_touch=size == "phone",
            locale=LOCALES[language],
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",  # or each tap would wait for the cards to come to rest
            permissions=["clipboard-read", "clipboard-write"],
        )
        if waits_for_scripts:
            context.add_init_script(UNTIL_SCRIPTS_HAVE_RUN)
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
