import pytest
from playwright.sync_api import expect

from tests.browser.tables import changes, open_table


@pytest.mark.parametrize("game", ["hero-rush", "supers", "realms"])
def test_follow_hints_against_the_hard_bot(page, site, game):
    open_table(page, site, game, ["owner", {"kind": "bot", "bot": "master"}], first=1)
    for _ in range(3):
        expect(page.locator(".prompt.yours")).to_be_visible(timeout=60_000)
        page.get_by_role("button", name="Hint").click()
        play_it = page.get_by_role("button", name="Play it").last
        expect(play_it.locator("..")).to_contain_text(" — ")
        expect(play_it.locator("..")).not_to_contain_text("⟦")
        changes(page, play_it.click)
