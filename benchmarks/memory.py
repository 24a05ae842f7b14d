"""A web worker's memory through 20,000 varied requests, from four clients, in every game.

LONGBOX_REQUESTS changes the number. Only Linux tells a process's memory in this way.
"""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import httpx

from benchmarks.harness import Figure, serving, sized
from rules.core.cards import Pool
from rules.games import all_games
from tests.pools import practice_pool, whole_pool
from tests.servers import Site
from tests.whole_site.visitors import act, new_guest

REQUESTS = int(os.environ.get("LONGBOX_REQUESTS", sized(20_000, 40)))
CLIENTS = 4
SYNCED = ("hero-rush", "marvel-champions")
MOST_MB = 300
# How often a visitor does each thing. A table takes three requests, and a deck's picture two.
HABITS = {
    "search": 450, "browse": 170, "read_card": 150, "open_table": 100, "move": 110,
    "build": 10, "paint_card": 9, "paint_deck": 1,
}  # fmt: skip


def run() -> Iterator[Figure]:
    pools = {slug: (whole_pool if slug in SYNCED else practice_pool)(slug) for slug in all_games()}
    with serving(*SYNCED) as site, ThreadPoolExecutor(CLIENTS) as threads:
        visitors = [Visitor(site, pools, Random(seed)) for seed in range(CLIENTS)]
        for share in (0.1, 1):
            list(threads.map(Visitor.wander, visitors, [REQUESTS * share / CLIENTS] * CLIENTS))
            name = f"Web worker after {REQUESTS * share:,.0f} varied requests"
            yield Figure(name, web_worker_mb(site, "VmRSS"), "MB", at_most=MOST_MB)
        yield Figure("The most that it took", web_worker_mb(site, "VmHWM"), "MB", at_most=MOST_MB)


def web_worker_mb(site: Site, measure: str) -> float:
    """The largest of the server's processes."""
    lists = Path(f"/proc/{site.process.pid}/task").glob("*/children")
    children = [pid for path in lists for pid in path.read_text().split()]
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in children)
    return max(map(int, re.findall(rf"{measure}:\s*(\d+)", statuses))) / 1024


class Visitor:
    def __init__(self, site: Site, pools: dict[str, Pool], chance: Random) -> None:
        self.site, self.pools, self.chance = site, pools, chance
        self.client, self.sent, self.tables = new_guest(site.url), 0, list[dict]()
        self.client.event_hooks = {"response": [self._count]}
        self.ready = {slug: self._ready_decks(slug) for slug in pools}

    def wander(self, until: float) -> None:
        while self.sent < until:
            self.game = self.chance.choice([*self.pools, *SYNCED])
            self.card = self.chance.choice(self.pools[self.game].cards)
            self.client.headers["Accept-Language"] = self.chance.choice(("en", "zh-hans"))
            self.language = self.chance.choice(("en", "zh-hans", "both"))
            self.client.cookies.set("card_language", self.language)
            (habit,) = self.chance.choices([*HABITS], [*HABITS.values()])
            getattr(self, habit)()

    def search(self) -> None:
        self.client.get(f"{self.game}/cards/", params={"q": self._words()})

    def browse(self) -> None:
        self.client.get(f"{self.site.url}/{self.game}/cards/", params={"q": self._words()})

    def read_card(self) -> None:
        self.client.get(f"{self.site.url}/{self.game}/cards/{self.card.code}/")

    def build(self) -> None:
        self.client.get(self.site.url + self._save_deck()["url"])

    def open_table(self) -> None:
        deck = self._save_deck()["id"]
        rival = {"kind": "bot", "deck": deck} if self.sent % 3 == 0 else {"kind": "goldfish"}
        seats = [{"kind": "owner", "deck": deck}, rival]
        seats = seats[: all_games()[self.game].table.seat_counts[0]]
        table = self.client.post("tables/", json={"game": self.game, "seats": seats})
        if table.is_success:
            self.tables.append(table.json())
            self.client.get(self.site.url + table.json()["url"])

    def move(self) -> None:
        if self.tables:
            index = self.chance.randrange(len(self.tables))
            table = self.tables[index]
            if table["bot_to_act"]:
                advance = {"action": "advance", "version": table["version"]}
                moved = self.client.post(f"tables/{table['id']}/actions/", json=advance)
            else:
                moved = act(self.client, table, self.chance)
            self.tables[index] = moved.raise_for_status().json()

    def paint_card(self) -> None:
        self.client.get(f"{self.game}/card-pictures/{self.card.code}/?lang={self.language}")

    def paint_deck(self) -> None:
        key = self.chance.choice(("png", "png", "pdf", "tts"))
        made = self.client.get(f"decks/{self._save_deck()['id']}/export/?format={key}")
        for sheet in {*re.findall(r"/sheets/\w+\.jpg", made.text if key == "tts" else "")}:
            self.client.get(self.site.url + sheet)

    def _count(self, response: httpx.Response) -> None:
        assert response.status_code < 500, self.site.log
        self.sent += 1

    def _words(self) -> str:
        text = self.chance.choice([*self.card.texts.values()])
        return self.chance.choice(re.findall(r"\w{1,6}", f"{text.name} {text.text} a"))

    def _ready_decks(self, slug: str) -> list[dict]:
        listed = self.client.get("decks/ready/", params={"game": slug}).json()
        return [self.client.get(f"decks/{d['id']}/export/?format=json").json() for d in listed]

    def _save_deck(self) -> dict:
        """A ready deck with one card changed, so that no two tables have the same cards."""
        deck = self.chance.choice(self.ready[self.game])
        section, cards = max(deck["sections"].items(), key=lambda pair: len(pair[1]))
        pool, out = self.pools[self.game], self.chance.choice([*cards])
        alike = [card.code for card in pool if card.kind == pool[out].kind]
        changed = {key: copies for key, copies in cards.items() if key != out}
        changed.setdefault(self.chance.choice(alike), cards[out])
        sections = {**deck["sections"], section: changed}
        saved = self.client.post("decks/", json={**deck, "sections": sections})
        return saved.raise_for_status().json()
