"""Sources that are cut short, odd or out of reach, served by a loopback mirror."""

import json
import zipfile
from io import BytesIO, StringIO

import pytest
from django.core.management import CommandError, call_command

from cards import models
from cards.catalogue import pool_of
from cards.sources.hero_rush import downloading, read
from cards.syncing import Sync
from longbox.jobs.models import Job
from rules.core.cards import Pool
from rules.core.wording import Refusal
from tests.catalogue import HERO_RUSH, picture, record
from tests.pools import shared

pytestmark = pytest.mark.django_db

ZH, SYNC = "zh-hans", "/api/v1/hero-rush/sync/"
WHOLE = "常驻【场上】：此卡获得Lv+1。"


def sync(*options):
    call_command("sync", "hero-rush", *options, stdout=(said := StringIO()))
    return said.getvalue()


def card(number="ZZ01-001"):
    return pool_of(HERO_RUSH)[number]


def word(mirror, chinese, community=None):
    mirror.lists["en"][0]["effect"] = "AUTO【FIELD】:This card gets Lv+1."
    mirror.lists["zh-CN"][0]["effect"] = chinese
    row = {"card_no": "ZZ01-001", "name": "「ZZ01-001号」试验员", "effect": community}
    mirror.files = {"cards.json": json.dumps({"cards": [row]}).encode()} if community else {}


def test_the_publisher_alone_is_enough(mirror, api, owner):
    word(mirror, WHOLE)
    assert "Skipped community.zh.json" in sync()
    assert card().texts[ZH].text == WHOLE and not card().reading.manual
    api.force_authenticate(owner)
    mirror.files["cards.json"] = b"<html>Blocked</html>"
    (warning,) = api.post(SYNC, {}).json()["result"]["warnings"]
    assert warning["en"].startswith("Skipped community") and warning[ZH].startswith("已跳过")


def test_the_publishers_correction_beats_the_community_file(mirror):
    word(mirror, WHOLE.replace("Lv", ""), WHOLE)
    sync()
    assert (card().texts[ZH].text, card().texts[ZH].origin) == (WHOLE, "community")
    word(mirror, corrected := WHOLE.replace("1", "2"), WHOLE)
    sync()
    assert (card().texts[ZH].text, card().texts[ZH].origin) == (corrected, "official")
    word(mirror, "常驻【场上】：此卡获得+3。", WHOLE)
    assert "earlier text: ZZ01-001" in sync()
    assert card().texts[ZH].text == corrected


@pytest.mark.parametrize("odd", [{"attack_range": "-"}, {"name": None}, {"level": [1]}])
def test_an_odd_record_is_skipped_and_named(mirror, odd):
    for rows in mirror.lists.values():
        rows[1] |= odd
    mirror.lists["en"] += [None, record("ZZ01-008", "en", rarity="R" * 99)]
    said = sync()
    assert "6 cards" in said and "Skipped ZZ01-002" in said and "Skipped ZZ01-008" in said


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_an_empty_list_is_skipped_and_named(mirror, language):
    mirror.lists[language] = []
    said = sync()
    assert "7 cards" in said and f"Skipped publisher.{language}.json" in said


def test_a_source_that_would_damage_cards_is_refused_until_forced(mirror, api, owner):
    word(mirror, WHOLE)
    sync()
    before = pool_of(HERO_RUSH)
    mirror.lists["zh-CN"][1]["effect"] = "这句话读不懂。"
    for rows in mirror.lists.values():
        rows[0]["effect"] = ""
    with pytest.raises(CommandError, match=r"lose.*ZZ01-001\..*playing.*ZZ01-002\..*--force"):
        sync()
    api.force_authenticate(owner)
    job = api.post(SYNC, {}).json()
    assert (job["state"], job["result"]) == ("failed", {"damaged": ["ZZ01-001", "ZZ01-002"]})
    assert pool_of(HERO_RUSH) is before
    assert api.post(SYNC, {"force": True}).json()["state"] == "done"
    assert card("ZZ01-002").reading.manual


def test_a_renamed_key_is_refused_even_at_the_first_sync(mirror):
    for row in mirror.lists["zh-CN"]:
        row["rules"] = row.pop("effect")
    with pytest.raises(Refusal, match=r"effect.*ZZ01-001.*ZZ01-007"):
        Sync(HERO_RUSH).run()


