"""People using a real server through its API, each remembering what the server acknowledged."""

from dataclasses import dataclass, field
from random import Random
from uuid import uuid4

import httpx

from tests.pools import practice_pool


def new_guest(url):
    """A client with a guest account of its own, known by its cookie."""
    client = httpx.Client(base_url=f"{url}/api/v1/", timeout=120, trust_env=False)
    client.post("token/", json={}).raise_for_status()
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    return client


def open_table(client, game, opponent="goldfish"):
    deck = client.get("decks/ready/", params={"game": game}).json()[0]["id"]
    seats = [{"kind": "owner", "deck": deck}, {"kind": opponent, "deck": deck}]
    if game == "marvel-champions":
        del seats[1]
    elif opponent == "goldfish":
        del seats[1]["deck"]
    return client.post("tables/", json={"game": game, "seats": seats}).raise_for_status().json()


def act(client, table, rng):
    """One random legal move, or a new shuffle once the game is over."""
    prompt = table["view"].get("prompt")
    action = (
        {"action": "move", "move": rng.choice(prompt["choices"])["move"]}
        if prompt
        else {"action": "reshuffle"}
    )
    return client.post(
        f"tables/{table['id']}/actions/", json={"version": table["version"], **action}
    )


@dataclass
class Visitor:
    """Adds cards to a deck, which other visitors may share, and plays on a table of their own."""

    client: httpx.Client
    deck: str
    table: dict
    rng: Random
    added: int = 0  # copies whose edits were acknowledged
    moves: int = 0
    unanswered: dict | None = None
    cards: list = field(default_factory=lambda: [card.code for card in practice_pool("hero-rush")])

    @classmethod
    def arrive(cls, url, number, beside=None):
        """`beside` is a visitor whose account and deck this one shares, as a second tab does."""
        client = new_guest(url)
        if beside:
            client.cookies, client.headers = beside.client.cookies, beside.client.headers
        blank = {"format": 1, "game": "hero-rush", "sections": {}}
        deck = beside.deck if beside else client.post("decks/", json=blank).json()["id"]
        game = ("hero-rush", "realms", "supers", "marvel-champions")[number % 4]
        return cls(client, deck, open_table(client, game), Random(number))

    def edit(self):
        """From a stale version, and sometimes sent twice. One that got no answer is sent again."""
        change = {"section": "maybe", "card": self.rng.choice(self.cards), "by": 1}
        self.unanswered = self.unanswered or {"id": uuid4().hex, "version": 1, "changes": [change]}
        for _ in range(self.rng.choice((1, 1, 2))):
            self.client.patch(f"decks/{self.deck}/", json=self.unanswered).raise_for_status()
        self.unanswered = None
        self.added += 1

    def move(self):
        self.table = act(self.client, self.table, self.rng).raise_for_status().json()
        self.moves += 1

    def stored_copies(self):
        return sum(
            self.client.get(f"decks/{self.deck}/").json()["sections"].get("maybe", {}).values()
        )

    def stored_table(self):
        return self.client.get(f"tables/{self.table['id']}/").raise_for_status().json()
