import io
import json
import re
import zipfile
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.catalogue import pool_of
from cards.images.files import path_of
from cards.sources.marvel_champions import download, read
from cards.sources.marvel_champions.markup import clean, split_traits
from cards.syncing import Sync
from rules.core.cards import Pool
from rules.core.wording import Refusal
from rules.games import game_named
from tests.catalogue import picture
from tests.pools import real_pool, shared

BASE = "marvelsdb-json-data"


def record(code, name, kind="event", **more):
    fixed = {"pack_code": "one", "position": 1, "quantity": 1, "faction_code": "basic"}
    return {"code": code, "name": name, "type_code": kind, **fixed, **more}


def reprint(code, original):
    return {"code": code, "duplicate_of": original, "pack_code": "two", "quantity": 3}


def source_files(*extra):
    hero = {"faction_code": "hero", "set_code": "moth"}
    return {
        f"{BASE}/packs.json": [{"code": "one", "name": "One"}, {"code": "two", "name": "Two"}],
        f"{BASE}/sets.json": [{"code": "moth", "name": "Moth", "card_set_type_code": "hero"}],
        f"{BASE}/pack/a_two.json": [reprint("91001", "90002"), *extra],
        f"{BASE}/pack/one.json": [
            record("90001a", "Moth", "hero", back_link="90001b", **hero),
            record("90001b", "Mo", "alter_ego", hidden=True, **hero),
            record("90001c", "Giant Moth", "hero", **hero),
            record(
                "90002", "Flit", cost=-1, resource_wild=2, text="Draw one card now.", traits="Sky."
            ),
            record("90003", "Swoop", text="Draw one card.", traits="Attack. Sky.", attack=None),
            record("90004", "Rust", "attachment", attack=-1, traits="Attack."),
            record("90005", "Day", double_sided=True, text="Warm.", back_name="Night"),
        ],
        f"{BASE}/translations/es/pack/one.json": [
            {"code": "90002", "name": "Revoloteo", "text": "Draw one card.", "traits": "Cielo."},
            {"code": "90003", "name": "", "text": "Roba una carta.", "traits": "Cielo. Golpe."},
            {"code": "90004", "traits": "Golpe.", "attack": 7},
            {"code": "99999", "name": "Nadie"},
        ],
        "zh-hans/one.json": {
            "90001a": {"name": "飞蛾"},
            "90005": {"name": "昼", "back_name": "夜"},
        },
    }


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return folder


@pytest.fixture
def pool(tmp_path):
    found = read(write(tmp_path, source_files()))
    return Pool(found.cards, found.sets, found.tables)


def test_faces_and_reprints_belong_to_one_card(pool):
    assert [card.code for card in pool] == ["90001a", "90002", "90003", "90004", "90005"]
    assert [face.kind for face in pool["90001a"].faces] == ["alter-ego", "hero"]
    assert [(p.code, p.set, p.quantity) for p in pool["91001"].printings][1] == ("91001", "two", 3)
    back = pool["90005b"].faces[0].texts
    assert (back["en"].name, back["en"].text, back["zh-hans"].name) == ("Night", "", "夜")


def test_numbers(pool):
    assert pool["90002"].stats == {"cost": "X", "aspect": "basic", "resource": ["wild", "wild"]}
    assert "attack" not in pool["90003"].stats
    assert pool["90004"].stats["attack"] == -1


def test_each_field_falls_back_to_english(pool):
    flit, swoop = pool["90002"].texts["es"], pool["90003"].texts["es"]
    assert (flit.name, flit.text) == ("Revoloteo", "Draw one card now.")
    assert (swoop.name, swoop.text, swoop.traits) == (
        "Swoop",
        "Roba una carta.",
        ("Golpe", "Cielo"),
    )
    assert pool["90001a"].texts["zh-hans"].origin == "machine"
    assert pool.tables["groups"]["moth"]["names"] == {"en": "Moth", "zh-hans": "飞蛾"}


