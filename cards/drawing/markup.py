"""Card text as HTML. Every character of the text is escaped; only our own tags are added."""

import re
from collections.abc import Callable
from html import escape

from django.utils.safestring import SafeString

from longbox.web.language import interface_language
from rules.core.game import Game
from rules.core.markup import Span, spans
from rules.core.vocabulary import Term

# What begins an ability in text with no markup of its own: `Trigger [Field]:`, `触发【场上】：`.
HEADER = re.compile(r"^([^:：.。,(（\n]{1,60}[:：]) ?", re.MULTILINE)

Words = Callable[[str], str]  # turns plain words into safe HTML


def with_bold_headers(text: str) -> str:
    return text if "<b>" in text else HEADER.sub(r"<b>\1</b> ", text)


def to_html(game: Game, text: str, words: Words = escape) -> SafeString:
    """One paragraph for each line."""
    parts = ["<p>"]
    for span in spans(with_bold_headers(text), game.icons):
        if span.rule:
            parts.append("</p><hr><p>")
        else:
            lines = (_span(span._replace(text=line), words) for line in span.text.split("\n"))
            parts.append("</p><p>".join(lines))
    return SafeString(f"{''.join(parts)}</p>".replace("<p></p>", ""))


def inline_html(game: Game, text: str) -> SafeString:
    """For a name, which may hold an icon."""
    return SafeString("".join(_span(span, escape) for span in spans(text, game.icons)))


def icon_html(icon: Term) -> str:
    label = escape(icon.label.pick(interface_language()))
    glyph = escape(icon.aliases[0])
    return f'<span class="icon icon-{icon.key}" role="img" aria-label="{label}">{glyph}</span>'


def _span(span: Span, words: Words) -> str:
    if span.icon:
        return icon_html(span.icon)
    html = words(span.text)
    if html and span.italic:
        html = f"<i>{html}</i>"
    return f"<b>{html}</b>" if html and span.bold else html
