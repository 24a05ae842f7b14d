"""Reads one cell as the value that its column takes."""

import re
import unicodedata
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from cards.own.conventions import VARIABLE, Conventions
from cards.search.folding import name_key
from longbox.spreadsheets.cells import tick, whole_number
from longbox.web.language import say
from rules.core.vocabulary import Stat, Term
from rules.core.wording import Refusal, listed

MAX_TEXT = 2_000
MAX_NAME = 200

CODE = re.compile(r"\w[\w.-]{0,31}")
LIST_BREAK = re.compile(r"[/,;|、，；／\n]")


def code(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell)
    if not CODE.fullmatch(plain):
        raise Refusal(
            _("“%s” cannot be a code: use up to 32 letters, digits and hyphens.") % cell[:40]
        )
    return plain


def words(cell: str, limit: int) -> str:
    if len(cell) > limit:
        raise Refusal(_("The text is over %s characters.") % limit)
    return cell


def name(cell: str) -> str:
    """On one line, as a deck list needs it, even where the cell was wrapped by hand."""
    return re.sub(r"[ \t\r\n]+", " ", words(cell, MAX_NAME))


def items(cell: str) -> list[str]:
    return [item.strip() for item in LIST_BREAK.split(words(cell, MAX_NAME)) if item.strip()]


def term(cell: str, terms: tuple[Term, ...], *, or_new: bool = False) -> str:
    if key := _spellings(terms).get(name_key(cell)):
        return key
    if or_new:
        return name(cell)
    said = {"cell": cell[:40], "choices": say(listed(term.label for term in terms))}
    raise Refusal(_("“%(cell)s” is not one of: %(choices)s.") % said)


def stat(cell: str, declared: Stat, conventions: Conventions) -> Any:
    if declared.type == "flag":
        return tick(cell)
    if declared.type == "word":
        or_new = declared.open_ended or not declared.values
        if declared.many:
            return [term(item, declared.values, or_new=or_new) for item in items(cell)]
        return term(cell, declared.values, or_new=or_new)
    if name_key(cell).upper() == VARIABLE and declared.key in conventions.variable:
        return VARIABLE
    if (number := whole_number(cell)) < 0 and declared.key not in conventions.signed:
        raise Refusal(_("“%s” is below 0.") % cell)
    return number


@cache
def _spellings(terms: tuple[Term, ...]) -> dict[str, str]:
    return {name_key(name): t.key for t in terms for name in (*t.aliases, *t.label, t.key)}
