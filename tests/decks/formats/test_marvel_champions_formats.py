import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from decks.formats.reading import one_of, read_file, read_lists
from decks.formats.registry import format_named
from rules.core.cards import Pool
from rules.core.wording import Refusal
from rules.marvel_champions import GAME
from rules.marvel_champions.library import library
from tests.catalogue import Mirror
from tests.pools import practice_decks, practice_pool, real_pool, shared

PRACTICE = practice_pool(GAME.slug)
POOL = Pool(  # the practice cards, as if OCTGN knew them
    (
        replace(card, printings=(replace(card.printings[0], data={"octgn_id": f"id-{card.code}"}),))
        for card in PRACTICE
    ),
    PRACTICE.sets.values(),
    PRACTICE.tables,
)
DECK = practice_decks(GAME.slug)[0]
FORMATS = ("marvelcdb", "marvelcdb-text", "octgn")


@pytest.fixture
def mirror(settings):
    with Mirror() as server:
        settings.CARD_MIRROR = server.url
        yield server


def export(deck, key, pool=POOL):
    return format_named(GAME, key).write(deck, GAME, pool, "en")


def read(text, pool=POOL, **how):
    return one_of(read_lists(text, GAME, pool, **how))


def codes(found):
    return [problem.code for problem in found.problems]


@pytest.mark.parametrize("key", FORMATS)
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"name": "{Solo} Packs: one"},
        {"name": "Packs: two"},
        {"name": 'Red|Blue <b>&"]]> "slots" 雾'},
        {"options": {"hero": "P0001a", "aspects": ["pool"], "environment": "current"}},
    ],
)
def test_an_export_imports_as_the_same_deck(key, changes):
    deck = replace(DECK, **changes)
    found = read(export(deck, key))
    assert (found.format.key, found.deck) == (key, deck)


@pytest.mark.parametrize("key", ["marvelcdb", "marvelcdb-text"])
def test_an_unknown_code_is_named_and_kept(key):
    deck = replace(DECK, sections={"main": DECK.sections["main"] | {"99001": 2}})
    found = read(export(deck, key))
    assert found.deck == deck and found.problems[0].cards == ("99001",)


def test_octgn_names_the_cards_that_it_cannot_hold():
    with pytest.raises(Refusal, match="P0001a"):
        export(DECK, "octgn", PRACTICE)


@pytest.mark.parametrize("meta", ["", "{}", None, "nonsense", '{"aspect": "campaign"}', "[1]"])
def test_a_missing_aspect_is_inferred_with_a_warning(meta):
    listing = {"investigator_code": "P0001a", "slots": DECK.sections["main"], "meta": meta}
    found = read(json.dumps(listing))
    assert (found.deck.options, codes(found)) == (DECK.options, ["aspect_inferred"])


def test_a_listing_is_taken_as_written():
    meta = '{"aspect":"justice","aspect2":"pool"}'
    found = read(json.dumps([{"hero_code": "P0001a", "slots": [], "meta": meta}]))
    assert (found.deck.options, found.deck.sections) == (DECK.options, {})
    assert "hero_set_mismatch" in codes(found)


def test_a_text_line_that_matches_nothing_is_reported():
    found = read(
        "Title\n\nLamplighter\nPacks: x\n\nEvents\n2x Tip-Of (practice)\n1x Wick (Later Pack)"
    )
    assert [(line.number, line.candidates[0]) for line in found.unread] == [
        (7, "P0053"),
        (8, "P0002"),
    ]


def test_an_old_octgn_file():
    found = read(
        """<deck game="old"><section name="Hero">
        <card qty="1" id="ID-P0001A">x</card><card qty="1" id="">Odile Varga</card></section>
        <section name="Cards"><card qty="2" id="">Tip-Off</card>
        <card qty="1" id="?">Zzz</card></section>
        <section name="Setup"><card qty="1" id="id-P0053"/></section>
        <section name="Nemesis"><card qty="1" id="id-P0011"/></section>
        <section name="Special"><card qty="1" id="id-P0082"/></section></deck>"""
    )
    assert found.deck.options == DECK.options
    assert found.deck.sections == {"main": {"P0053": 3}, "maybe": {"P0082": 1}}
    assert [line.text for line in found.unread] == ["1x Zzz"]


@pytest.mark.parametrize(
    "text",
    [
        '{"slots": {"P0053": "many"}}',
        '{"slots": {"P0053": -1}}',
        '{"slots": {',
        '[{"slots": []}, {"slots": []}]',
        '// mine\n{"slots": {}}',
        "<deck><section>",
        pytest.param(f"<deck><section>{'<card/>' * 1001}</section></deck>", id="too many"),
        '<?xml version="1.0"?><html/>',
        '<deck><section><card qty="-2" id="id-P0053"/></section></deck>',
        '<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>',
    ],
)
def test_a_broken_file_is_refused(text):
    with pytest.raises(Refusal):
        read(text)


