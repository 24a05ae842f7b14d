"""Numbers and ticks, as people put them in cells."""

import re
import unicodedata

from django.utils.translation import gettext as _

from rules.core.wording import Refusal

NO_RESULT = "#FORMULA?"  # stands for a formula that was saved without its result
ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
# 3000, 3000.0 and 3,000. Not 3.000, which is three in one country and three thousand in another.
WHOLE = re.compile(r"([-+]?(?:[0-9]{1,6}|[0-9]{1,3}[, '][0-9]{3}))(?:[.,]00?)?")
SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,15})?E\+?0?[0-5]", re.IGNORECASE)
ROW_NUMBER = re.compile(r"([1-9]\d{0,4})(?:\.0|[.、)])?")
YES = frozenset({"yes", "y", "true", "1", "x", *"✓✔√☑✅是有"})
NO = frozenset({"no", "n", "false", "0", *"-×✗✘☐❌否无無"})


def whole_number(cell: str) -> int:
    if SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    if not (found := WHOLE.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-"))):
        raise Refusal(_("“%s” is not a whole number.") % cell[:40])
    return int(re.sub("[, ']", "", found[1]))


def tick(cell: str) -> bool:
    word = unicodedata.normalize("NFKC", cell).casefold().rstrip("\ufe0f")
    if word in YES | NO:
        return word in YES
    if word.isdecimal():
        raise Refusal(_("“%s” is a count, but this column takes yes or no.") % cell[:40])
    raise Refusal(_("“%s” is neither yes nor no.") % cell[:40])


def failure(cell: str) -> str:
    """Why the cell has no value, if the spreadsheet failed to work it out."""
    if cell == NO_RESULT:
        return _("The formula has no result. Open the file in a spreadsheet, and save it again.")
    return _("“%s” is a spreadsheet’s error.") % cell if ERROR.fullmatch(cell) else ""


def are_row_numbers(cells: list[str]) -> bool:
    """Bare numbers that begin low. Rows may have been sorted or deleted since they got them."""
    numbers = [int(found[1]) for cell in cells if (found := ROW_NUMBER.fullmatch(cell))]
    # One cell more may say “Total”.
    others = [cell for cell in cells if not ROW_NUMBER.fullmatch(cell)]
    is_bare = len(others) <= 1 and all(cell.rstrip(":：").isalpha() for cell in others)
    return is_bare and min(numbers, default=1000) < 1000