def test_what_was_saved_syncs_a_machine_that_reaches_nothing(mirror, tmp_path, api, owner):
    mirror.lists["en"][0]["image"] = {"key": "k", "url": "https://art.example/0.png"}
    mirror.files["0.png"] = picture()
    said = sync("--art", "--save", tmp_path / "new" / "folder")
    api.force_authenticate(owner)
    job = api.post(SYNC, {"save": True}).json()
    copy = zipfile.ZipFile(BytesIO(api.get(job["download"]).content))
    copy.extractall(tmp_path / "unzipped")
    assert read(tmp_path / "unzipped") == read(tmp_path / "new" / "folder")

    models.Card.objects.filter(source="sync").delete()
    mirror.asked.clear()
    assert sync("--art", "--from", tmp_path / "new" / "folder") == said
    assert card().printings[0].image and not mirror.asked


@pytest.mark.parametrize(
    ("step", "is_saved"), [("Saving the", False), ("Downloading the art", True)]
)
def test_a_cancelled_sync_says_whether_the_cards_were_saved(
    mirror, api, owner, monkeypatch, step, is_saved
):
    from longbox.jobs.running import Reporter

    def cancelling(self, done, total, doing, report=Reporter.__call__):
        report(self, done, total, doing)
        if doing.en.startswith(step):
            Job.objects.update(state="cancelled")

    monkeypatch.setattr(Reporter, "__call__", cancelling)
    mirror.lists["en"][0]["image"] = {"key": "k", "url": "https://art.example/0.png"}
    api.force_authenticate(owner)
    job = api.post(SYNC, {"art": True}).json()
    assert job["state"] == "cancelled"
    assert ("The cards were saved" in str(job["result"])) == is_saved
    assert ("ZZ01-001" in pool_of(HERO_RUSH)) == is_saved


@pytest.fixture
def real(mirror, monkeypatch):
    """The mirror, with the real lists."""
    monkeypatch.setattr(downloading, "PAGE_SIZES", (500,))
    for language in mirror.lists:
        path = shared(f"data/hero-rush/publisher.{language}.json")
        mirror.lists[language] = json.loads(path.read_bytes())
    mirror.files["cards.json"] = shared("data/hero-rush/community.zh.json").read_bytes()
    return mirror


def downloaded(folder, known=None):
    folder.mkdir()
    downloading.download(folder, lambda *progress: None)
    found = read(folder, known)
    return Pool(found.cards), " ".join(warning.en for warning in found.warnings)


@pytest.mark.parametrize("lost", ["community", "most of the community", "en", "zh-CN"])
def test_a_source_that_is_cut_short_costs_no_real_card_anything(real, tmp_path, lost):
    before, said = downloaded(tmp_path / "whole")
    assert not said
    if lost in real.lists:
        real.lists[lost] = []
    else:
        few = json.loads(real.files.pop("cards.json"))["cards"][:20]
        real.files |= {"cards.json": json.dumps({"cards": few}).encode()} if "most" in lost else {}
    after, _ = downloaded(tmp_path / "cut", before)
    for now in after:
        (was,) = {before[p.code].code for p in now.printings}
        assert (now.texts, now.stats) == (before[was].texts, before[was].stats)
    assert len({before[now.code].code for now in after}) == len(after.cards) > 280


def test_a_text_that_lost_its_lv_is_named_and_never_played(real, tmp_path):
    whole, _ = downloaded(tmp_path / "whole")
    real.files.clear()
    alone, said = downloaded(tmp_path / "alone")
    damaged = [c for c in alone if c.texts[ZH].text != whole[c.code].texts[ZH].text]
    assert len(alone.cards) == 288 and "by hand" in said and "BP01-001" in said
    assert damaged and all(HERO_RUSH.reader.read(c).manual for c in damaged)


def test_reprints_in_english_only_are_printings_of_their_cards(real, tmp_path):
    before, _ = downloaded(tmp_path / "before")
    starters = {
        r["card_no"]: r
        for r in real.lists["en"]
        if r["card_no"] < "SD05"
        and r["card_no"].startswith("SD")
        and r["rarity"] not in ("MR", "SEC")
    }
    originals = {f"LP01-{n:03}": number for n, number in enumerate(sorted(starters), 1)}
    for code, number in originals.items():
        name = starters[number]["name"].replace("」", "」 ").replace("Watcher", "Watchers")
        fields = {"id": code, "card_no": code, "product_series": "LP01", "name": name}
        real.lists["en"].append(starters[number] | fields)
    after, said = downloaded(tmp_path / "after")
    assert len(originals) >= 72 and len(after.cards) == len(before.cards) and not said
    assert all(after[code].code == before[number].code for code, number in originals.items())
