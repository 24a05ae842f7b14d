"""Simulations on a real Redis, with workers that are separate programs."""

import json
import time

import httpx

from tests.pools import ROOT
from tests.servers import kill

DECKS = sorted((ROOT / "fixtures/hero-rush/decks").glob("practice-*.json"))[:2]
GAMES = 600
COUNTS = ("games", "wins", "losses", "draws", "decisions")


def test_killing_one_of_two_workers_changes_no_count(homes, tmp_path, redis_url):
    site = homes.site(tmp_path / "home", REDIS_URL=redis_url)
    bots = ("--bot", "random", "--opponent-bot", "random")
    line = ("simulate", "hero-rush", DECKS[0], "--against", DECKS[1], "--games", GAMES, *bots)
    alone = json.loads(site.run(*line, "--workers", 1, "--json").stdout)

    workers = [site.spawn("worker", "--workers", 1) for _ in range(2)]
    try:
        with site.start("--no-queue"), httpx.Client(base_url=site.url) as client:
            ours, theirs = (json.loads(path.read_text()) for path in DECKS)
            plan = {"game": "hero-rush", "deck": ours, "against": [theirs], "games": GAMES}
            plan |= {"seed": 0, "bot": "random", "opponent_bot": "random"}
            run = client.post("/api/v1/simulations/", json=plan).json()
            deadline, killed_at = time.monotonic() + 120, None
            while run["state"] == "running" and time.monotonic() < deadline:
                if run["games_played"] >= 60 and killed_at is None:
                    killed_at = run["games_played"]
                    kill(workers[0])
                time.sleep(0.05)
                run = client.get(f"/api/v1/simulations/{run['id']}/").json()
    finally:
        for worker in workers:
            kill(worker)
    assert killed_at < GAMES
    assert [run["result"][name] for name in COUNTS] == [alone[name] for name in COUNTS]
