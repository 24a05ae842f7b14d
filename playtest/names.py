"""What the seats are called."""

import re

from django.utils.translation import gettext as _

from longbox.web.language import say
from playtest.models import Seat, Table
from rules.core.bots import bots_for
from rules.core.wording import Text

_PLAYER = re.compile(r"(?:\bPlayer |玩家)([1-9])")  # an engine knows a seat only by its number
_NO_MENTIONS = str.maketrans("⟦⟧", "[]")


def seat_names(table: Table) -> list[str]:
    """No two are alike."""
    names = [_name(table, seat) for seat in table.seating]
    return [
        f"{name} {number}" if names.count(name) > 1 else name
        for number, name in enumerate(names, 1)
    ]


def with_names(text: Text, names: list[str]) -> Text:
    """An engine's sentence, with each "Player 2" called what the table calls that seat."""

    def name(found: re.Match[str]) -> str:
        seat = int(found[1]) - 1
        return names[seat].translate(_NO_MENTIONS) if seat < len(names) else found[0]

    if "Player " not in text.en and "玩家" not in text.zh:  # most of a log, which each move redraws
        return text
    return Text(*(_PLAYER.sub(name, words) for words in text))


def _name(table: Table, seat: Seat) -> str:
    if seat.kind == Seat.Kind.GOLDFISH:
        return _("Goldfish")
    if seat.bot and (bot := bots_for(table.game).get(seat.bot)):
        return say(bot.label)
    return seat.name or _("Player %(number)s") % {"number": seat.index + 1}
