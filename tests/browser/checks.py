"""What must hold on every page."""

from axe_playwright_python.base import AXE_SCRIPT

# What the browser skips off screen it lays out anew for each of axe's questions, so nothing is
# skipped meanwhile. Only the faults come back: axe's whole report is large.
SERIOUS_FAULTS = """async () => {
    const skipped = [...document.querySelectorAll("*")]
        .filter((element) => getComputedStyle(element).contentVisibility === "auto");
    for (const { style } of skipped) style.contentVisibility = "visible";
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    for (const { style } of skipped) style.contentVisibility = "";
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.slice(0, 3)
            .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`));
}"""


def loaded(page):
    """Wait for the whole page and its scripts. Taps and typing do so by themselves."""
    page.wait_for_function("() => document.readyState === 'complete'")


def assert_no_sideways_scroll(page):
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert overflow <= 0, f"{page.url} scrolls {overflow}px sideways"


def assert_sound(page):
    loaded(page)
    assert_no_sideways_scroll(page)
    page.evaluate(AXE_SCRIPT)
    serious = page.evaluate(SERIOUS_FAULTS)
    assert not serious, "\n".join([page.url, *serious])
