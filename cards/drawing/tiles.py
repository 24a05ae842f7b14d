"""The drawn card, and its small form for the table.

These are strings joined in Python: a template takes twenty times as long, and a page has sixty.
"""

from collections.abc import Mapping
from html import escape
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from cards.drawing.frames import emblem, frame_of
from cards.drawing.markup import icon_html, inline_html, to_html
from cards.drawing.parts import (
    corner_stat,
    image_of,
    imprint_of,
    kind_of,
    marks_of,
    split_name,
    strip_of,
)
from cards.drawing.wording import languages_of, name_of, side_of, text_of, value_of
from cards.images.files import thumbnail_url
from cards.search.folding import HAN
from longbox.web.language import interface_language
from longbox.web.vocabulary import present_wording
from rules.core.cards import Card, CardText, Face, Pool, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import ZH

REMEMBERED = 1_200  # tiles for each pool, about 4 MB
NO_BRACKETS = str.maketrans("", "", "「」")  # they would take a quarter of a small card's width


def tile(game: Game, pool: Pool, key: str, language: str, art: bool = True) -> SafeString:
    """A whole card: its picture if that has been downloaded, and otherwise drawn."""
    if key not in pool:
        return _unknown("card", key)
    return pool.remembering(_tile, REMEMBERED)(game, key, language, art, present_wording())


def _tile(
    pool: Pool, game: Game, key: str, language: str, art: bool, wording: object
) -> SafeString:
    return draw(game, pool[key], language, key, pool.printing(key), art)


def draw(
    game: Game,
    card: Card,
    language: str,
    key: str = "",
    printing: Printing | None = None,
    art: bool = False,
) -> SafeString:
    """A card that need not be in any pool, such as one that is being designed."""
    side = side_of(card, key)
    printing = printing or next(iter(card.printings), Printing(card.code, ""))
    color = frame_of(game, side)[0]
    classes = f"card frame-{color}{' foil' if printing.foil else ''}"
    imprint = escape(imprint_of(card, side, printing))
    if art and (image := image_of(side, printing)):
        return SafeString(
            f'<div class="{classes} pictured">{_picture(image)}'
            f'<div class="card-caption">{escape(name_of(side, language))}'
            f" <small>{imprint}</small></div></div>"
        )
    texts = list(dict.fromkeys(text_of(side, one) for one in languages_of(language)))
    rules_text = "".join(
        f"<div{_lang(text)}>{to_html(game, text)}</div>"
        for text in dict.fromkeys(text.text for text in texts)
        if text
    )
    return SafeString(
        f'<div class="{classes}"><div class="card-head">{_corner(game, side, "cost")}'
        f"{_title(game, texts)}</div>{emblem(side, texts[0].name)}"
        f'<div class="card-type">{type_line(game, side, language)}</div>'
        f'<div class="card-text">{stats_html(game, side, corners=False)}{rules_text}</div>'
        f'<div class="card-foot">{_corner(game, side, "second")}'
        f"<small>{imprint}</small>{_corner(game, side, 'main')}</div></div>"
    )


def mini(
    game: Game, pool: Pool, key: str | None, language: str, stats: Mapping[str, Any] | None = None
) -> SafeString:
    """A card on the table: its name, and the current values of its corner stats."""
    if key is None:
        label = _("Face-down card")
        return SafeString(f'<div class="card mini back" role="img" aria-label="{label}"></div>')
    card = pool.get(key)
    if card is None:
        return _unknown("card mini", key)
    side, color = side_of(card, key), frame_of(game, side_of(card, key))[0]
    text = text_of(side, language)
    image = image_of(side, pool.printing(key) or Printing(key, ""))
    cost, second, main = (_corner(game, side, at, stats) for at in ("cost", "second", "main"))
    title = _title(game, [text]).translate(NO_BRACKETS)
    return SafeString(
        f'<div class="card mini frame-{color}">'
        f"{_picture(image) if image else emblem(side, text.name)}{cost}{title}"
        f'<div class="card-foot">{second}{main}</div></div>'
    )


def _unknown(classes: str, key: str) -> SafeString:
    label = _("Unknown card")
    return SafeString(
        f'<div class="{classes} frame-grey unknown">{label}<b>{escape(key)}</b></div>'
    )


def _picture(image: str) -> str:
    return f'<img src="{thumbnail_url(image)}" alt="" loading="lazy" width="63" height="88">'


def _lang(words: str) -> str:
    is_chinese = bool(HAN.search(words))
    if is_chinese == (interface_language() == ZH):
        return ""
    return ' lang="zh-Hans"' if is_chinese else ' lang="en"'


def _title(game: Game, texts: list[CardText]) -> str:
    first, *others = texts
    epithet, name = split_name(first.name)
    above = f"<small>{escape(epithet)}</small>" if epithet else ""
    below = [first.subname, *(other.name for other in others if other.name != first.name)]
    lines = "".join(f"<small{_lang(b)}>{inline_html(game, b)}</small>" for b in below if b)
    return f'<div class="card-name"{_lang(name)}>{above}{inline_html(game, name)}{lines}</div>'


def _corner(
    game: Game, side: Card | Face, corner: str, current: Mapping[str, Any] | None = None
) -> str:
    stat = corner_stat(game, corner)
    printed = side.stats.get(stat.key) if stat else None
    value = (current or {}).get(stat.key, printed) if stat else None
    if stat is None or value is None:
        return ""
    change = ""
    if isinstance(printed, int) and isinstance(value, int) and value != printed:
        change = " up" if value > printed else " down"
    marks = "" if current else _marks(game, side, stat)
    return f'<b class="{corner}{change}">{_labelled(stat, value)}{marks}</b>'


def _labelled(stat: Stat, value: Any) -> str:
    return f"<i>{escape(stat.label.pick(interface_language()))} </i>{escape(value_of(stat, value))}"


def _marks(game: Game, side: Card | Face, stat: Stat) -> str:
    return "".join(map(icon_html, marks_of(game, side, stat)))


def type_line(game: Game, side: Card | Face, card_language: str) -> SafeString:
    kind = escape(kind_of(game, side))
    return SafeString(f"<b>{kind}</b> {escape(' / '.join(text_of(side, card_language).traits))}")


def stats_html(game: Game, side: Card | Face, corners: bool = True) -> SafeString:
    """The numbers, and the words that the game has names or icons for."""
    items = [
        f"<b>{_labelled(item, side.stats[item.key])}{_marks(game, side, item)}</b>"
        if isinstance(item, Stat)
        else "".join(map(icon_html, item))
        for item in strip_of(game, side, corners)
    ]
    return SafeString(f'<div class="strip">{"".join(items)}</div>' if items else "")
