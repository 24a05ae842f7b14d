"""One face of a card, as a proxy or as a translation slip.

Lengths are in hundredths of the card's width, as in card.css.
"""

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from cards.drawing import parts
from cards.drawing.frames import design_of, frame_of
from cards.drawing.markup import with_bold_headers
from cards.drawing.wording import languages_of, name_of, side_of, text_of, value_of
from cards.images.files import THUMBNAIL_SIZE, is_stored, path_of
from cards.images.painting import lettering
from cards.images.painting.emblems import paint_emblem
from cards.images.painting.glyphs import close_fonts
from cards.images.painting.lettering import BREAK, CENTER, RULE, Block, Word, joined, words, write
from cards.images.painting.shapes import SHIELD, Box, edged, fill, inset, rounded_mask, slanted
from cards.images.painting.style import GOLD, LINE, PULP, WHITE, Style, frame_colors
from longbox.web.language import interface_language
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import LANGUAGES

WIDTH_MM, HEIGHT_MM = 63, 88
PRINT_WIDTH = 744  # pixels, at 300 dpi
HEIGHT = 100 * HEIGHT_MM / WIDTH_MM
MARGIN, INNER = 5, 90  # the left edge and the width of everything inside the frame
PADDING = 2.6
TEXT_SIZE, SLIP_TEXT_SIZE = 4.9, 5.4
SMALLEST_BESIDE_ART = 3.7  # rather than shrink further, text takes the art's room
LEAST_ART = 20
ILLUSTRATION = (0.12, 0.13, 0.88, 0.56)  # the part of a card's picture that is seldom words


def size_for(width: int) -> tuple[int, int]:
    return width, round(width * HEIGHT / 100)


def face_keys(card: Card, key: str) -> list[str]:
    """A key for each face, beginning with the front in the printing that `key` names."""
    return [key if side_of(card, key) is card else card.code, *(face.code for face in card.faces)]


def paint_card(
    game: Game, pool: Pool, key: str, style: Style, width: int, *, captioned: bool = False
) -> Image.Image:
    """With `captioned`, a card that is all art has its name across it in the chosen language."""
    close_fonts()
    with style.speaking():
        painter = Painter(game, pool, key, style, width)
        return (style.art == "full" and painter.as_printed(captioned)) or painter.proxy()


def paint_slip(game: Game, pool: Pool, key: str, style: Style, width: int) -> Image.Image:
    close_fonts()
    with style.speaking():
        return Painter(game, pool, key, style, width).slip()


def corners_of(card: Image.Image) -> Image.Image:
    """The mask that rounds a card's corners."""
    return rounded_mask(*card.size, card.width * 0.045)


