"""Dates, as people and spreadsheets spell them."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime
from typing import Final

from django.utils.translation import gettext as _

from rules.core.wording import Refusal

TIME: Final = re.compile(r"[ T]\d{1,2}:\d\d.*$")
SEPARATOR: Final = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|[-/.,年月日\s]+")
WITH_MONTH_NAME: Final = ("%d %b", "%d %B", "%b %d", "%B %d")
PLAIN: Final = ("%Y %m %d", "%Y%m%d", *(f"{day} %{y}" for day in WITH_MONTH_NAME for y in "Yy"))
DAY_FIRST: Final = ("%d %m %Y", "%d %m %y")
MONTH_FIRST: Final = ("%m %d %Y", "%m %d %y")


def dates_of(cells: Collection[str]) -> dict[str, date | None]:
    """One column's dates. Whether the day or the month comes first is settled by them all."""
    by_day, by_month = (
        {cell: _date(cell, (*PLAIN, *order)) for cell in set(cells)}
        for order in (DAY_FIRST, MONTH_FIRST)
    )
    read_by_day, read_by_month = (sum(map(bool, each.values())) for each in (by_day, by_month))
    if read_by_day == read_by_month and by_day != by_month:
        unclear = next(cell for cell in cells if by_day[cell] != by_month[cell])
        message = _("“%s” could have the day or the month first. Write dates as 2027-01-31.")
        raise Refusal(message % unclear)
    return by_day if read_by_day > read_by_month else by_month


def _date(cell: str, formats: tuple[str, ...]) -> date | None:
    day = TIME.sub("", unicodedata.normalize("NFKC", cell))
    words = " ".join(SEPARATOR.sub(" ", day).split())
    for spelling in formats:
        with suppress(ValueError):
            return datetime.strptime(words, spelling).date()
    return None
