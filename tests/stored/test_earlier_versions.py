"""What each released version stored still opens, whole, and its tables play on."""

import json
import lzma
import time
from pathlib import Path
from random import Random

import httpx
import pytest

from tests.servers import Site
from tests.stored.keep import facts
from tests.whole_site.visitors import act

VERSIONS = sorted(Path(__file__).parent.glob("[0-9]*"))


def assert_it_replays(client, table):
    """It is conceded for that, and then brought back to where it stood."""
    url, stood = f"tables/{table['id']}/", table["step"]
    while table["status"] != "over":
        concession = {"action": "concede", "version": table["version"]}
        table = client.post(f"{url}actions/", json=concession).raise_for_status().json()
    review = client.get(f"{url}review/").raise_for_status().json()
    assert (review["first"], review["last"]) == (1, table["step"])
    copy = client.post(f"{url}review/copy/", json={}).raise_for_status().json()
    first = client.get(f"{url}review/step/?seat={copy['seat']}").raise_for_status().json()
    assert copy["view"]["zones"] == first["view"]["zones"]
    if review["can_be_analysed"]:
        job = client.post(f"{url}review/analysis/", json={}).raise_for_status().json()
        while job["state"] in ("waiting", "running"):
            time.sleep(0.2)
            job = client.get(f"jobs/{job['id']}/").json()
        assert (
            client.get(f"{url}review/").json()["analysis"]["chances"][-1]["step"] == table["step"]
        )
    going_back = {"action": "seek", "step": stood, "version": table["version"]}
    return client.post(f"{url}actions/", json=going_back).raise_for_status().json()


@pytest.mark.parametrize("kept_as", ["database", "backup"])
@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
def test_a_stored_site_opens(folder, kept_as, tmp_path):
    site, expected = Site(tmp_path), json.loads((folder / "expected.json").read_bytes())
    if kept_as == "backup":
        site.run("restore", folder / "backup.zip")
    else:
        database = lzma.decompress((folder / "longbox.sqlite3.xz").read_bytes())
        (tmp_path / "longbox.sqlite3").write_bytes(database)
    headers = {"Authorization": f"Token {expected['token']}"}
    with site, httpx.Client(base_url=f"{site.url}/api/v1/", headers=headers, timeout=60) as client:
        assert facts(client) == expected["facts"]
        for table_id in expected["facts"]["tables"]:
            table, rng = client.get(f"tables/{table_id}/").json(), Random(1)
            table = assert_it_replays(client, table)
            for _ in range(10):
                table = act(client, table, rng).raise_for_status().json()
        deck = json.loads((folder / "deck.json").read_bytes())
        verdict = client.post(f"{deck['game']}/validate/", json=deck).json()
        assert (verdict["legal"], verdict["deck"]["sections"]) == (True, deck["sections"])