@given(st.sampled_from(FORMATS), st.integers(0, 900), st.integers(0, 40), st.text(max_size=4))
def test_a_damaged_file_is_read_or_refused(key, start, length, patch):
    text = export(DECK, key)
    try:
        found = read(text[:start] + patch + text[start + length :])
    except Refusal as refusal:
        assert refusal.text.en and refusal.text.zh
    else:
        assert found.deck.game == GAME.slug


@pytest.mark.parametrize(
    ("link", "path"),
    [
        ("https://marvelcdb.com/decklist/view/12/night-shift-1.0", "decklist/12.json"),
        ("es.MarvelCDB.com/deck/view/12?x=1", "deck/12.json"),
    ],
)
def test_a_link_is_downloaded_from_the_public_api(mirror, link, path):
    def answer(request):
        is_api = request.path == f"/marvelcdb.com/api/public/{path}"
        return is_api and request.answer(200, export(DECK, "marvelcdb").encode())

    mirror.mischief = answer
    assert read(link, download=True).deck == DECK


def test_no_other_link_is_downloaded_and_none_unless_asked(mirror):
    with pytest.raises(Refusal, match="not downloaded"):
        read("https://marvelcdb.com/deck/view/1")
    for host in ("marvelcdb.com.example", "marvelcdb.com@example", "example/marvelcdb.com"):
        assert read(f"https://{host}/deck/view/1", download=True).unread
    assert mirror.asked == []


@pytest.mark.parametrize(
    "body", [b"", b"<html>Denied</html>", b'{"slots": []}' + b" " * 1_100_000], ids=len
)
def test_an_answer_that_is_no_deck_is_refused(mirror, body):
    mirror.files["1.json"] = body
    with pytest.raises(Refusal, match="shares their decks"):
        read("marvelcdb.com/deck/view/1", download=True)


def test_a_redirect_is_not_followed(mirror):
    def redirect(request):
        request.send_response(302)
        request.send_header("Location", f"{mirror.url}/2.json")
        request.end_headers()
        return True

    mirror.mischief = redirect
    with pytest.raises(Refusal, match="302"):
        read("marvelcdb.com/decklist/view/1", download=True)
    assert len(mirror.asked) == 1


def originals(deck, pool):
    counts = {}
    for entry in deck.entries("main", pool):
        counts[entry.card.code] = counts.get(entry.card.code, 0) + entry.copies
    return deck.options["hero"], set(deck.options["aspects"]), counts


def test_every_real_sample_imports_and_round_trips():
    folder, pool = shared("cases/marvel-champions"), real_pool(GAME.slug)
    expected = json.loads((folder / "text-exports-expected.json").read_bytes())
    samples = [*folder.glob("api-*"), *folder.glob("*.txt"), *folder.glob("*.o8d")]
    assert len(samples) == 5
    for path in samples:
        found = read_file(path, GAME, pool)
        assert set(codes(found)) <= {"aspect_inferred"}, path.name
        if wanted := expected.get(path.name):
            assert found.deck.options["hero"] == wanted["hero_code"]
            assert found.deck.sections == {"main": wanted["slots"]}
        for key in FORMATS:
            again = read(export(found.deck, key, pool), pool).deck
            assert originals(again, pool) == originals(found.deck, pool), (path.name, key)


@pytest.mark.parametrize("key", FORMATS)
def test_every_heros_starter_round_trips(key):
    pool = real_pool(GAME.slug)
    for case in json.loads(shared("cases/marvel-champions/decks-starters.json").read_bytes()):
        deck = read(json.dumps(case["deck"]), pool).deck
        text = export(deck, key, pool)
        assert originals(read(text, pool).deck, pool) == originals(deck, pool), deck.name
        if key == "octgn":
            hero_id = library(pool).kit(deck.options["hero"]).hero.printings[0].data["octgn_id"]
            assert text.count(hero_id) == 1 and 'id=""' not in text


def test_a_typed_name_means_the_heros_own_card_wherever_it_stands():
    pool = real_pool(GAME.slug)
    found = read(f"1 {pool['04004'].texts['en'].name}\n2 04005", pool)
    assert found.deck.options == {"hero": "04001a"}
    assert found.deck.sections == {"main": {"04004": 1, "04005": 2}}


def test_namesakes_in_one_pack_are_narrowed_by_aspect_and_then_asked():
    pool = real_pool(GAME.slug)
    name, pack = pool["27011"].texts["en"].name, pool.sets["sm"].names["en"]
    text = f"Deck\n01010a\nPacks: x\nAspect: justice\n1x {name} ({pack})"
    (line,) = read(text, pool).unread
    fitting = [
        c for c in ("27011", "27017", "27049") if pool[c].stats["aspect"] in ("justice", "basic")
    ]
    assert [*line.candidates] == fitting
