from hashlib import sha256
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from noto_cjk_sans_otc import FONT_PATH
from PIL import Image, ImageChops, ImageColor

from cards.drawing.frames import COLORS, SHAPES
from cards.images.painting import glyphs, lettering
from cards.images.painting.card import face_keys, paint_card, paint_slip
from cards.images.painting.style import Style, badge_outline, frame_colors
from cards.images.saving import save_picture
from rules.core.cards import Pool, Printing
from rules.core.markup import plain
from rules.core.wording import LANGUAGES
from rules.games import all_games
from tests.catalogue import HERO_RUSH, character
from tests.pools import practice_pool, real_pool

FONT_HASH = "b76b0433203017ca80401b2ee0dd69350349871c4b19d504c34dbdd80541690a"
GAMES = pytest.mark.parametrize("game", all_games().values(), ids=all_games())


def test_the_font_is_the_one_that_was_checked():
    assert sha256(FONT_PATH.read_bytes()).hexdigest() == FONT_HASH
    assert glyphs._font(12, glyphs.SIMPLIFIED_CHINESE).getname()[0] == "Noto Sans CJK SC"


def missing_from(pool):
    texts = (
        side.texts[language]
        for card in pool
        for side in card.sides
        for language in LANGUAGES
        if language in side.texts
    )
    used = set("".join(plain(t.name + t.subname + t.text + "".join(t.traits)) for t in texts))
    return {c for c in used if c.isprintable() and not glyphs.in_font(c)}


@GAMES
def test_no_practice_card_or_icon_lacks_a_glyph(game):
    assert not missing_from(practice_pool(game.slug))
    signs = [icon.aliases[0] for icon in game.icons]
    assert all(sign in glyphs.DRAWN or glyphs.in_font(sign) for sign in signs)
    assert len({glyphs.icon_mask(sign, 32).tobytes() for sign in signs}) == len(signs)


@pytest.mark.parametrize("slug", ["hero-rush", "marvel-champions"])
def test_no_real_card_lacks_a_glyph(slug):
    assert not missing_from(real_pool(slug))


def test_what_the_font_lacks_is_never_an_empty_box():
    assert not glyphs.in_font("🦸")
    assert glyphs.printable("Go🦸 𝐀 ก\u200c\t浩克") == "Go A ? 浩克"


def test_the_stylesheet_gives_every_colour_and_shape():
    assert len({ImageColor.getrgb(frame_colors(name)[0]) for name in COLORS}) == len(COLORS)
    assert frame_colors("yellow")[1] != frame_colors("blue")[1]
    assert len({badge_outline(shape) for shape in range(SHAPES)}) == SHAPES


@settings(max_examples=60)
@given(
    text=st.text("Wi -/,(\n浩克。「", max_size=300),
    width=st.integers(20, 300),
    height=st.integers(12, 120),
)
def test_text_shrinks_to_fit_and_loses_nothing(text, width, height):
    block = lettering.Block(lettering.words(text, bold=True), 24, width, height)
    written = "".join(word.text for line in block.lines for word in line.words)
    assert written.replace(" ", "") == "".join(text.split())
    page = Image.new("L", (width + 100, height + 100))
    block.draw(page, (50, 50, width, height), "white")
    left, top, right, bottom = page.point(lambda ink: ink > 128).getbbox() or (50, 50, 50, 50)
    assert min(left, top) >= 47 and right <= width + 53 and bottom <= height + 53


def test_a_line_never_begins_with_closing_punctuation():
    block = lettering.Block(lettering.words("抽一张，弃一张。「浩克」退场。" * 4), 10, 35, 1000)
    assert not any(line.words[0].text in "，。」" for line in block.lines)
    assert not any(line.words[-1].text == "「" for line in block.lines)


@GAMES
def test_every_practice_face_is_painted_and_no_two_are_alike(game):
    pool = practice_pool(game.slug)
    keys = [key for card in pool for key in face_keys(card, card.code)]
    pictures = {paint_card(game, pool, key, Style("both"), 189).tobytes() for key in keys}
    assert len(pictures) == len(keys)


@pytest.mark.parametrize("paint", [paint_card, paint_slip])
def test_the_last_word_of_a_very_long_text_is_on_the_card(paint):
    def painted(end):
        card = character("T-1", "Long " * 20, "长" * 40, "Draw a card. " * 150 + end)
        return paint(HERO_RUSH, Pool([card]), "T-1", Style("both"), 744)

    assert painted("11").size == (744, 1039)
    assert ImageChops.difference(painted("11"), painted("88")).getbbox()


@pytest.mark.parametrize(
    ("art", "shown"), [("full", [True, True]), ("inset", [True, False]), ("none", [False, False])]
)
def test_art_fills_the_card_or_its_window_or_nothing(art, shown, settings, tmp_path):
    settings.MEDIA_ROOT, file = tmp_path, BytesIO()
    Image.new("RGB", (88, 63), "#00ff00").save(file, "PNG")
    printing = Printing("T-1", "T", image=save_picture(file.getvalue()))
    pool = Pool([character("T-1", "Scout", "斥候", "Draw.", printings=(printing,))])
    picture = paint_card(HERO_RUSH, pool, "T-1", Style(art=art), 200)
    pixels = (picture.getpixel(place) for place in ((30, 100), (5, 100)))
    assert [green > 240 and red < 20 for red, green, _ in pixels] == shown
