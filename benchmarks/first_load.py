"""A first visit to the card browser and to the builder: nothing cached, on a slow phone."""

import shutil
import statistics
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from playwright.sync_api import Browser, StorageState, sync_playwright

from benchmarks.decks import STARTERS
from benchmarks.harness import Figure, serving, sized

VISITS = sized(5, 1)
PHONE, DESKTOP = (390, 844), (1440, 900)
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
CPU_SLOWDOWN = 4

# The time is the browser's own, of the frame that put the first card's name on the screen.
WATCH = """
const observe = (type, each) =>
  new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type });
window.shifted = 0;
observe("layout-shift", (shift) => { shifted += shift.value; });
window.firstCards = new Promise((shown) => observe("element", (e) => shown(e.renderTime)));
new MutationObserver((_, observer) => {
  const name = document.querySelector(".card-name, .card-caption");
  name?.setAttribute("elementtiming", "");
  if (name) observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""
MEASURE = """async () => {
  const first = await firstCards;
  const fetched = performance.getEntries().filter((entry) => "encodedBodySize" in entry);
  const isArt = (entry) => entry.name.includes("/art/");
  const bytes = (entries) => entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  const art = fetched.filter(isArt);
  const arrived = Math.min(...art.map((entry) => entry.responseEnd));
  return [bytes(fetched) - bytes(art), bytes(art), shifted, first, arrived];
}"""


class Visit(NamedTuple):
    page_bytes: float
    art_bytes: float
    shift: float
    first_cards: float
    first_picture: float


def run() -> Iterator[Figure]:
    with serving(*STARTERS) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages, cookies = _pages(browser, site.url)
        for name, url in pages.items():
            drawn = _median_visit(browser, url, cookies)
            yield Figure(f"{name}: before images", drawn.page_bytes / 1000, "kB", at_most=35)
            yield Figure(f"{name}: first cards, drawn", drawn.first_cards, "ms", at_most=1000)
            yield Figure(f"{name}: layout shift, drawn", drawn.shift, "", at_most=0)
        site.run("shell", "-c", "from benchmarks.first_load import give_art; give_art()")
        for name, url in pages.items():
            phone, wide = _median_visit(browser, url, cookies), _visit(browser, url, cookies, True)
            images, shift = max(phone.art_bytes, wide.art_bytes), max(phone.shift, wide.shift)
            yield Figure(f"{name}: first cards, with art", phone.first_cards, "ms", at_most=1000)
            yield Figure(f"{name}: first picture has arrived", phone.first_picture, "ms")
            yield Figure(f"{name}: images, phone or desktop", images / 1e6, "MB", at_most=0.6)
            yield Figure(f"{name}: layout shift, with art", shift, "", at_most=0)


def _pages(browser: Browser, site: str) -> tuple[dict[str, str], StorageState]:
    """Each game's browser, and its builder on a whole deck; and that deck's owner's cookies."""
    context = browser.new_context()
    pages = {}
    for slug, starter in STARTERS.items():
        context.request.get(f"{site}/{slug}/cards/")
        token = next(c["value"] for c in context.cookies() if c["name"] == "csrftoken")
        deck = context.request.post(
            f"{site}/api/v1/decks/", data={"copy": starter}, headers={"X-CSRFToken": token}
        ).json()
        pages[f"Browser, {slug}"] = f"{site}/{slug}/cards/"
        pages[f"Builder, {slug}"] = f"{site}{deck['url']}edit/"
    return pages, context.storage_state()


def _median_visit(browser: Browser, url: str, cookies: StorageState) -> Visit:
    visits = [_visit(browser, url, cookies) for _ in range(VISITS)]
    median = Visit(*map(statistics.median, zip(*visits, strict=True)))
    return median._replace(shift=max(visit.shift for visit in visits))


def _visit(browser: Browser, url: str, cookies: StorageState, wide: bool = False) -> Visit:
    width, height = DESKTOP if wide else PHONE
    with browser.new_context(
        viewport={"width": width, "height": height}, has_touch=not wide, storage_state=cookies
    ) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(url)
        page.wait_for_load_state("networkidle")
        return Visit(*page.evaluate(MEASURE))


def give_art() -> None:
    """Runs inside the site's own `shell`: a picture for every printing, each as heavy as can be."""
    from PIL import Image

    from cards.catalogue import changing
    from cards.images.files import THUMBNAIL_BYTES, THUMBNAIL_SIZE, path_of
    from cards.models import Printing
    from rules.games import game_named

    file = BytesIO()
    Image.effect_noise(THUMBNAIL_SIZE, 8).save(file, "WEBP", quality=50)
    for slug in STARTERS:
        with changing(game_named(slug)):
            printings = list(Printing.objects.filter(game=slug))
            for printing in printings:
                printing.image = f"{printing.pk:020x}"
                path = path_of(printing.image, "thumbnail")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.getvalue().ljust(THUMBNAIL_BYTES, b"\0"))
            Printing.objects.bulk_update(printings, ["image"])
