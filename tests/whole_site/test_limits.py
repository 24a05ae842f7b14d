"""A hosted site limits what is costly. A personal install limits no rate at all."""

from itertools import count

import pytest
from django.core.cache import cache

from longbox.web import guards, limits
from tests.catalogue import Mirror
from tests.whole_site.belongings import Visitor
from tests.whole_site.rows import undone
from tests.whole_site.visits import visits

SEARCH = "/api/v1/realms/cards/?q=a"


@pytest.fixture
def hosted(db, settings, monkeypatch):
    settings.HOSTED = True
    cache.clear()
    monkeypatch.setattr(limits, "time", lambda: 0)


def each_request_takes(seconds, monkeypatch):
    monkeypatch.setattr(guards, "thread_time", count(step=seconds).__next__)


@pytest.mark.parametrize("path", [SEARCH, "/realms/cards/?q=a", "/realms/decks/public/"])
def test_costly_requests_use_up_their_address_and_no_other(path, hosted, client, monkeypatch):
    each_request_takes(guards.WORK_MS_A_MINUTE / 2000, monkeypatch)
    assert [client.get(path).status_code for _ in range(3)] == [200, 200, 429]
    assert "60秒" in client.get(SEARCH, headers={"accept-language": "zh-hans"}).json()["error"]
    assert client.get(path, REMOTE_ADDR="192.0.2.7").status_code == 200
    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(limits, "time", lambda: 60)
    assert client.get(path).status_code == 200


def test_quick_requests_never_add_up(hosted, client, monkeypatch):
    each_request_takes(0.01, monkeypatch)
    monkeypatch.setattr(guards, "WORK_MS_A_MINUTE", 1)
    assert all(client.get(SEARCH).status_code == 200 for _ in range(5))


def test_a_personal_install_counts_nothing(people, ids, monkeypatch):
    for method in ("use", "used"):
        monkeypatch.setattr(limits.Allowance, method, lambda *_: 10**9)
    player = Visitor(people["player"])
    for visit in visits(ids):
        with undone():
            assert visit.made_by(player).status_code != 429, visit


def test_a_huge_upload_is_refused_before_it_is_read(db, client):
    length = str(guards.BODY_BYTES + 1)
    assert client.post("/realms/decks/import/", CONTENT_LENGTH=length).status_code == 413


def test_links_have_a_limit_of_their_own(hosted, client, settings, monkeypatch):
    monkeypatch.setattr("decks.limits.LINKS_FOLLOWED", (2, 60))
    link = {"text": "https://marvelcdb.com/decklist/view/1"}
    with Mirror() as mirror:
        settings.CARD_MIRROR = mirror.url
        answers = [client.post("/marvel-champions/decks/import/", link) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [400, 400, 429]
