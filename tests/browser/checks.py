"""What must hold on every page."""

from axe_playwright_python.sync_playwright import Axe


def assert_no_sideways_scroll(page):
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert overflow <= 0, f"{page.url} scrolls {overflow}px sideways"


def assert_sound(page):
    assert_no_sideways_scroll(page)
    serious = [
        f"{fault['id']}: {node['html'][:160]} {node.get('failureSummary', '')}"
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]
    assert not serious, "\n".join([page.url, *serious])
