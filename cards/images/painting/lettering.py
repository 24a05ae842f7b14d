"""Sets text in a box: Chinese and English line breaks, icons, and shrinking until it fits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from cards.images.painting import glyphs
from cards.images.painting.shapes import CIRCLE, Box, fill
from cards.images.painting.style import LINE, WHITE, icon_color
from rules.core.markup import Span, spans
from rules.core.vocabulary import Term

WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
TOKEN = re.compile(rf"\n| |[{WIDE}]|[^\s{WIDE}/-]{{1,40}}[/-]?|[/-]")
NEVER_FIRST = "，。、；：！？）】」』》”’,.;:!?)]% "
NEVER_LAST = "（【「『《“‘(["
ICON_WIDTH = 1.2  # ems, like the rest
PARAGRAPH_GAP = 0.3
RULE_GAP = 0.7
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


class Word(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: Term | None = None
    color: str = ""  # empty for the block's own
    scale: float = 1.0

    @property
    def width(self) -> float:
        return self.scale * (ICON_WIDTH if self.icon else glyphs.advance(self.text, self.bold))


BREAK, PARAGRAPH, RULE = Word("\r"), Word("\n"), Word("\f")
GAPS = {BREAK.text: 0.0, PARAGRAPH.text: PARAGRAPH_GAP, RULE.text: RULE_GAP}


def words(
    text: str, *, bold: bool = False, italic: bool = False, color: str = "", scale: float = 1.0
) -> list[Word]:
    """Plain text: nothing in it is markup. Chinese is never slanted."""
    return [
        Word(token, bold, italic and not re.match(f"[{WIDE}]", token), None, color, scale)
        for token in TOKEN.findall(glyphs.printable(text))
    ]


def icons(terms: Iterable[Term], scale: float = 1.0) -> list[Word]:
    return [Word(term.key, icon=term, scale=scale) for term in terms]


def marked_up(
    text: str, known: Iterable[Term], *, heading: bool = False, scale: float = 1.0
) -> list[Word]:
    def of(span: Span) -> list[Word]:
        if span.rule or span.icon:
            return icons([span.icon], scale) if span.icon else [RULE]
        bold, italic = span.bold or heading, span.italic or heading
        return words(span.text, bold=bold, italic=italic, scale=scale)

    return [word for span in spans(text, known) for word in of(span)]


def joined(parts: Iterable[Sequence[Word]], *between: Word) -> list[Word]:
    return [word for part in parts if part for word in (*between, *part)][len(between) :]


class Line(NamedTuple):
    words: list[Word]
    after: str  # what parts it from the line above: a key of GAPS

    @property
    def scale(self) -> float:
        return max(word.scale for word in self.words)

    @property
    def width(self) -> float:
        return sum(word.width for word in self.words)


class Block:
    """Text at the largest size, up to `size`, at which all of it fits. Nothing is ever cut."""

    def __init__(
        self, text: Sequence[Word], size: float, width: float, height: float, leading: float = 1.28
    ) -> None:
        self.leading, clusters = leading, list(_clusters(text))
        widest = max((each.width for each in clusters), default=0)
        # A long word is worth some shrinking; one far too long is broken instead.
        self.size = width / widest if width < widest * size < 2 * width else size
        while True:
            self.lines = _wrapped(clusters, width / self.size + 1e-6)
            self.height = self.size * sum(
                GAPS[line.after] + line.scale * leading for line in self.lines
            )
            self.width = self.size * max((line.width for line in self.lines), default=0)
            if self.height <= height and self.width <= width + 0.5:
                break
            self.size *= min(0.96, (height / self.height) ** 0.25)

    def draw(self, image: Image.Image, box: Box, color: str = LINE, align: float = LEFT) -> None:
        """Midway down the box."""
        left, top, width, height = box
        y = top + (height - self.height) / 2
        for line in self.lines:
            gap, tall = GAPS[line.after] * self.size, line.scale * self.size
            if line.after == RULE.text:
                fill(image, (left, y + gap / 2, width, max(self.size / 20, 1)), "#b5ad9c")
            x = left + (width - line.width * self.size) * align
            baseline = y + gap + tall * (self.leading / 2 + 0.38)
            for word in line.words:
                _draw(image, word, x, baseline, self.size * word.scale, word.color or color)
                x += word.width * self.size
            y += gap + tall * self.leading


def write(
    image: Image.Image,
    box: Box,
    text: Sequence[Word],
    size: float,
    color: str = LINE,
    align: float = LEFT,
) -> None:
    Block(text, size, box[2], box[3], leading=1.15).draw(image, box, color, align)


def _clusters(text: Sequence[Word]) -> Iterator[Line]:
    """Runs of words that stay on one line; `after` is empty where a line need not begin."""
    run: list[Word] = []
    after = ""
    for word in text:
        is_gap = word.text in GAPS
        clings = word.text[0] in NEVER_FIRST or (run and run[-1].text[-1] in NEVER_LAST)
        if run and (is_gap or not clings):
            yield Line(run, after)
            run, after = [], ""
        if is_gap:
            after = max(after or word.text, word.text, key=GAPS.__getitem__)
        elif run or word.text != " ":
            run.append(word)
    if run:
        yield Line(run, after)


def _wrapped(clusters: list[Line], width: float) -> list[Line]:
    lines: list[Line] = []
    used = 0.0
    for cluster in (piece for whole in clusters for piece in _pieces(whole, width)):
        if not lines or cluster.after or used + _trimmed(cluster).width > width:
            lines.append(Line([], cluster.after if lines and cluster.after else BREAK.text))
            used = 0
        lines[-1].words.extend(cluster.words)
        used += cluster.width
    return [_trimmed(line) for line in lines]


def _trimmed(line: Line) -> Line:
    end = len(line.words)
    while end > 1 and line.words[end - 1].text == " ":
        end -= 1
    return Line(line.words[:end], line.after)


def _pieces(cluster: Line, width: float) -> list[Line]:
    if cluster.width <= width or _trimmed(cluster).width <= width:
        return [cluster]
    letters = (
        word._replace(text=letter)
        for word in cluster.words
        for letter in ([word.text] if word.icon else word.text)
    )
    return [Line([letter], "" if n else cluster.after) for n, letter in enumerate(letters)]


def _draw(
    image: Image.Image, word: Word, x: float, baseline: float, size: float, color: str
) -> None:
    if word.icon:
        disc, sign = max(round(size * 1.1), 1), max(round(size * 0.76), 1)
        sign += (disc - sign) % 2
        left, top = round(x + size * 0.05), round(baseline - size * 0.93)
        fill(image, (left, top, disc, disc), icon_color(word.icon.key), CIRCLE)
        corner = (left + (disc - sign) // 2, top + (disc - sign) // 2)
        image.paste(WHITE, corner, glyphs.icon_mask(word.icon.aliases[0], sign))
    elif word.text != " ":
        corner = (round(x - glyphs.MARGIN * size), round(baseline - glyphs.BASELINE * size))
        image.paste(color, corner, glyphs.word_mask(word.text, size, word.bold, word.italic))
