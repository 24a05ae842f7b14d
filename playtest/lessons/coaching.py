"""Keeps a lesson's table to its steps. Each is one step of the table, so undo needs no help."""

from dataclasses import dataclass

from longbox.web.language import bilingual
from playtest.history import Moment
from playtest.lessons.shipped import Lesson, lessons_of
from playtest.models import Table
from rules.core.match import IllegalMove
from rules.core.views import Move
from rules.core.wording import Text, same


class OffLesson(IllegalMove):
    code = "off_lesson"


@dataclass(frozen=True)
class Cue:
    """Where a table stands in its lesson."""

    lesson: Lesson
    done: int
    total: int
    words: Text
    move: Move | None  # None once the lesson is over
    correction: Text | None  # why another move would not do


def cue(table: Table, now: Moment) -> Cue | None:
    """None too if the lesson has changed under the table, which is then an ordinary one."""
    lesson = lessons_of(table.game).get(table.lesson) if table.lesson else None
    if lesson is None or (run := lesson.rehearsal()) is None:
        return None
    done = min(now.step.number - now.step.deal, len(run.moves))
    move = run.moves[done] if done < len(run.moves) else None
    if move and (now.match.to_act is None or move not in now.match.legal_moves()):
        return None
    said = max((moves for moves in run.coaching if moves <= done), default=0)
    words = run.coaching.get(said, same(""))
    return Cue(lesson, done, len(run.moves), words, move, run.corrections.get(done))


def insist(table: Table, now: Moment, move: Move | None = None) -> None:
    """Turn away all but the lesson's move, until the lesson is over."""
    if (found := cue(table, now)) and found.move not in (None, move):
        gentle = bilingual("Not this time, and no harm done. {why}")
        usual = bilingual("Try the move that the coach has marked.")
        raise OffLesson(gentle.format(why=found.correction or usual))
