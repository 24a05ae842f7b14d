"""A deck's notes: Markdown without HTML or images, in which `[[a card]]` shows that card."""

import re
from functools import cache
from typing import Any

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from cards.drawing.wording import name_of
from decks.formats.lines import exactly
from rules.core.cards import Pool
from rules.core.game import Game

LONGEST_NAME = 120
ADDRESS_SHARE = 10  # links may spell out so many characters for each one of the notes


def render_notes(notes: str, game: Game, pool: Pool, language: str) -> SafeString:
    """Two things in Markdown can multiply: a table's missing cells, and a link used many times."""
    markdown = _markdown(with_tables=_most_cells(notes) <= len(notes))
    return mark_safe(markdown.render(notes, {"game": game, "pool": pool, "language": language}))


def _most_cells(notes: str) -> int:
    """Each line under a table's heading is filled out to its width, until an empty line."""
    cells = width = 0
    for line in re.split(r"\r\n?|\n", notes):
        width = max(width, line.count("|")) if line else 0
        cells += width
    return cells


@cache
def _markdown(*, with_tables: bool) -> MarkdownIt:
    markdown = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20})
    markdown.disable(["image"] if with_tables else ["image", "table"])
    markdown.inline.ruler.before("link", "card", _read_card)
    markdown.core.ruler.push("fit_page", _fit_page)
    return markdown


def _read_card(state: StateInline, silent: bool) -> bool:
    start = state.pos + 2
    if not state.src.startswith("[[", state.pos):
        return False
    end = state.src.find("]]", start, min(start + LONGEST_NAME, state.posMax))
    game, pool, language = (state.env[name] for name in ("game", "pool", "language"))
    keys = exactly(state.src[start:end].strip(), pool) if end > 0 else ()
    if len(keys) != 1:
        return False
    if not silent:
        card = pool[keys[0]]
        url = reverse("cards:card", kwargs={"game": game, "code": card.code})
        state.push("html_inline", "", 0).content = format_html(
            '<a href="{}" data-show="{}">{}</a>', url, keys[0], name_of(card, language)
        )
    state.pos = end + 2
    return True


def _fit_page(state: Any) -> None:
    """Headings go below the page's own, links earn nothing, and tables bring no inline style."""
    allowance = ADDRESS_SHARE * len(state.src)
    for token in state.tokens:
        token.attrs.pop("style", None)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
        for child in token.children or ():
            if child.type == "link_open":
                allowance -= sum(map(len, child.attrs.values()))
                child.attrs = (
                    child.attrs | {"rel": "nofollow ugc noopener"} if allowance >= 0 else {}
                )
