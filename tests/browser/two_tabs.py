"""Tabs that go offline, lose answers and come Back, in a browser with its back/forward cache."""

import re
from contextlib import contextmanager
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.deck_tools import DECKS


class Tab:
    def __init__(self, page):
        self.page, self.online, self.unsent = page, True, []
        self.loses_answer = False
        page.route(re.compile("/api/|/campaigns/|/tables/new/"), self._carry)

    def go_offline(self):
        self.online = False
        self.page.context.set_offline(True)

    def reconnect(self):
        self.online = True
        self.page.context.set_offline(False)

    def _carry(self, route):
        """When an answer is lost the server acts, and the page stays as it is."""
        if route.request.method == "GET" or not self.loses_answer:
            return route.fallback()
        self.loses_answer = False
        route.fetch(max_redirects=0)
        return route.fulfill(status=204) if route.request.is_navigation_request() else route.abort()

    @contextmanager
    def away(self):
        """Leaves the page, and comes Back to it afterwards."""
        address = self.page.url
        self.page.goto(urljoin(address, "/healthz"))
        yield
        go_back(self.page, address)


def go_back(page, address):
    """A page from the back/forward cache fires no `load` for Playwright to wait for."""
    page.go_back(wait_until="commit")
    expect(page).to_have_url(address)


def call(page, method, path, **body):
    """A request of the page's user, made behind the page's back."""
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    url = urljoin(page.url, path)
    answer = page.request.fetch(
        url, method=method, data=body or None, headers={"X-CSRFToken": token}
    )
    assert answer.ok, answer.text()
    return answer.json()


def new_deck(page, site, **fields):
    """The addresses of a new deck: in the API, and of its builder."""
    page.goto(f"{site}/hero-rush/decks/")
    deck = call(page, "POST", DECKS, game="hero-rush", **fields)
    return f"{DECKS}{deck['id']}/", f"{site}{deck['url']}edit/"


def on_another_device(page, new_page, address):
    other = new_page()
    other.context.add_cookies(page.context.cookies())
    other.goto(address)
    return other
