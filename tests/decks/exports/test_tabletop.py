import json
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from django.core.management import call_command
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from cards.images.painting.card import paint_card
from cards.images.painting.style import Style
from decks.exports.formats import PRINTED
from decks.exports.models import Sheet
from decks.exports.orders import Order
from decks.exports.sheets import SheetPlan
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.games import all_games
from tests.catalogue import character
from tests.deck_tools import DECKS, GAME, ONE, TWO, add, create, edit, legal_file
from tests.pools import practice_decks, practice_pool


def piles(game, pool, deck):
    """The object's piles, with each sheet's keys in place of its address."""
    order = Order(game, pool, deck, publish=lambda plan: list(plan.keys))
    return json.loads(PRINTED["tts"].make(order))["ObjectStates"]


def shown(card, side="FaceURL"):
    sheet, slot = divmod(card["CardID"], 100)
    return card["CustomDeck"][str(sheet)][side][slot]


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_each_copy_points_at_its_own_card(game):
    deck = practice_decks(game.slug)[0]
    main = piles(game, practice_pool(game.slug), deck)[0]
    cards, listed = main["ContainedObjects"], deck.sections[game.construction.sections[0].key]
    assert (main["Name"], main["Nickname"]) == ("DeckCustom", deck.name)
    assert main["DeckIDs"] == [card["CardID"] for card in cards]
    assert {str(number // 100) for number in main["DeckIDs"]} == set(main["CustomDeck"])
    assert sorted(map(shown, cards)) == sorted(k for k, n in listed.items() for _ in range(n))


def test_a_hero_is_a_lone_card_with_its_other_face_on_the_back():
    game = all_games()["marvel-champions"]
    pool, deck = practice_pool(game.slug), practice_decks(game.slug)[0]
    hero, lone = pool[deck.options["hero"]], piles(game, pool, deck)[1]
    assert (lone["Name"], shown(lone), shown(lone, "BackURL")) == (
        "Card",
        hero.code,
        hero.faces[0].code,
    )
    assert all(sheet["UniqueBack"] for sheet in lone["CustomDeck"].values())


def test_the_sixteenth_card_begins_a_second_sheet():
    pool = Pool(character(f"T-{n:02}", f"[b]{n}", "卡") for n in range(16))
    deck = Deck(game=GAME.slug, sections={"main": {card.code: 1 for card in pool}})
    (main,) = piles(GAME, pool, deck)
    assert main["DeckIDs"] == [*range(100, 115), 200]
    assert main["ContainedObjects"][0]["Nickname"] == "(b)0"


def test_a_sheet_of_any_size_that_the_game_takes_is_painted():
    """Objects that were exported earlier name sheets of up to seventy cards."""
    pool = Pool(character(f"T-{n:02}", f"[b]{n}", "卡") for n in range(70))
    for count in range(1, 71):
        columns, rows = SheetPlan(("x",) * count).grid
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows >= count

    plan = SheetPlan(tuple(card.code for card in pool))
    sheet = Image.open(BytesIO(plan.paint(GAME, pool)))
    assert sheet.mode == "RGB" and max(sheet.size) <= 4096
    width, height = sheet.width // 10, sheet.height // 7
    cut = sheet.crop((3 * width, 2 * height, 4 * width, 3 * height))
    painted = paint_card(GAME, pool, "T-23", Style(), width)
    assert max(ImageStat.Stat(ImageChops.difference(cut, painted)).mean) < 3


def test_an_address_changes_with_all_that_the_sheet_shows_and_with_the_site(settings):
    card = character("T-1", "Scout", "斥候")
    plan, pool = SheetPlan(("T-1",)), Pool([card])
    digests = [
        plan.digest(GAME, pool),
        plan.digest(GAME, Pool([replace(card, stats={"level": 2})])),
        replace(plan, style=Style("both")).digest(GAME, pool),
    ]
    assert plan.digest(GAME, Pool([card])) == digests[0]
    settings.SECRET_KEY = "another site"
    assert len({*digests, plan.digest(GAME, pool)}) == 4


def test_a_private_decks_sheets_need_no_session_and_outlive_edits(api, client):
    deck = create(api, {"game": GAME.slug, "sections": {"main": {ONE: 2}}})
    (main,) = api.get(f"{DECKS}{deck['id']}/export/?format=tts").json()["ObjectStates"]
    edit(api, deck, changes=add(TWO))
    for address in (main["CustomDeck"]["1"][side] for side in ("FaceURL", "BackURL")):
        assert address.startswith("http://testserver/") and deck["id"] not in address
        assert Image.open(BytesIO(client.get(address).content)).format == "JPEG"
    assert client.get(f"/sheets/{'0' * 32}.jpg").status_code == 404


def faces_address(client, ref):
    (main, *_) = client.get(f"{DECKS}{ref}/export/?format=tts").json()["ObjectStates"]
    return main["CustomDeck"]["1"]["FaceURL"]


def test_sheets_go_with_their_account_and_no_others_do(api, client, player):
    deck = create(api, {"game": GAME.slug, "sections": {"main": {ONE: 2}}})
    edit(api, deck, visibility="unlisted")
    owners, visitors = faces_address(api, deck["id"]), faces_address(client, deck["id"])
    client.force_login(player)
    players = faces_address(client, deck["id"])
    assert api.delete("/api/v1/account/").status_code == 204
    assert [client.get(a).status_code for a in (owners, visitors, players)] == [404, 404, 200]


def test_an_account_keeps_only_its_latest_sheets(api, monkeypatch):
    monkeypatch.setattr("decks.exports.serving.SHEETS_KEPT", 2)
    deck = create(api, {"game": GAME.slug, "sections": {"main": {ONE: 2}}})
    older = faces_address(api, deck["id"])
    edit(api, deck, changes=add(TWO))
    newer = faces_address(api, deck["id"])
    assert [api.get(address).status_code for address in (older, newer)] == [404, 200]


def test_only_so_many_painted_sheets_are_kept_and_the_rest_are_painted_again(
    api, settings, tmp_path, monkeypatch
):
    sheets = settings.CACHES["sheets"]
    settings.CACHES = settings.CACHES | {"sheets": sheets | {"LOCATION": tmp_path}}
    monkeypatch.setattr(SheetPlan, "paint", lambda plan, game, pool: plan.keys[0].encode())
    keys = [f"{number:032x}" for number in range(170)]
    Sheet.objects.bulk_create(Sheet(id=key, game=GAME.slug, plan={"keys": [key]}) for key in keys)
    for key in keys * 2:
        assert api.get(f"/sheets/{key}.jpg").text == key
        assert 0 < len([*tmp_path.iterdir()]) <= 160


@pytest.mark.django_db
def test_the_command_leaves_the_sheets_beside_its_output(tmp_path):
    file, output = tmp_path / "deck.json", tmp_path / "a deck.json"
    file.write_text(json.dumps(legal_file()))
    call_command("convert", "hero-rush", str(file), "--to", "tts", "--output", str(output))
    sheets = json.loads(output.read_bytes())["ObjectStates"][0]["CustomDeck"].values()
    urls = (sheet[side] for sheet in sheets for side in ("FaceURL", "BackURL"))
    named = {Path(url2pathname(urlsplit(url).path)) for url in urls}
    assert named == set(tmp_path.glob("*.jpg"))
