"""Letting the cards that wait for something respond when it happens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import field

from rules.core.agenda import Task
from rules.core.effects import selection
from rules.core.effects.running import Run
from rules.core.effects.state import FACE_DOWN, Event

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


class OfferResponses(Task, frozen=True, tag="Announce"):
    """Gives the cards in play, oldest first, one chance each to respond."""

    events: tuple[Event, ...] = field(name="happenings")
    heard: tuple[int, ...] = ()

    def run(self, match: "EffectMatch") -> None:
        for source in match.state.in_play:
            if not match.definitions[source].listeners or source in self.heard:
                continue
            runs = [
                run
                for event in self.events
                if event.name in match.definitions[source].listeners
                and match.listens(source, event)
                for run in responses(match, source, event)
            ]
            if runs and match.may_respond():
                match.push(OfferResponses(self.events, (*self.heard, source)))
                match.respond(source, runs)
                return


def responses(match: "EffectMatch", source: int, event: Event) -> list[Run]:
    runs = []
    for script in match.definitions[source].listeners.get(event.name, ()):
        run = Run.of(match, source, script, cause=event)
        if selection.concerns(match, script.event, event, run.scope) and run.is_due(match):
            runs.append(run)
    return runs


def death_responses(match: "EffectMatch", sources: Sequence[int], death: Event) -> list[Run]:
    """The responses of cards that are leaving play, and so will not hear the announcement."""
    face_up = (source for source in sources if not match.state.flags[source] & FACE_DOWN)
    runs = [run for source in face_up for run in responses(match, source, death)]
    return runs if runs and match.may_respond() else []
