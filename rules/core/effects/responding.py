"""Letting the cards that wait for something respond when it happens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.core.effects import selection
from rules.core.effects.agenda import Happening, Task
from rules.core.effects.board import FACE_DOWN
from rules.core.effects.running import Run

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch


class Announce(Task, frozen=True):
    """Gives the cards in play, oldest first, one chance each to respond."""

    happenings: tuple[Happening, ...]
    heard: tuple[int, ...] = ()

    def run(self, match: "EffectMatch") -> None:
        for source in match.board.in_play:
            if not match.designs[source].listeners or source in self.heard:
                continue
            runs = [
                run
                for happening in self.happenings
                if happening.name in match.designs[source].listeners
                and match.listens(source, happening)
                for run in responses(match, source, happening)
            ]
            if runs and match.may_respond():
                match.push(Announce(self.happenings, (*self.heard, source)))
                match.respond(source, runs)
                return


def responses(match: "EffectMatch", source: int, happening: Happening) -> list[Run]:
    runs = []
    for script in match.designs[source].listeners.get(happening.name, ()):
        run = Run.of(match, source, script, cause=happening)
        if selection.concerns(match, script.event, happening, run.speaker) and run.is_due(match):
            runs.append(run)
    return runs


def last_words(match: "EffectMatch", sources: Sequence[int], death: Happening) -> list[Run]:
    """The responses of cards that are leaving play, and so will not hear the announcement."""
    face_up = (source for source in sources if not match.board.flags[source] & FACE_DOWN)
    runs = [run for source in face_up for run in responses(match, source, death)]
    return runs if runs and match.may_respond() else []
