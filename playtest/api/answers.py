"""What the table API answers, in the reader's language."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct, structs

from cards.catalogue import pool_of
from longbox.web.language import interface_language, say, worded
from playtest import proposals
from playtest.lessons.shipped import lessons_of
from playtest.models import Table
from playtest.names import seat_names
from playtest.proposals import Proposal
from playtest.viewers import Log, Viewer
from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.free_moves import FreeMove
from rules.core.game import Game
from rules.core.views import Move, View
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Text


class Seated(Struct):
    kind: str
    name: str
    deck_name: str
    yours: bool
    open: bool
    handovers: int
    knocked_out: bool
    refused: bool  # its last proposal was, and it has not acted since


class Summary(Struct):
    id: str
    game: str
    name: str
    url: str
    version: int
    status: Literal["waiting", "playing", "over"]
    turn: int
    to_act: int | None
    updated: datetime
    seats: list[Seated]


class Link(Struct):
    seat: int
    url: str


class Lesson(Struct):
    id: str
    title: str


class Coaching(Struct):
    lesson: str
    done: int
    total: int
    words: str
    move: Move | None  # the one that you are asked for


class State(Summary):
    seat: int
    settings: dict[str, Any]
    step: int
    last_step: int
    proposal: Proposal | None
    bot_to_act: bool
    invitations: list[Link]
    watching_url: str | None
    fitting_free_moves: list[str]
    view: View | None
    log: Log | None
    coaching: Coaching | None


class Drawn(Struct):
    version: int
    html: str


class Reason(Struct):
    reason: str


class Hint(Reason):
    move: Move
    label: str
    version: int


class Invitation(Struct):
    game: str
    seat: int
    open: bool
    handovers: int
    needs_deck: bool


class OfferedSetting(Struct):
    key: str
    label: Text
    type: str
    default: Any
    choices: Sequence[Term]
    minimum: int
    maximum: int
    help: Text | None
    on_form: bool


class Options(Struct):
    seat_counts: list[int]
    shared_deck: bool
    cooperative: bool
    bots: dict[str, Text]
    settings: list[OfferedSetting]
    free_moves: tuple[FreeMove, ...]
    lessons: list[Lesson]


def summary(table: Table, user_id: int) -> Summary:
    seats = [
        Seated(
            s.kind,
            name,
            s.deck_name,
            s.user_id == user_id,
            s.is_open,
            s.handovers,
            s.index in table.knocked_out,
            s.refused,
        )
        for s, name in zip(table.seating, seat_names(table), strict=True)
    ]
    named = table.pk, table.slug, table.name, table.get_absolute_url()
    return Summary(
        *named, table.version, table.status, table.turn, table.to_act, table.updated, seats
    )


def state(viewer: Viewer, origin: str) -> State:
    table, proposal = viewer.table, proposals.pending(viewer.table)
    return State(
        **structs.asdict(summary(table, viewer.user_id)),
        seat=viewer.seat,
        settings=table.settings,
        step=table.step,
        last_step=table.last_step,
        proposal=proposal and structs.replace(proposal, arguments={}),
        bot_to_act=viewer.bot_to_act,
        invitations=[Link(seat.index, origin + seat.invitation_url) for seat in viewer.invitations],
        watching_url=table.watching_key and origin + table.watching_url,
        fitting_free_moves=[move.verb for move in viewer.fitting_free_moves],
        view=worded(viewer.view, viewer.pool) if viewer.pool else None,
        log=worded(viewer.log, viewer.pool) if viewer.pool else None,
        coaching=_coaching(viewer),
    )


def _coaching(viewer: Viewer) -> Coaching | None:
    if not ((cue := viewer.cue) and viewer.pool and viewer.view):
        return None
    words = viewer.pool.say(cue.words, interface_language())
    move = cue.move if viewer.view.prompt else None
    return Coaching(cue.lesson.id, cue.done, cue.total, words, move)


def _offered(setting: Setting, pool: Pool) -> OfferedSetting:
    given = {name: getattr(setting, name) for name in OfferedSetting.__struct_fields__}
    given["choices"] = setting.choices(pool)
    return OfferedSetting(**given)


def options(game: Game) -> Options:
    rules, pool = game.table, pool_of(game)
    settings = [_offered(each, pool) for each in rules.settings]
    return Options(
        list(rules.seat_counts),
        rules.shared_deck,
        rules.cooperative,
        worded({k: b.label for k, b in bots_for(game).items()}, pool),
        worded(settings, pool),
        worded(rules.free_moves, pool),
        [Lesson(key, say(lesson.title)) for key, lesson in lessons_of(game).items()],
    )
