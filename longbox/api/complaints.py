"""What msgspec finds wrong with a request, as a field and a sentence in the reader's language."""

import re
from typing import Final

from django.utils.translation import gettext_lazy as _

FIELD: Final = re.compile(r"at `\$\.(\w+)|(?:required|unknown) field `(\w+)`$")
WHOLE_REQUEST: Final = "non_field_errors"

SENTENCES: Final = {
    r"Object missing required field `(?P<x>\w+)`": _("“%(x)s” is required."),
    r"Object contains unknown field `(?P<x>.*)`": _("“%(x)s” is not known here."),
    r"Invalid enum value '?(?P<x>.*?)'?( - at|$)": _("“%(x)s” is not one of the choices."),
    r"Expected `\w+` >= (?P<x>\S+)": _("Give a number of at least %(x)s."),
    r"Expected `\w+` <= (?P<x>\S+)": _("Give a number of at most %(x)s."),
    r"Expected `\w+` of length >= 1\b": _("This may not be empty."),
    r"Expected `str` of length <= (?P<x>\d+)": _("Give at most %(x)s characters."),
    r"Expected `\w+` of length <= (?P<x>\d+)": _("Give at most %(x)s items."),
    r"Expected `int( \| null)?`,": _("Give a whole number."),
    r"Expected `str( \| null)?`,": _("Give text."),
    r"Expected `bool( \| null)?`,": _("Give true or false."),
    r"Expected `array( \| null)?`,": _("Give a list."),
    r"Expected `object( \| null)?`,": _("Give an object with named fields."),
}
OTHERWISE: Final = _("The request is not valid: %s.")


def complaint(message: str) -> tuple[str, str]:
    named = FIELD.search(message)
    field = (named[1] or named[2]) if named else WHOLE_REQUEST
    for pattern, sentence in SENTENCES.items():
        if found := re.match(pattern, message):
            return field, sentence % found.groupdict()
    return field, OTHERWISE % message