@pytest.mark.parametrize(
    ("broken", "named"),
    [
        (reprint("91002", "90404"), "90404"),
        (reprint("91002", "91002"), "91002"),
        ({"code": "91002"}, "a_two.json"),
        (record("91002a", "Imp", "hero", deck_options=[{"level": 1}]), "level"),
        (record("91002", "Imp", resource_wild="many"), "91002"),
    ],
)
def test_an_odd_record_is_skipped_and_named(tmp_path, pool, broken, named):
    found = read(write(tmp_path, source_files(broken)))
    (warning,) = found.warnings
    assert broken["code"] in warning.en and named in warning.en
    assert tuple(found.cards) == pool.cards


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no card files"):
        read(tmp_path)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("<B>Act<b/>: <em>go", "<b>Act</b>: <i>go</i>"),
        (
            "a</i>\n<hr />\n[Star] [physics] [[Energy]] [odd]",
            "a\n<hr>\n[star] [physical] [[Energy]] [odd]",
        ),
        ("<b>a<i>b</b>c</i>", "<b>a<i>b</i></b><i>c</i>"),
        ("<script>x</script>", "<script>x</script>"),
    ],
)
def test_markup_is_mended(given, expected):
    assert clean(given) == expected


@given(st.lists(st.sampled_from(["<b>", "</b>", "<i>", "</i>", "<b/>", "</>", "<em>", "a"])))
def test_tags_always_end_up_nested(pieces):
    text = clean("".join(pieces)).replace("a", "")
    while (shorter := re.sub("<([bi])></\\1>", "", text)) != text:
        text = shorter
    assert text == ""


@pytest.mark.parametrize(
    ("line", "traits"),
    [
        ("Fog. W.A.T.C.H. Spy", ("Fog", "W.A.T.C.H.", "Spy")),
        ("Run! Half-Lit.", ("Run!", "Half-Lit")),
        ("迷雾。守夜人.", ("迷雾", "守夜人")),
        ("", ()),
    ],
)
def test_traits_are_split(line, traits):
    assert split_traits(line) == traits


