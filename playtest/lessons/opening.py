"""Laying a lesson's position on a new table."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from longbox.accounts.guests import account_for
from longbox.web.errors import Conflict
from longbox.web.language import say
from longbox.web.limits import spend
from playtest import frozen_cards, tables
from playtest.lessons.shipped import lessons_of
from playtest.models import Seat, Table
from playtest.seating import Place
from rules.core.game import Game
from rules.core.scenarios import Run
from rules.core.wording import Refusal


def open_lesson(request: HttpRequest, game: Game, key: str) -> Table:
    """The learner has the first seat. Bots take the others, and follow the lesson's steps."""
    if (lesson := lessons_of(game).get(key)) is None:
        raise Refusal(_("There is no such lesson."))
    if lesson.rehearsal() is None:
        raise Conflict(_("This lesson needs the practice cards as they came with Longbox."))
    spend(request, "tables", *tables.OPENING_RATE)
    start = Run(lesson.scenario, game, pool_of(game))
    places = [Place(Seat.Kind.OWNER), *[Place(Seat.Kind.BOT)] * (start.match.seats - 1)]
    cards = frozen_cards.freeze(start.pool, game.table.cards_used(start.match))
    owner, name = account_for(request), say(lesson.title)
    return tables.open_position(owner, game, places, start.match, cards, name, lesson=key)
