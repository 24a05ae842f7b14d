"""What each released version stored still opens, whole, and its tables play on."""

import json
import lzma
from pathlib import Path
from random import Random

import httpx
import pytest

from tests.servers import Site
from tests.stored.keep import facts
from tests.whole_site.visitors import act

VERSIONS = sorted(Path(__file__).parent.glob("[0-9]*"))


def assert_it_replays(client, table):
    url = f"tables/{table['id']}/"
    while table["status"] != "over":
        concession = {"action": "concede", "version": table["version"]}
        table = client.post(f"{url}actions/", json=concession).raise_for_status().json()
    review = client.get(f"{url}review/").raise_for_status().json()
    assert (review["first"], review["last"]) == (1, table["step"])
    first = client.get(f"{url}review/step/").raise_for_status().json()
    copy = client.post(f"{url}review/copy/", json={}).raise_for_status().json()
    assert copy["view"]["zones"] == first["view"]["zones"]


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
            for _ in range(10):
                table = act(client, table, rng).raise_for_status().json()
            assert_it_replays(client, table)
        deck = json.loads((folder / "deck.json").read_bytes())
        verdict = client.post(f"{deck['game']}/validate/", json=deck).json()
        assert (verdict["legal"], verdict["deck"]["sections"]) == (True, deck["sections"])
