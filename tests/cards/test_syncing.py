"""A sync against a loopback mirror that pages, repeats a record, stalls and fails."""

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from cards.catalogue import has_real_cards, pool_of
from cards.drawing.tiles import tile
from cards.images.files import path_of, thumbnail_url
from cards.sources import fetching
from cards.syncing import Sync
from rules.core.wording import Refusal
from rules.games import game_named
from tests.catalogue import HERO_RUSH, picture

pytestmark = pytest.mark.django_db


def sync(game, **options):
    outcome = Sync(game, **options).run()
    return " ".join(line.en for line in (outcome.summary, *outcome.warnings))


def real_cards():
    return [card for card in pool_of(HERO_RUSH) if not card.practice]


def test_every_page_is_read(mirror):
    assert "7 cards in 7 printings" in sync(HERO_RUSH)
    assert mirror.asked.count("list") == 6
    assert len(real_cards()) == 7


def test_a_record_that_is_repeated_in_place_of_another_is_made_up_for(mirror):
    def repeat(request):
        if request.query.get("page") == "2" and request.query["page_size"] == "3":
            first = mirror.lists[request.query["language"]][0]
            return request.send_page(lambda records: [first, *records[1:]])
        return False

    mirror.mischief = repeat
    sync(HERO_RUSH)
    assert [len(card.printings) for card in real_cards()] == [1] * 7


def test_a_passing_fault_is_retried(mirror):
    mirror.mischief = lambda request: len(mirror.asked) in (2, 3) and request.answer(503)
    sync(HERO_RUSH)
    assert len(real_cards()) == 7


@pytest.mark.parametrize(
    ("mischief", "reason"),
    [
        (lambda request: request.answer(500), "answered 500"),
        (lambda request: request.answer(404), "answered 404"),
        (lambda request: request.answer(200, b"<html>"), "Cannot read"),
        (lambda request: request.answer(200, b'{"list": [', length=99), "connection failed"),
        (lambda request: request.server.closing.wait(), "stopped answering"),
        (lambda request: request.send_page(lambda records: records[1:]), "4 of its 7|5 of its 7"),
    ],
)
def test_a_failed_sync_says_why_and_changes_nothing(mirror, monkeypatch, mischief, reason):
    if reason == "stopped answering":
        monkeypatch.setattr(fetching, "STALL_SECONDS", 0.4)
        monkeypatch.setattr(fetching, "ATTEMPTS", 2)
    before = pool_of(HERO_RUSH)
    mirror.mischief = lambda request: request.query.get("language") == "zh-CN" and mischief(request)
    with pytest.raises(Refusal, match=reason):
        sync(HERO_RUSH)
    assert pool_of(HERO_RUSH) is before


def test_the_command_reports_a_mistake_in_one_line(tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        call_command("sync", "hero-rush", "--from", tmp_path / "absent")
    with pytest.raises(CommandError, match=r"publisher\.en\.json"):
        call_command("sync", "hero-rush", "--from", tmp_path)
    with pytest.raises(Refusal, match="no published card list"):
        sync(game_named("realms"))


def test_only_staff_can_sync(mirror, api, owner, player):
    url = "/api/v1/hero-rush/sync/"
    assert api.post(url, {}).status_code == 401
    api.force_authenticate(player)
    assert api.post(url, {}).status_code == 403
    assert not has_real_cards(pool_of(HERO_RUSH))
    api.force_authenticate(owner)
    assert api.post(url, {}).json()["state"] == "done"
    assert has_real_cards(pool_of(HERO_RUSH))


def with_art(mirror, count):
    for number, row in enumerate(mirror.lists["en"][:count]):
        row["image"] = {"key": f"k{number}", "url": f"https://art.example/{number}.png?token=t"}


def test_art_resumes_and_is_served_as_small_webp(mirror, client):
    with_art(mirror, 3)
    mirror.files |= {"0.png": picture(0), "1.png": b"not a picture"}
    assert "1 downloaded, 2 not available" in sync(HERO_RUSH, art=True)
    mirror.files |= {"1.png": picture(1), "2.png": picture(2)}
    assert "2 downloaded, 0 not available" in sync(HERO_RUSH, art=True)
    assert mirror.asked.count("0.png") == 1

    sync(HERO_RUSH)
    printing = real_cards()[0].printings[0]
    assert "art" not in printing.data  # the address is signed, and soon expires
    assert Image.open(path_of(printing.image)).size == (744, 1040)
    assert thumbnail_url(printing.image) in tile(HERO_RUSH, pool_of(HERO_RUSH), "ZZ01-001", "en")
    response = client.get(thumbnail_url(printing.image), headers={"accept-encoding": "gzip"})
    content = b"".join(response.streaming_content)
    assert content[8:12] == b"WEBP" and len(content) <= 20_000
    assert "immutable" in response["Cache-Control"]
    assert client.get(thumbnail_url("00")).status_code == 404


def test_a_download_that_breaks_off_carries_on_from_there(mirror):
    content = bytes(range(256)) * 4

    def in_halves(request):
        if request.headers["Range"] == "bytes=512-":
            return request.answer(206, content[512:])
        return request.answer(200, content[:512], length=1024)

    mirror.mischief = in_halves
    with fetching.Fetcher() as web:
        assert web.get("https://art.example/big.png") == content


def test_art_gives_up_on_a_host_that_is_down_and_keeps_the_cards(mirror, monkeypatch):
    monkeypatch.setattr(fetching, "FAILURES_IN_A_ROW", 3)
    with_art(mirror, 7)
    mirror.mischief = lambda request: request.name.endswith(".png") and request.answer(403)
    said = sync(HERO_RUSH, art=True)
    assert "7 not available" in said and "ZZ01-007@R" in said and "403" in said
    assert "token" not in said
    assert len(real_cards()) == 7
