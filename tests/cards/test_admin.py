import pytest

from cards import models
from cards.catalogue import pool_of
from cards.models import Source
from cards.storing import store
from rules.core.cards import CardList
from tests.catalogue import HERO_RUSH, character

WREN = character("ZZ01-001", "Wren", "鹪鹩", "Sing.\nFly.", traits=[("Bird", "鸟")])


def sync():
    store(HERO_RUSH, CardList([], [WREN]), Source.SYNC)
    return pool_of(HERO_RUSH)["ZZ01-001"]


@pytest.fixture
def edit(client, owner):
    """Submits an admin form as a browser would, with some fields changed."""
    sync()
    client.force_login(owner)

    def submit(row, **changes):
        url = f"/admin/cards/{row._meta.model_name}/{row.pk}/change/"
        page = client.get(url).context
        forms = [page["adminform"].form]
        for inline in page["inline_admin_formsets"]:
            forms += [inline.formset.management_form, *inline.formset.forms]
        values = {f.html_name: f.value() for form in forms for f in form if f.value() is not None}
        typed = {name: str(value).replace("\n", "\r\n") for name, value in values.items()}
        return client.post(url, typed | changes)

    return submit


def test_a_correction_shows_at_once_and_outlives_a_sync(edit, client):
    row = models.Card.objects.get(code="ZZ01-001")
    stats = '{"level": 2, "power": 500, "range": 1, "color": "red"}'
    changes = {"texts-0-name": "Jenny Wren", "texts-1-text": "拦截"}
    assert edit(row, stats=stats, **changes).status_code == 302
    for card in (pool_of(HERO_RUSH)["ZZ01-001"], sync()):
        assert (card.stats["power"], card.texts["en"].name) == (500, "Jenny Wren")
        assert card.texts["en"].origin == "user"
        assert card.reading.literal == HERO_RUSH.reader.read(card).literal
    assert row.texts.get(language="en").corrected == ["name", "origin"]

    client.post("/admin/cards/card/", {"action": "forget_corrections", "_selected_action": row.pk})
    assert sync().texts == WREN.texts


def test_a_value_is_read_as_an_imported_one_is(edit):
    stats = '{"level": 1, "power": 1000, "range": 1, "color": "Blue"}'
    edit(models.Card.objects.get(code="ZZ01-001"), stats=stats)
    assert sync().stats["color"] == "blue"


def test_a_corrected_trait_changes_on_its_cards(edit):
    trait = models.Trait.objects.get(code="鸟")
    assert edit(trait, **{"names-0-name": "Songbird"}).status_code == 302
    assert sync().texts["en"].traits == ("Songbird",)


@pytest.mark.parametrize(
    "changes",
    [
        {"stats": "[1]"},
        {"stats": '{"level": "high"}'},
        {"stats": '{"level": 1, "power": 1000, "range": 1, "color": ["red"]}'},
        {"stats": '{"level": -3, "power": 1000, "range": 1, "color": "red"}'},
        {"stats": '{"level": 1, "power": 1000, "range": 1, "color": "Mauve"}'},
        {"kind": "pet"},
        {"texts-0-traits": "7"},
    ],
)
def test_a_correction_that_would_break_the_card_is_refused(edit, changes):
    before = pool_of(HERO_RUSH)
    assert edit(models.Card.objects.get(code="ZZ01-001"), **changes).status_code == 200
    assert pool_of(HERO_RUSH) is before


def test_every_list_opens_and_nothing_can_be_deleted(edit, client):
    for name in (
        "card",
        "printing",
        "cardset",
        "trait",
        "rarity",
        "foil",
        "arttier",
        "environment",
    ):
        assert client.get(f"/admin/cards/{name}/?q=1").status_code == 200
    row = models.Printing.objects.get(number="ZZ01-001")
    assert edit(row, quantity=2).status_code == 302
    assert sync().printings[0].quantity == 2
    assert client.post(f"/admin/cards/card/{row.card_id}/delete/", {"post": 1}).status_code == 403
