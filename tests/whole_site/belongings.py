"""One of everything that a user can store, with a tell-tale word in whatever is private."""

import json

from django.test import Client
from msgspec.structs import replace
from rest_framework.authtoken.models import Token

from cards.catalogue import pool_of
from cards.models import Source
from cards.storing import store
from decks.clubs.defining import Definition, define
from decks.clubs.models import ClubFormat
from longbox.accounts.models import User
from longbox.accounts.owner import the_owner
from longbox.receipts.models import Receipt
from playtest.models import Table
from rules.core.cards import CardList, CardText, Printing
from rules.games import game_named
from rules.marvel_champions.campaign.cards import GRANTABLE, PRISON, SCENARIOS, WEAPONS
from rulings.models import AddedRuling

SECRET = "hushword"  # for the owner's eyes alone
TABLE_TALK = "tabletalk"  # for those who sit at the table
GAME = "hero-rush"
READY = "ready-practice-red"


class Visitor(Client):
    """A browser that is signed in as someone, or as nobody."""

    def __init__(self, user=None):
        super().__init__(headers={"host": "localhost"})
        self.user = user
        if user:
            self.force_login(user)

    def send(self, method, path, body):
        answer = getattr(self, method)(f"/api/v1/{path}", body, "application/json")
        assert answer.status_code < 300, answer.content
        return answer.json() if answer.content else None


def add_campaign_cards():
    """Blank cards under the campaign's numbers: enough for a campaign entered by hand."""
    game = game_named("marvel-champions")
    pool = pool_of(game)
    cards = [
        replace(
            pool["P0044"],
            code=code,
            texts={"en": CardText(f"Stand-in {code}")},
            stats={"aspect": "campaign"},
            printings=(Printing(code, "practice"),),
        )
        for code in (*sorted(GRANTABLE), *WEAPONS, PRISON, *SCENARIOS.values())
        if code not in pool
    ]
    if cards:
        store(game, CardList([], cards), Source.OWN)


def furnish(user, friend):
    """Returns the id of each thing, by the name that `visits` knows it by."""
    add_campaign_cards()
    owner, card = Visitor(user), next(c for c in pool_of(game_named(GAME)) if c.practice)
    owner.send("patch", f"{GAME}/collection/", {"counts": {card.code: 3}})
    campaign = {"decks": ["ready-practice-lamplighter"], "name": SECRET}
    campaign = owner.send("post", "campaigns/", campaign)
    play = {"date": "2026-01-31", "result": "won", "deck": SECRET}
    decks = _decks(owner)
    club_format = _club_decks(owner, card)
    assert owner.get(f"/api/v1/decks/{decks['private']}/export/?format=tts").status_code == 200
    simulation = {"game": GAME, "deck": decks["private"], "games": 1, "bot": "random"}
    simulation |= {"opponent_bot": "random", "seed": 1}
    Receipt.objects.create(fingerprint=decks["private"], user=user, content=SECRET.encode())
    job = user.jobs.create(
        kind="sample", state="done", result=SECRET, file_name="a.txt", file_content=SECRET.encode()
    )
    ruling, _ = AddedRuling.objects.get_or_create(game=GAME, question_en="Q", answer_en="A")
    return {
        **decks,
        **_tables(owner, Visitor(friend), decks["private"]),
        "club_format": club_format,
        "game": GAME,
        "ready": READY,
        "card": card.code,
        "set": card.printings[0].set,
        "play": owner.send("post", f"{GAME}/plays/", play)["id"],
        "campaign": campaign["id"],
        "campaign_deck": campaign["decks"][0]["id"],
        "simulation": owner.send("post", "simulations/", simulation)["id"],
        "job": str(job.pk),
        "ruling": str(ruling.pk),
        "token": Token.objects.get_or_create(user=user)[0].key,
    }


def furnish_site():
    """For a real site's `shell`: furnishes its owner, and prints the ids."""
    print(json.dumps(furnish(the_owner(), User.objects.create_user("friend"))))


def _decks(owner):
    """Each has a private past. The binned one was public until it was thrown away."""
    private = {"name": SECRET, "notes": SECRET, "tags": [SECRET], "label": SECRET, "built": True}
    shared = {"name": "On show", "notes": "", "tags": []}
    edits = {
        "private": {},
        "unlisted": {**shared, "visibility": "unlisted"},
        "public": {**shared, "visibility": "public"},
        "binned": {"visibility": "public", "binned": True},
    }
    ids = {}
    for name, edit in edits.items():
        ids[name] = owner.send("post", "decks/", {"copy": READY})["id"]
        owner.send("patch", f"decks/{ids[name]}/", private)
        event = edit.get("name", SECRET)
        placing = {"event": event, "date": "2026-01-01", "place": 1}
        owner.send("patch", f"decks/{ids[name]}/", {**edit, "add_placing": placing})
    return ids


def _club_decks(owner, card):
    """A public deck in a new format, and one from a sealed pool."""
    name = f"Club night {ClubFormat.objects.count()}"
    key = define(game_named(GAME), Definition(name=name, limits={card.code: 3})).key
    for options in ({"club_format": key}, {"sealed": f"{card.printings[0].set}:2:{key}"}):
        owner.send("post", "decks/", {"game": GAME, "options": options, "visibility": "public"})
    return key


def _tables(owner, friend, deck):
    def open_table(name, deck, other):
        seats = [{"kind": "owner", "deck": deck}, {"kind": other}]
        return owner.send(
            "post", "tables/", {"game": GAME, "name": name, "seats": seats, "first": 0}
        )

    solo = open_table(SECRET, deck, "goldfish")
    shared, waiting = (open_table(name, READY, "friend") for name in (TABLE_TALK, "Waiting"))
    used, unused = (table["invitations"][0]["url"].split("/")[-2] for table in (shared, waiting))
    friend.send("post", f"tables/invitations/{used}/join/", {"deck": READY, "name": "Kit"})
    ended = open_table(SECRET, deck, "goldfish")
    owner.send(
        "post", f"tables/{ended['id']}/actions/", {"action": "concede", "version": ended["version"]}
    )
    owner.send("post", f"tables/{ended['id']}/review/analysis/", {})
    watched = open_table("Watched", READY, "goldfish")
    watching = owner.send("post", f"tables/{watched['id']}/watching/", {})["watching_url"]
    return {
        "watching": watching.split("/")[-2],
        "solo": solo["id"],
        "ended": ended["id"],
        "table": shared["id"],
        "table_version": Table.objects.get(pk=shared["id"]).version,
        "used_invitation": used,
        "invitation": unused,
    }
