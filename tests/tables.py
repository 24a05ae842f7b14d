"""Plays at a table through the API, as one person."""

from rest_framework.test import APIClient

from decks.browsing.library import ready_decks
from rules.games import game_named

TABLES = "/api/v1/tables/"


def ready(game="hero-rush", index=0):
    decks = ready_decks(game_named(game))
    return decks[index % len(decks)].ref


def mine(game="hero-rush", index=0):
    return {"kind": "owner", "deck": ready(game, index)}


class Person:
    """A visitor without an account, and the last state that they were shown."""

    def __init__(self):
        self.client = APIClient()
        self.state = None

    def try_to_open(self, *seats, game="hero-rush", **more):
        return self.client.post(TABLES, {"game": game, "seats": list(seats), **more})

    def open(self, *seats, game="hero-rush", seed=7, first=0, **more):
        seats = seats or (mine(game), {"kind": "goldfish"})
        return self._keep(self.try_to_open(*seats, game=game, seed=seed, first=first, **more))

    def join(self, link, **body):
        return self._keep(self.try_to_join(link, **body))

    def try_to_join(self, link, **body):
        return self.client.post(f"{TABLES}invitations/{link.split('/')[-2]}/join/", body)

    @property
    def url(self):
        return f"{TABLES}{self.state['id']}/"

    @property
    def view(self):
        return self.state["view"]

    @property
    def choices(self):
        return self.view["prompt"]["choices"]

    @property
    def log(self):
        return [line["text"] for line in self.state["log"]["lines"]]

    def zone(self, name, seat=None):
        seat = self.state["seat"] if seat is None else seat
        return next(z for z in self.view["zones"] if (z["name"], z["seat"]) == (name, seat))

    def look(self):
        return self._keep(self.client.get(self.url))

    def attempt(self, action, **details):
        body = {"action": action, "version": self.state["version"], **details}
        return self.client.post(self.url + "actions/", body)

    def act(self, action, **details):
        return self._keep(self.attempt(action, **details))

    def play(self, choice):
        return self.act("move", move=choice["move"])

    def move_on(self):
        return self.play(next((c for c in self.choices if c["ends"]), self.choices[0]))

    def _keep(self, response):
        assert response.status_code in (200, 201), response.content
        self.state = response.json()
        return self


def two_people(game="hero-rush"):
    host = Person().open(mine(game), {"kind": "friend"}, game=game)
    friend = Person().join(host.state["invitations"][0]["url"], deck=ready(game, 1), name="Kit")
    return host.look(), friend