def archive(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        for name, value in files.items():
            zipped.writestr(name.replace(BASE, "data-master"), json.dumps(value))
    return content.getvalue()


def test_a_download_reads_like_the_folder(mirror, tmp_path):
    files = source_files()
    chinese = files.pop("zh-hans/one.json")
    mirror.files["master.zip"] = archive(files | {f"{BASE}/../stray.json": []})
    mirror.files["one.json"] = json.dumps(chinese).encode()
    (folder := tmp_path / "downloaded").mkdir()
    download(folder, lambda *progress: None)
    assert read(folder) == read(write(tmp_path / "given", source_files()))
    assert not list(tmp_path.rglob("stray.json"))


@pytest.mark.django_db
def test_art_is_fetched_for_every_face_and_a_reprint_falls_back(mirror, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    mirror.files |= {"90001a.png": picture(0), "90001b.jpg": picture(1), "90002.png": picture(2)}
    game = game_named("marvel-champions")
    Sync(game, write(tmp_path / "given", source_files()), art=True).run()
    pool = pool_of(game)
    hero, event = pool["90001a"], pool["90002"]
    images = [
        hero.printings[0].image,
        hero.faces[0].data["image"],
        *(p.image for p in event.printings),
    ]
    assert len(images) == 4 and all(path_of(image).exists() for image in images)
    assert images[0] != images[1]


def test_each_side_has_its_own_picture():
    pool = real_pool("marvel-champions")
    site = {"01097", "01097b", "07001", "07001b", "26002a", "26002b", "21100", "21100b", "02004a"}

    def shown(code):
        sides = (pool[code].printings[0], *pool[code].faces)
        names = ([url.rpartition("/")[2][:-4] for url in side.data["art"]] for side in sides)
        return [next((name for name in tried if name in site), None) for tried in names]

    assert shown("01097a") == ["01097b", "01097"]
    assert shown("07001a") == ["07001b", "07001"]
    assert shown("26002") == ["26002a", "26002b"]
    assert shown("21100a") == ["21100", "21100b"]
    assert shown("02004a") == ["02004a", None]


@pytest.mark.django_db
def test_a_back_that_was_given_the_fronts_picture_is_put_right(mirror, tmp_path):
    game, folder = game_named("marvel-champions"), write(tmp_path / "given", source_files())
    mirror.files["90001b.png"] = picture(0)
    Sync(game, folder, art=True).run()
    front = pool_of(game)["90001a"].faces[0].data["image"]
    mirror.files |= {"90001a.png": picture(0), "90001b.png": picture(1)}
    Sync(game, folder, art=True).run()
    hero = pool_of(game)["90001a"]
    assert hero.printings[0].image == front != hero.faces[0].data["image"]


@pytest.mark.django_db
@pytest.mark.parametrize("status", [429, 500])
def test_a_translation_that_fails_costs_no_card_and_no_earlier_translation(mirror, status):
    game, files = game_named("marvel-champions"), source_files()
    mirror.files["one.json"] = json.dumps(files.pop("zh-hans/one.json")).encode()
    mirror.files["master.zip"] = archive(files)

    def sync(*failing):
        mirror.mischief = lambda request: request.name in failing and request.answer(status)
        return [warning.en for warning in Sync(game).run().warnings]

    (warning,) = sync("one.json")
    assert "one.json" in warning and str(status) in warning
    assert pool_of(game)["90001a"].texts["en"].name == "Moth"
    assert sync() == [] and sync("one.json")
    assert pool_of(game)["90001a"].texts["zh-hans"].name == "飞蛾"
    assert pool_of(game).tables["groups"]["moth"]["names"]["zh-hans"] == "飞蛾"


def test_a_slow_archive_reports_as_it_comes(mirror, tmp_path):
    content, reported, heard = archive(source_files()), [], Event()

    def in_halves(request):
        request.answer(200, content[:500], length=len(content))
        heard.wait(10)
        return request.wfile.write(content[500:])

    def report(done, total, doing):
        reported.append((done, total))
        if done == 500:
            heard.set()

    mirror.mischief = lambda request: request.name == "master.zip" and in_halves(request)
    download(tmp_path, report)
    assert (500, len(content)) in reported


def test_a_trait_left_in_english_inside_a_translation_is_translated():
    pool = real_pool("marvel-champions")
    (weapon,) = pool["04002"].texts["zh-hans"].traits
    assert f"[[{weapon}]]" in pool["04058"].texts["zh-hans"].text


def test_every_real_pack_and_encounter_set_has_a_chinese_name():
    pool = real_pool("marvel-champions")
    groups = [g for g in pool.tables["groups"].values() if g["type"] in ("villain", "modular")]
    names = [pack.names for pack in pool.sets.values()] + [group["names"] for group in groups]
    assert [name["en"] for name in names if "zh-hans" not in name] == []


def test_a_download_that_is_no_archive_is_refused(mirror, tmp_path):
    mirror.files["master.zip"] = b"<html>Sign in</html>"
    with pytest.raises(Refusal, match="zip"):
        download(tmp_path, lambda *progress: None)


def test_every_real_record_can_be_found():
    files = shared(f"data/marvel-champions/{BASE}/pack").glob("*.json")
    codes = [record["code"] for path in files for record in json.loads(path.read_bytes())]
    pool = real_pool("marvel-champions")
    assert len(codes) == 4230 and all(code in pool for code in codes)
    assert pool["45104b"].code == "45104a" and pool["45105b"].code == "45105a"
    assert len({pool[f"01043{letter}"].code for letter in "abcd"}) == 4
    assert (pool["50119"].stats["attack"], pool["40092"].stats["attack"]) == ("X", -1)
    assert pool["28022"].texts["en"].text
    assert pool.tables["groups"]["hydra_camp"]["type"] == "campaign"
    for side in (side for card in pool for side in card.sides):
        assert len({len(text.traits) for text in side.texts.values()}) == 1, side.code
