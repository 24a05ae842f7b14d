"""The pocket reader: its size, and a keystroke on a slow phone."""

import gzip
import shutil
import statistics
from collections.abc import Iterator

from playwright.sync_api import Page, sync_playwright

from benchmarks.first_load import CPU_SLOWDOWN, PHONE
from benchmarks.harness import Figure, serving

MOST_KB = {"hero-rush": 150, "marvel-champions": 900}
PARTS = ("", "cards.json", "rules.json", "decks.json")
QUERIES = ("spider-man", "gangtiexia", "蜘蛛侠", "bp01-061", "01040a", "draw 1 card", "zqzq")

# From the input event until the frame that shows the first results has been laid out and painted.
TYPE = """async (text) => {
  await new Promise(requestAnimationFrame);
  const box = document.getElementById("query");
  const began = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}"""


def run() -> Iterator[Figure]:
    with serving(*MOST_KB) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for slug, most in MOST_KB.items():
            page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
            reader = f"{site.url}/{slug}/pocket/"
            yield Figure(f"{slug}: the reader", _kilobytes(page, reader, PARTS), "kB", at_most=most)
            file = _kilobytes(page, reader, ("download/",))
            yield Figure(f"{slug}: as one file", file, "kB", at_most=most)
            times = _keystrokes(page, reader)
            yield Figure(f"{slug}: a keystroke, median", statistics.median(times), "ms", at_most=50)
            yield Figure(f"{slug}: the slowest keystroke", max(times), "ms", at_most=50)
            page.close()


def _kilobytes(page: Page, reader: str, names: tuple[str, ...]) -> float:
    bodies = (page.request.get(reader + name, timeout=0).body() for name in names)
    return sum(len(gzip.compress(body, 6)) for body in bodies) / 1000


def _keystrokes(page: Page, reader: str) -> list[float]:
    """Each keystroke's median of three, so that one pause of the machine is not the slowest."""
    page.goto(reader)
    page.locator("[data-state=kept]").wait_for()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    typed = [query[:length] for query in QUERIES for length in range(1, len(query) + 1)]
    rounds = [[page.evaluate(TYPE, text) for text in typed] for _ in range(3)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]
