import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Event

import httpx
import pytest

from longbox.backups import safety_copies
from tests.servers import Site
from tests.whole_site.visitors import Visitor, act, new_guest

BLANK = {"format": 1, "game": "realms", "sections": {}}


def everything(client, url):
    """What a visitor's cookie reaches on a site."""
    client.base_url = f"{url}/api/v1/"
    listed = {kind: client.get(f"{kind}/").json()["results"] for kind in ("decks", "tables")}
    return {
        f"{kind}/{item['id']}/": client.get(f"{kind}/{item['id']}/").json()
        for kind, items in listed.items()
        for item in items
    }


def test_a_live_backup_goes_to_postgresql_and_back(homes, tmp_path, postgres_url):
    backup = tmp_path / "site.zip"
    with homes.site(tmp_path / "first") as first:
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


def test_restoring_on_a_live_site_and_refusing_bad_files(homes, tmp_path):
    backup, broken, notes = (tmp_path / name for name in ("site.zip", "broken.zip", "notes.txt"))
    notes.write_text("keep me")
    with homes.site(tmp_path / "home") as site:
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


def save_deck(client):
    return client.post("decks/", json=BLANK).raise_for_status().json()["id"]


def deck_ids(client):
    listed = client.get("decks/?page_size=500").raise_for_status().json()
    return {deck["id"] for deck in listed["results"]}


def refusal(site, *command):
    refused = site.run(*command, check=False)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1), refused.stderr
    return refused.stderr


def zero_a_page(database):
    with database.open("r+b") as file:
        file.seek(2 * 4096)
        file.write(bytes(4096))


@pytest.fixture(scope="module")
def kept(homes, tmp_path_factory):
    """A stopped site, its backup, and a guest who has one deck in both."""
    folder = tmp_path_factory.mktemp("kept")
    with homes.site(folder / "home").start("--no-queue") as site:
        guest = new_guest(site.url)
        deck = save_deck(guest)
        said = site.run("backup", folder / "good.zip").stderr
    assert str(site.home) in said and "decks: 1" in said
    site.run("search", "realms", "cost=1")  # the last to close folds the log into the file
    return site.home, folder / "good.zip", guest, deck


@pytest.mark.parametrize("damage", [zero_a_page, lambda path: os.truncate(path, 10_000)])
def test_a_damaged_database_is_never_backed_up_and_is_set_aside(kept, damage, tmp_path):
    home, good, guest, deck = kept
    site, nightly = Site(shutil.copytree(home, tmp_path / "home")), shutil.copy(good, tmp_path)
    damage(site.home / "longbox.sqlite3")
    damaged = (site.home / "longbox.sqlite3").read_bytes()
    assert "database is damaged" in refusal(site, "backup", nightly)
    assert Path(nightly).read_bytes() == good.read_bytes()
    assert "The damaged database is in" in site.run("restore", nightly).stderr
    assert [file.read_bytes() for file in site.home.glob("backups/*/*.sqlite3")] == [damaged]
    with site.start("--no-queue"):
        guest.base_url = f"{site.url}/api/v1/"
        assert deck_ids(guest) == {deck}
        damage(site.home / "longbox.sqlite3")
        site.run("restore", nightly)  # this time under the running site
        added = save_deck(guest)
        site.restart()
        assert deck_ids(guest) == {deck, added}


def test_an_empty_or_other_site_replaces_no_backup(kept, tmp_path):
    home, good, *_ = kept
    site, nightly = Site(tmp_path / "mistyped"), shutil.copy(good, tmp_path)
    assert "There is no site" in refusal(site, "backup", nightly)
    site.run("search", "realms", "cost=1")
    assert "another site" in refusal(site, "backup", nightly)
    shutil.copy(home / "secret_key", site.home)
    assert "is empty" in refusal(site, "backup", nightly)
    assert Path(nightly).read_bytes() == good.read_bytes()


def test_a_guest_who_came_before_the_restore_has_their_decks_after_it(kept, homes, tmp_path):
    _, good, guest, deck = kept
    with homes.site(tmp_path).start("--no-queue") as site:
        browser = httpx.Client(base_url=f"{site.url}/api/v1/", cookies=guest.cookies, timeout=60)
        browser.get(site.url)
        browser.get(site.owner_link)
        site.run("restore", good)
        tabs = [httpx.Client(base_url=browser.base_url, cookies=browser.cookies) for _ in "ab"]
        assert [deck_ids(tab) for tab in tabs] == [{deck}, {deck}]


def test_a_deck_saved_during_a_restore_is_in_the_site_or_in_the_copy(either_site, tmp_path):
    site, backup, done, saved = either_site.start("--no-queue"), tmp_path / "a.zip", Event(), set()
    guest = new_guest(site.url)
    site.run("backup", backup)

    def keep_saving():
        while not done.wait(0.03) and len(saved) < 400:
            if (answer := guest.post("decks/", json=BLANK)).is_success:
                saved.add(answer.json()["id"])

    with ThreadPoolExecutor() as threads:
        saving = threads.submit(keep_saving)
        restored = site.run("restore", backup, check=False)
        done.set()
        saving.result()
    assert restored.returncode == 0, restored.stderr
    in_site = deck_ids(guest)
    site.run("restore", *site.home.glob("backups/*.zip"))
    assert saved and saved <= in_site | deck_ids(guest)


def test_only_the_latest_safety_copies_are_kept(settings, tmp_path):
    settings.HOME, made = tmp_path, []
    for occasion in ["upgrade"] + ["restore"] * 8:
        made.append(safety_copies.new_path(occasion, ".zip"))
        made[-1].touch()
    assert {*(tmp_path / "backups").iterdir()} == {made[0], *made[-safety_copies.KEPT :]}