class Painter:
    def __init__(self, game: Game, pool: Pool, key: str, style: Style, width: int) -> None:
        self.game, self.style, self.card = game, style, pool[key]
        self.side = side_of(self.card, key)
        usual = next(iter(self.card.printings), Printing(self.card.code, ""))
        self.printing = pool.printing(key) or usual
        self.texts = [text_of(self.side, one) for one in languages_of(style.language)]
        self.color, self.ink = frame_colors(frame_of(game, self.side)[0])
        self.unit = width / 100
        self.image = Image.new("RGB", size_for(width), LINE)

    def as_printed(self, captioned: bool) -> Image.Image | None:
        art = self._art("thumbnail" if self.image.width <= THUMBNAIL_SIZE[0] else "full")
        if art is None:
            return None
        if art.width > art.height:
            art = art.transpose(Image.Transpose.ROTATE_90)
        self.image = art.resize(self.image.size, Image.Resampling.HAMMING)
        if captioned:
            name = self._block(words(name_of(self.side, self.style.language), bold=True), 5.4, 14)
            height = name.height / self.unit + 6
            fill(self.image, self._box(0, HEIGHT - height, 100, height + 1), LINE)
            name.draw(self.image, self._column(HEIGHT - height, height - 3), WHITE, CENTER)
        return self.image

    def proxy(self) -> Image.Image:
        self._ground(self.color, 1.5)
        top, bottom = self._head(self.ink), self._foot(self.ink, (LINE, GOLD))
        kind = self._block(self._type_line(GOLD), 4.2, 12)
        band = kind.height / self.unit + 2.4
        room = bottom - top - band - 2 * PADDING
        text = self._block(self._rules(), TEXT_SIZE, room - LEAST_ART)
        if text.size < SMALLEST_BESIDE_ART * self.unit:
            text = self._block(self._rules(), TEXT_SIZE, room)
        panel = text.height / self.unit + 2 * PADDING if text.lines else 0
        if bottom - top - band - panel < LEAST_ART - 1:
            panel = bottom - top - band
        band_top = bottom - panel - band

        fill(self.image, self._box(MARGIN, top, INNER, bottom - top), LINE)
        if band_top > top + 1:
            self._window(self._box(MARGIN + 0.8, top + 0.8, INNER - 1.6, band_top - top - 0.8))
        kind.draw(self.image, self._column(band_top, band), WHITE)
        if panel:
            paper = self._box(MARGIN + 0.8, bottom - panel, INNER - 1.6, panel - 0.8)
            fill(self.image, paper, PULP)
            text.draw(self.image, self._column(bottom - panel, panel - 0.8))
        return self.image

    def slip(self) -> Image.Image:
        """Little ink, large words, and the name in both languages, to match it to its card."""
        fill(self.image, self._box(0, 0, 100, HEIGHT), "#c8c8c8")
        self._ground(WHITE, 0.3, rounded=False)
        names = [text_of(self.side, language).name for language in LANGUAGES]
        top, bottom = self._head(LINE, names), self._foot(LINE, (PULP, LINE))
        fill(self.image, self._box(MARGIN, top, INNER, 1.6), self.color)
        text = joined([self._type_line(LINE, 0.85), self._rules()], RULE)
        block = self._block(text, SLIP_TEXT_SIZE, bottom - top - 5)
        block.draw(self.image, self._column(top + 4, block.height / self.unit))
        return self.image

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        return x * self.unit, y * self.unit, width * self.unit, height * self.unit

    def _column(self, top: float, height: float) -> Box:
        return self._box(MARGIN + PADDING, top, INNER - 2 * PADDING, height)

    def _block(self, text: list[Word], size: float, height: float) -> Block:
        return Block(text, size * self.unit, *self._column(0, height)[2:])

    def _ground(self, color: str, edge: float, rounded: bool = True) -> None:
        x, y, width, height = map(round, inset(self._box(0, 0, 100, HEIGHT), edge * self.unit))
        self.image.paste(color, (x, y), rounded_mask(width, height, 3.2 * self.unit * rounded))

    def _art(self, size: str = "full") -> Image.Image | None:
        name = parts.image_of(self.side, self.printing)
        if self.style.art == "none" or not is_stored(name):
            return None
        with Image.open(path_of(name, size)) as file:
            art = file.convert("RGBA")
        opaque = Image.new("RGB", art.size, LINE)
        opaque.paste(art, mask=art)
        return opaque

    def _window(self, box: Box) -> None:
        x, y, width, height = map(round, box)
        if art := self._art():
            left, top, right, bottom = ILLUSTRATION
            part = (left * art.width, top * art.height, right * art.width, bottom * art.height)
            picture = ImageOps.fit(art.crop(part), (width, height), centering=(0.5, 0.3))
        else:
            design = design_of(self.side, self.texts[0].name)
            picture = paint_emblem((width, height), design, self.color)
        self.image.paste(picture, (x, y))

    def _head(self, ink: str, names: list[str] | None = None) -> float:
        """The cost and the name. Returns where they end."""
        first, icons = self.texts[0], self.game.icons
        epithet, name = parts.split_name(first.name)
        others = [n for n in names or [text.name for text in self.texts] if n != first.name]
        lines = [(epithet, 0.62), (name, 1), *((n, 0.62) for n in (first.subname, *others))]
        title = (lettering.marked_up(t, icons, heading=True, scale=scale) for t, scale in lines)
        cost = self._corner("cost")
        left = MARGIN + (19 if cost else 1)
        width = MARGIN + INNER - left
        block = Block(joined(title, BREAK), 7.6 * self.unit, *self._box(0, 0, width, 21)[2:], 1.15)
        height = max(block.height / self.unit, 16.5 if cost else 10)
        block.draw(self.image, self._box(left, 4, width, height), ink)
        if cost:
            shield = self._box(MARGIN, 4 + (height - 16.5) / 2, 16.5, 16.5)
            edged(self.image, shield, PULP, LINE, 0.7 * self.unit, SHIELD)
            write(self.image, inset(shield, 1.5 * self.unit), cost, 9 * self.unit, LINE, CENTER)
        return 6 + height

    def _foot(self, ink: str, main_colors: tuple[str, str]) -> float:
        """Two stats, and the small print between them. Returns where they begin."""
        second, main = self._corner("second"), self._corner("main")
        height = 13 if second or main else 5
        top, left, right = HEIGHT - 4 - height, float(MARGIN), float(MARGIN + INNER)
        if second:
            left += self._plate(second, left, top, (PULP, LINE))
        if main:
            right -= self._plate(main, right, top, main_colors)
        labels = {"literal": _("literal translation"), "machine": _("machine translation")}
        origins = dict.fromkeys(labels.get(text.origin) for text in self.texts if text.text)
        notes = (words(origin, scale=0.85) for origin in origins if origin)
        imprint = words(parts.imprint_of(self.card, self.side, self.printing), bold=True)
        small = joined([imprint, *notes], BREAK if height > 5 else Word(" "))
        box = self._box(left + 1, top, right - left - 2, height)
        write(self.image, box, small, 3.6 * self.unit, ink, CENTER)
        return top - 1.8

    def _plate(self, text: list[Word], edge: float, top: float, colors: tuple[str, str]) -> float:
        """A stat on a slanted plate against the left or the right margin. Returns its width."""
        block = Block(text, 7.6 * self.unit, *self._box(0, 0, 24, 11.6)[2:], leading=1.05)
        width = max(block.width / self.unit + 7, 16)
        box = self._box(edge if edge == MARGIN else edge - width, top, width, 13)
        paper, ink = colors
        rim = PULP if paper == LINE else LINE
        edged(self.image, box, paper, rim, 0.6 * self.unit, slanted(2 / width))
        block.draw(self.image, box, ink, CENTER)
        return width

    def _corner(self, corner: str) -> list[Word]:
        stat = parts.corner_stat(self.game, corner)
        if stat is None or self.side.stats.get(stat.key) is None:
            return []
        return self._stat(stat, 0.38, BREAK)

    def _stat(self, stat: Stat, label_scale: float, between: Word) -> list[Word]:
        label = words(stat.label.pick(interface_language()).upper(), bold=True, scale=label_scale)
        value = words(value_of(stat, self.side.stats[stat.key]), bold=True)
        marks = lettering.icons(parts.marks_of(self.game, self.side, stat), 0.75)
        return [*label, between, *value, *marks]

    def _type_line(self, color: str, scale: float = 1) -> list[Word]:
        kind = parts.kind_of(self.game, self.side).upper()
        traits = " / ".join(dict.fromkeys(t for text in self.texts for t in text.traits))
        return [
            *words(f"{kind}  ", bold=True, color=color, scale=scale),
            *words(traits, scale=scale),
        ]

    def _rules(self) -> list[Word]:
        strip = (
            self._stat(item, 0.7, Word(" ")) if isinstance(item, Stat) else lettering.icons(item)
            for item in parts.strip_of(self.game, self.side, corners=False)
        )
        texts = (
            lettering.marked_up(with_bold_headers(text), self.game.icons)
            for text in dict.fromkeys(text.text for text in self.texts)
        )
        return joined([joined(strip, *words("   ")), *texts], RULE)
