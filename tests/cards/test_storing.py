import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace

from cards import catalogue, journal, models
from cards.catalogue import has_real_cards, pool_of
from cards.models import Source
from cards.storing import practice, readings, store
from cards.storing.writing import Writer
from rules.core.cards import CardList, CardSet, CardText, Printing, Reading
from rules.core.wording import Refusal
from rules.games import all_games
from tests.catalogue import HERO_RUSH, character
from tests.pools import practice_pool

pytestmark = pytest.mark.django_db

WREN = character("ZZ01-001", "Wren", "鹪鹩", "Sing.", traits=[("Bird", "鸟")])
OWL = character("ZZ01-002", "Owl", "猫头鹰", traits=[("Bird", "鸟")])


def synced(*cards, source=Source.SYNC):
    store(HERO_RUSH, CardList([], list(cards)), source)
    return pool_of(HERO_RUSH)


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_practice_cards_come_back_as_they_went_in(game):
    stored, fixture = pool_of(game), practice_pool(game.slug)
    assert stored.tables == fixture.tables
    assert stored.sets == fixture.sets
    for card, original in zip(stored, fixture, strict=True):
        assert replace(card, reading=Reading()) == replace(original, reading=Reading())
        assert card.reading.literal == original.reading.literal
        assert card.reading.manual == original.reading.manual


def test_a_sync_can_be_repeated_and_never_removes_a_card():
    first = synced(WREN, OWL)
    assert synced(WREN, OWL).cards == first.cards
    later = synced(replace(OWL, stats=OWL.stats | {"power": 2500}))
    assert later["ZZ01-001"] == first["ZZ01-001"]
    assert later["ZZ01-002"].stats["power"] == 2500


@pytest.mark.parametrize(
    ("found", "cause"),
    [
        (CardList([], [character("ZZ01-003", "Ti\0t", "山雀")]), "ZZ01-003 holds a null"),
        (CardList([CardSet("ZZ01", {"en": "A\0"})], [WREN]), "ZZ01 holds a null"),
        (CardList([CardSet("ZZ01", {"en": "A"}, "soon " * 9)], [WREN]), "impossible date"),
    ],
)
def test_nothing_enters_the_journal_that_a_database_would_refuse_for_ever(found, cause):
    with pytest.raises(Refusal, match=cause):
        store(HERO_RUSH, found, Source.SYNC)


def test_a_card_keeps_its_code_when_an_earlier_number_turns_up():
    synced(WREN)
    original = Printing("AA01-001", "AA01", "R")
    pool = synced(replace(WREN, code="AA01-001", printings=(original, *WREN.printings)))
    assert pool["AA01-001"].code == "ZZ01-001"


def test_cards_that_a_source_joins_or_splits_keep_every_number():
    synced(WREN, OWL)
    joined = synced(replace(WREN, printings=WREN.printings + OWL.printings))
    assert joined["ZZ01-002"].code == "ZZ01-001"
    split = synced(OWL, WREN)
    assert [split[code].texts["en"].name for code in ("ZZ01-001", "ZZ01-002")] == ["Wren", "Owl"]


def test_a_serial_is_kept_once_given():
    def listed(*ids):
        printings = (
            Printing("ZZ01-001", "ZZ01", "HR", serial=serial, data={"source_id": id_})
            for serial, id_ in enumerate(ids, 1)
        )
        pool = synced(replace(WREN, printings=tuple(printings)))
        return {p.data["source_id"]: p.serial for p in pool["ZZ01-001"].printings}

    assert listed("gold", "silver") == {"gold": 1, "silver": 2}
    assert listed("bronze", "silver", "gold") == {"gold": 1, "silver": 2, "bronze": 3}


def test_the_owners_cards_and_translations_outlive_a_sync():
    assert not has_real_cards(synced(OWL, source=Source.OWN))
    synced(WREN)
    texts = {"en": replace(WREN.texts["en"], text="Sing twice."), "fr": CardText("Roitelet")}
    synced(replace(WREN, texts=texts), source=Source.OWN)
    renamed = replace(WREN.texts["en"], name="Winter Wren")
    pool = synced(replace(WREN, texts=WREN.texts | {"en": renamed}))
    assert pool["ZZ01-001"].texts["en"] == replace(renamed, text="Sing twice.")
    assert pool["ZZ01-001"].texts["fr"].name == "Roitelet"
    assert "ZZ01-002" in pool


