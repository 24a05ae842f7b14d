from io import BytesIO
from math import ceil

import msgspec
import pytest
from PIL import Image

from cards.images.painting.card import face_keys
from decks.exports import qr
from decks.exports.formats import PRINTED
from decks.exports.orders import Choices, Order
from longbox.web.errors import TooLarge
from rules.core.decks import Deck
from rules.core.wording import Refusal
from rules.games import all_games, game_named
from tests.deck_tools import ONE, TWO, read
from tests.pools import practice_decks, practice_pool
from tests.printouts import facts_of, ink, page_of


def order(slug="hero-rush", main=None, name="", **fields):
    deck = practice_decks(slug)[0]
    if main is not None:
        deck = Deck(game=slug, name=name, sections={"main": main, "maybe": {TWO: 1}})
    return Order(game_named(slug), practice_pool(slug), deck, **fields)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_card_measures_63_by_88_and_the_ruler_50(paper, size):
    pdf = PRINTED["pdf"].make(order(main={ONE: 10}, choices=Choices(paper=paper)))
    full, lone = page_of(pdf, 1), page_of(pdf, 2)
    assert facts_of(pdf)["Pages"] == "2"
    assert [side / 10 for side in full.size] == pytest.approx(size, abs=0.15)
    x, y = (size[0] - 189) / 2, (size[1] - 264) / 2
    inside = (x - 0.6, y - 0.6, x + 189.6, y + 264.6)
    assert ink(full, *inside) == pytest.approx([x, y, x + 189, y + 264], abs=0.2)
    assert ink(lone, *inside) == pytest.approx([x, y, x + 63, y + 88], abs=0.2)

    _, start, _, end = ink(full, 0, y + 90, x - 0.6, y + 174)
    assert end - start == pytest.approx(50, abs=0.3)
    for cut in (x, x + 63, x + 126, x + 189):
        assert ink(full, cut - 3, 0, cut + 3, y - 0.6)[0] == pytest.approx(cut, abs=0.25)
    assert ink(full, 0, y + 2, x - 0.6, y + 86), "the note on printing at 100%"


def test_proxies_hold_every_face_and_companion_once():
    steps = []
    champions = order("marvel-champions", progress=lambda done, total, _: steps.append(total))
    faces = [key for e in champions.entries() for key in face_keys(e.card, e.key) * e.copies]
    hero = champions.pool[champions.deck.options["hero"]]
    assert [faces.count(side.code) for side in (hero, *hero.faces)] == [1, 1]
    assert len(faces) > champions.deck.size("main") + 2
    assert facts_of(PRINTED["pdf"].make(champions))["Pages"] == str(ceil(len(faces) / 9))
    assert steps == [len(set(faces))] * len(set(faces))


def test_slips_use_little_ink_and_leave_out_cards_without_words():
    pdf = PRINTED["slips"].make(order())
    assert facts_of(pdf)["Pages"] == "6"  # fifty characters, and no Rush Points
    assert page_of(pdf).resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) > 225


@pytest.mark.parametrize("slug", all_games())
def test_every_game_has_a_picture_and_a_tournament_list(slug):
    both = order(slug, choices=Choices("both"))
    assert Image.open(BytesIO(PRINTED["png"].make(both))).width == 2000
    pdf, rows = PRINTED["decklist"].make(both), sum(len(p.entries) for p in both.sections)
    assert facts_of(pdf)["Title"] == both.deck.name
    assert facts_of(pdf)["Pages"] == ("2" if rows > 60 else "1")
    assert ink(page_of(pdf), 0, 66, 210, 260)[3] > 66 + 6.6 * min(rows, 28)


def test_a_name_stays_text_in_a_pdf():
    name = "红) /Author (x \\ <b>"
    assert facts_of(PRINTED["decklist"].make(order(main={ONE: 1}, name=name)))["Title"] == name


def test_without_a_link_the_qr_code_imports_as_the_pictured_deck():
    private = order(main={ONE: 3}, name="红|Blue")
    private.deck.options["campaign"] = {"secret": 1}
    expected = msgspec.structs.replace(private.deck, options={}, sections={"main": {ONE: 3}})
    assert read(qr.content_of(private)).deck == expected


def test_a_list_too_long_for_a_qr_code_has_none():
    assert qr.code_of("x" * qr.MOST_BYTES, 280).width < 800
    assert qr.code_of("x" * (qr.MOST_BYTES + 1), 280) is None


@pytest.mark.parametrize("key", PRINTED)
def test_a_deck_that_cannot_be_made_whole_is_refused(key):
    with pytest.raises(TooLarge, match="600 cards"):
        PRINTED[key].make(order(main={ONE: 601}))
    with pytest.raises(Refusal, match="ZZ99-001"):
        PRINTED[key].make(order(main={ONE: 1, "ZZ99-001": 1}))
    with pytest.raises(Refusal, match="no cards"):
        PRINTED[key].make(order(main={}))
