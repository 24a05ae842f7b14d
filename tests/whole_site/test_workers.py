"""Real workers: without fork, after an upgrade, and with a damaged queue."""

import json
import os
import pickle
import sqlite3
import time
from contextlib import closing

import pytest
from huey.registry import Message
from huey.storage import SqliteStorage

from tests.pools import ROOT
from tests.servers import Site
from tests.whole_site.visitors import new_guest

DECK = sorted((ROOT / "fixtures/hero-rush/decks").glob("practice-*.json"))[0]
# Every process starts with this. It takes away what Windows lacks, and notes who starts.
AS_ON_WINDOWS = """
import os, sys, warnings
del os.fork, os.nice, os.link
os.cpu_count = lambda: 2
warnings.filterwarnings("error", "", EncodingWarning, "longbox|rules|cards|decks|playtest|lab")
if "--multiprocessing-fork" in sys.orig_argv:  # as a spawned process is started
    print("spawned", file=sys.stderr, flush=True)
"""


def simulate(guest, games):
    deck = json.loads(DECK.read_bytes())
    plan = {"game": "hero-rush", "deck": deck, "against": [deck], "games": games}
    run = guest.post("simulations/", json={**plan, "bot": "random", "opponent_bot": "random"})
    return f"simulations/{run.raise_for_status().json()['id']}/"


def print_list(guest):
    deck = guest.get("decks/ready/?game=realms").json()[0]["id"]
    job = guest.post(f"decks/{deck}/print/", json={"format": "decklist"})
    return f"jobs/{job.raise_for_status().json()['id']}/"


def ended(guest, address):
    deadline = time.monotonic() + 120
    while (work := guest.get(address).json())["state"] in ("waiting", "running"):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return work


@pytest.fixture
def windows(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_WINDOWS)
    path = os.pathsep.join([str(tmp_path), str(ROOT)])
    return Site(tmp_path / "小明 的", PYTHONPATH=path, PYTHONWARNDEFAULTENCODING="1")


def test_the_site_works_on_every_core_without_fork(windows):
    with windows as site:
        guest = new_guest(site.url)
        assert ended(guest, simulate(guest, 200))["games_played"] == 200
        assert ended(guest, print_list(guest))["state"] == "done"
    assert site.log.split() == ["spawned"] * 3  # one for the web, and one for each core


def test_simulate_works_on_every_core_without_fork(windows):
    bots = ("--bot", "random", "--opponent-bot", "random")
    done = windows.run("simulate", "hero-rush", DECK, "--against", DECK, "--games", 200, *bots)
    assert done.stderr.count("spawned") == 2


def test_work_goes_on_after_an_upgrade_and_a_clock_set_back(homes, tmp_path):
    with homes.site(tmp_path).start("--no-queue") as site:
        guest = new_guest(site.url)
        run, job = simulate(guest, 20), print_list(guest)
    (tmp_path / "queue.sqlite3").unlink()
    queue = SqliteStorage("longbox", filename=str(tmp_path / "queue.sqlite3"))
    queue.enqueue(pickle.dumps(Message("1", "decks.playtest.lab.tasks.keep_playing")))
    queue.close()
    site.run("migrate", "jobs", "0001")
    with closing(sqlite3.connect(tmp_path / "longbox.sqlite3")) as database:
        database.executescript("""
            UPDATE jobs_job SET kind = 'decks.exports.tasks.print_deck',
                arguments = json_set(arguments, '$.interface', 'en');
            UPDATE lab_simulation SET stirred = '2999-01-01 00:00:00';
            UPDATE lab_openshard SET leased_until = '2999-01-01 00:00:00';
        """)
    with site.start():
        assert ended(guest, run)["games_played"] == 20
        assert ended(guest, job)["state"] == "done"
    assert "Traceback" not in site.log


def test_a_damaged_queue_is_one_line_and_no_more(homes, tmp_path):
    (tmp_path / "queue.sqlite3").write_bytes(b"damage" * 1000)
    with homes.site(tmp_path) as site:
        guest = new_guest(site.url)
        assert guest.get(site.url).status_code == 200
        assert ended(guest, print_list(guest))["state"] == "done"
        assert len(site.log.splitlines()) == 1 and "queue.sqlite3 was damaged" in site.log
        (tmp_path / "queue.sqlite3").write_bytes(b"damage" * 1000)
        assert ended(guest, print_list(guest))["state"] == "done"