def test_a_store_that_fails_half_way_changes_nothing(monkeypatch):
    before = pool_of(HERO_RUSH)
    monkeypatch.setattr(Writer, "_printings", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        synced(WREN)
    assert pool_of(HERO_RUSH) is before
    assert not models.Card.objects.filter(code=WREN.code).exists()


@pytest.mark.parametrize("batches_done", range(4))
def test_a_store_that_is_killed_is_never_seen_half_done(monkeypatch, api, batches_done):
    synced(WREN)
    before, done = pool_of(HERO_RUSH), []

    def dying(batch):
        if len(done) == batches_done:
            raise KeyboardInterrupt
        done.append(journal.carry_out(batch))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(journal, "BATCH_ROWS", 2)
        patch.setattr(catalogue, "carry_out", dying)
        synced(replace(WREN, stats=WREN.stats | {"level": 5}), OWL)
    assert pool_of(HERO_RUSH) is before
    if batches_done % 2:
        assert api.get("/api/v1/hero-rush/printings/?set=ZZ01").json()["count"] == 2
    else:
        catalogue._held.clear()  # a new process
    pool = pool_of(HERO_RUSH)
    assert (pool["ZZ01-001"].stats["level"], pool["ZZ01-002"].texts) == (5, OWL.texts)
    assert not models.Batch.objects.exists()


def test_a_change_that_lands_during_a_store_is_kept():
    synced(WREN)
    changes = [[OWL, replace(WREN, stats=WREN.stats | {"level": 5})]]

    def meanwhile(done, total, doing):
        if changes:
            synced(*changes.pop(), source=Source.OWN)

    later = [replace(WREN, stats=WREN.stats | {"level": 2}), character("ZZ01-003", "Tit", "山雀")]
    store(HERO_RUSH, CardList([], later), Source.SYNC, meanwhile)
    pool = pool_of(HERO_RUSH)
    assert pool["ZZ01-001"].stats["level"] == 5 and "ZZ01-002" in pool and "ZZ01-003" in pool


def test_a_bad_list_is_refused():
    taken = next(iter(pool_of(HERO_RUSH))).code
    for cards, reason in [
        ([], "no cards"),
        ([WREN, WREN], "Two cards"),
        ([character("Z" * 99, "Long", "长")], "cannot be a code"),
        ([character(taken, "Twin", "双")], "both a practice card and a real one"),
    ]:
        with pytest.raises(Refusal, match=reason):
            synced(*cards)


def test_queries_do_not_grow_with_the_cards():
    def queries(prefix, count):
        cards = [character(f"{prefix}-{n}", f"Card {n}", f"卡{n}") for n in range(count)]
        with CaptureQueriesContext(connection) as captured:
            synced(*cards)
        return len(captured)

    assert queries("YY01", 40) == queries("YY02", 2)


def test_text_is_read_again_only_when_it_or_the_reader_changes(monkeypatch):
    read = []
    monkeypatch.setattr(HERO_RUSH.reader, "read", lambda card: read.append(card.code) or Reading())
    synced(WREN, OWL)
    synced(WREN, character("ZZ01-002", "Owl", "猫头鹰", "Hoot."))
    practice.bring_up_to_date()
    assert read == ["ZZ01-001", "ZZ01-002", "ZZ01-002"]

    current = readings.reader_digest
    for module in (practice, readings):
        monkeypatch.setattr(
            module, "reader_digest", lambda g: "new" if g is HERO_RUSH else current(g)
        )
    practice.bring_up_to_date()
    assert len(read) == 3 + len(pool_of(HERO_RUSH).cards)


def test_a_changed_fixture_is_loaded_again():
    card = next(iter(pool_of(HERO_RUSH)))
    models.Card.objects.filter(code=card.code).update(stats={})
    models.Catalogue.objects.filter(game=HERO_RUSH.slug).update(fixture_digest="an older one")
    practice.bring_up_to_date()
    assert pool_of(HERO_RUSH)[card.code].stats == card.stats


def test_a_change_on_another_machine_arrives_at_the_next_poll(django_assert_num_queries):
    code = next(iter(pool_of(HERO_RUSH))).code
    models.Card.objects.filter(code=code).update(stats={"level": 9})
    with django_assert_num_queries(0):
        assert pool_of(HERO_RUSH)[code].stats["level"] != 9
    models.Catalogue.objects.filter(game=HERO_RUSH.slug).update(version="from elsewhere")
    catalogue._held[HERO_RUSH.slug].trusted_until = 0
    try:
        assert pool_of(HERO_RUSH)[code].stats["level"] == 9
    finally:
        catalogue._held.pop(HERO_RUSH.slug)  # the change is about to be rolled back
