import zipfile
from random import Random

import httpx

from tests.servers import Site
from tests.whole_site.visitors import Visitor, act


def everything(client, url):
    """What a visitor's cookie reaches on a site."""
    client.base_url = f"{url}/api/v1/"
    listed = {kind: client.get(f"{kind}/").json()["results"] for kind in ("decks", "tables")}
    return {
        f"{kind}/{item['id']}/": client.get(f"{kind}/{item['id']}/").json()
        for kind, items in listed.items()
        for item in items
    }


def test_a_live_backup_goes_to_postgresql_and_back(tmp_path, postgres_url):
    backup = tmp_path / "site.zip"
    with Site(tmp_path / "first") as first:
        visitor = Visitor.arrive(first.url, 0)
        for _ in range(5):
            visitor.edit()
            visitor.move()
        (first.home / "images").mkdir(exist_ok=True)
        (first.home / "images" / "art.webp").write_bytes(b"art")
        first.run("backup", backup)
        before = everything(visitor.client, first.url)
    assert len(before) == 2
    for site in (Site(tmp_path / "second", DATABASE_URL=postgres_url), Site(tmp_path / "third")):
        site.run("restore", backup)
        with site:
            assert everything(visitor.client, site.url) == before
            assert (site.home / "images" / "art.webp").read_bytes() == b"art"
            site.run("backup", backup)
            # New rows get ids of their own, and the restored table plays on.
            assert httpx.post(f"{site.url}/api/v1/token/", json={}).is_success
            assert act(visitor.client, visitor.table, Random(1)).is_success


def test_restoring_on_a_live_site_and_refusing_bad_files(tmp_path):
    backup, broken, notes = (tmp_path / name for name in ("site.zip", "broken.zip", "notes.txt"))
    notes.write_text("keep me")
    with Site(tmp_path / "home") as site:
        visitor = Visitor.arrive(site.url, 0)
        visitor.edit()
        site.run("backup", backup)
        visitor.edit()
        with zipfile.ZipFile(broken, "w") as archive:
            archive.writestr("longbox.json", '{"format": 1, "secret_keys": []}')
            archive.writestr("database.sqlite3", "not a database" * 100)
        for command in (("restore", broken), ("restore", notes), ("backup", notes)):
            refused = site.run(*command, check=False)
            assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
        assert (visitor.stored_copies(), notes.read_text()) == (2, "keep me")
        site.run("restore", backup)
        assert visitor.stored_copies() == 1
        site.run("restore", max((site.home / "backups").iterdir()))
        assert visitor.stored_copies() == 2


def test_a_database_is_copied_before_it_is_migrated(tmp_path):
    site = Site(tmp_path)
    site.run("migrate", "accounts")
    assert "A copy of the old one" in site.run("search", "realms", "cost=1").stderr
    assert len(list((tmp_path / "backups").glob("*.sqlite3"))) == 1
