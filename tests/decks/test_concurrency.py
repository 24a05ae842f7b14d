"""Many clients at once, on a real server with two workers."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from decks.models import new_id
from tests.deck_tools import DECKS, ONE, add

CLIENTS = 50
EDITS = 2  # by each client, and each is sent by a second client too


@pytest.fixture
def client(either_site):
    with (
        either_site.start("--workers", "2") as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=120) as client,
    ):
        client.post(DECKS, json={"game": "hero-rush"}).raise_for_status()
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        yield client


def test_no_edit_is_lost_or_doubled(client):
    url = f"{DECKS}{new_id()}/"  # not stored yet, so the clients also race to start it

    def work(number):
        for author in (number, (number + 1) % CLIENTS):
            for step in range(EDITS):
                changes = add(ONE) + add(f"mark-{author}", section="maybe")
                edit = {"id": f"{author}-{step}", "version": 0, "game": "hero-rush"}
                client.patch(url, json={**edit, "changes": changes}).raise_for_status()

    with ThreadPoolExecutor(CLIENTS) as threads:
        list(threads.map(work, range(CLIENTS)))
    deck = client.get(url).json()
    assert deck["version"] == deck["sections"]["main"][ONE] == CLIENTS * EDITS
    assert deck["sections"]["maybe"] == {f"mark-{n}": EDITS for n in range(CLIENTS)}
