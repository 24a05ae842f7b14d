"""Follows the links of each game, and checks one page of every kind that they lead to."""

from zlib import crc32

import pytest
from django.urls import resolve

from rules.games import all_games
from tests.browser.checks import assert_no_sideways_scroll, assert_sound
from tests.browser.tables import call, practice_deck

# Each game sees a page in another of these, so that between them every page is seen in all.
GUISES = [
    ("phone", "en", False),
    ("phone", "zh-hans", True),
    ("desktop", "en", True),
    ("desktop", "zh-hans", False),
]
LINKS = """[...document.querySelectorAll("a[href^='/']:not([download])")].map((a) => a.pathname)"""
# The fortieth row of a list has the faults of the first few, and axe is slow.
SHORTEN_LISTS = """document.querySelectorAll(":is(li, tr, option, .hit, dl > div):nth-child(n + 5)")
  .forEach((row) => row.remove())"""
AT_LEAST = {"cards:card", "cards:set", "decks:history", "decks:collection-set", "playtest:new"}


@pytest.mark.parametrize("game", all_games())
def test_every_page_passes_axe_and_fits_its_screen(site, new_page, game):
    pages = [new_page(*guise) for guise in GUISES]
    pages[0].request.get(f"{site}/account/sign-in/")
    deck = call(pages[0], "POST", f"{site}/api/v1/decks/", {"copy": practice_deck(game)})
    call(pages[0], "PATCH", f"{site}/api/v1/decks/{deck['id']}/", {"visibility": "public"})
    for page in pages[1:]:
        page.context.add_cookies(pages[0].context.cookies())

    turn = list(all_games()).index(game)
    paths = [deck["url"], "/"]
    seen = {resolve(path).view_name for path in paths}
    for path in paths:
        page = pages[(crc32(resolve(path).view_name.encode()) + turn) % len(pages)]
        assert page.goto(site + path).ok, path
        assert_no_sideways_scroll(page)
        links = page.evaluate(LINKS)
        page.evaluate(SHORTEN_LISTS)
        assert_sound(page)
        for found in links:
            if _is_page(found, game) and (route := resolve(found).view_name) not in seen:
                seen.add(route)
                paths.append(found)
    assert seen >= AT_LEAST


def _is_page(path, game):
    is_ours = path.startswith((f"/{game}/", "/account/"))
    return is_ours and path.endswith("/") and not path.endswith("/download/")
