"""Keeps what this version stores, for every later one to open: `python -m tests.stored.keep N`.

Run it once, with the next number, when a stored format changes. Never make an old folder again.
"""

import json
import lzma
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from rules.games import all_games
from tests.servers import Site
from tests.whole_site.visitors import act, new_guest, open_table

SECRET_KEY = "the key of the stored test sites, which protects nothing"


def facts(client):
    """What a user would miss if it changed. Wording, and whatever later versions add, may vary."""

    def cards(table):
        zones = table["view"]["zones"]
        return {
            f"{zone['seat']} {zone['name']}": [
                zone["count"],
                [card["code"] for card in zone["cards"]],
            ]
            for zone in zones
        }

    def each(kind):
        listed = client.get(f"{kind}/").raise_for_status().json()["results"]
        return [client.get(f"{kind}/{item['id']}/").raise_for_status().json() for item in listed]

    return {
        "decks": {
            d["id"]: [d["name"], d["sections"], d["options"], d["notes"], d["version"]]
            for d in each("decks")
        },
        "tables": {t["id"]: [t["version"], t["view"]["turn"], cards(t)] for t in each("tables")},
        "simulations": {
            s["id"]: [s["result"]["games"], s["result"]["wins"]] for s in each("simulations")
        },
        "collection": client.get("hero-rush/collection/").json()["counts"],
        "own card": client.get("realms/cards/MY-1/").json()["name"],
    }


def furnish(site, client):
    sheet = site.home / "own.csv"
    sheet.write_text("code,type,name,cost,faction,text\nMY-1,spell,Gust,1,tide,Draw a card.\n")
    site.run("import_cards", "realms", sheet)
    for game in all_games():
        ready = client.get("decks/ready/", params={"game": game}).json()[0]["id"]
        deck = client.post("decks/", json={"copy": ready}).json()["id"]
        client.patch(f"decks/{deck}/", json={"notes": "Keep **two** 留两张", "label": "first"})
        table, rng = open_table(client, game, opponent="owner"), Random(1)
        for moves in range(2000):  # until some way in, and in the middle of an effect
            if moves > 15 and (table["view"]["prompt"] or {}).get("source"):
                break
            table = act(client, table, rng).raise_for_status().json()
    client.patch("hero-rush/collection/", json={"counts": {"LB01-001@MR": 2}}).raise_for_status()
    run = client.post("simulations/", json={"game": "realms", "deck": deck, "games": 4}).json()
    while client.get(f"simulations/{run['id']}/").json()["state"] == "running":
        time.sleep(0.2)
    return client.get(f"decks/{deck}/export/", params={"format": "json"}).content


def keep(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as home, Site(home, LONGBOX_SECRET_KEY=SECRET_KEY) as site:
        client = new_guest(site.url)
        (folder / "deck.json").write_bytes(furnish(site, client))
        expected = {"token": client.post("token/", json={}).json()["token"], "facts": facts(client)}
        (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False), "utf-8")
        site.run("backup", folder / "backup.zip")
        with closing(sqlite3.connect(site.home / "longbox.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{home}/copy"])
        (folder / "longbox.sqlite3.xz").write_bytes(lzma.compress(Path(home, "copy").read_bytes()))


if __name__ == "__main__":
    keep(Path(__file__).parent / sys.argv[1])
