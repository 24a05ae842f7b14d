"""The window before or after an occurrence, in which the abilities that wait for it are used."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, ending, option
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.playing import happenings, offers, permissions, waiting
from rules.marvel_champions.engine.playing.habits import habit
from rules.marvel_champions.engine.playing.using import (
    UseLasting,
    can_start,
    is_set_off,
    scene_of,
)
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.logic.flow import Instead
from rules.marvel_champions.tree.script import Ability

WHICH_FIRST = Text(
    "{happening} Several forced abilities apply at once. Which goes first?",
    "{happening}多个强制能力同时触发，先结算哪一个？",
)
GOES_FIRST = Text("{card} first", "先结算{card}")
PASS = Text("Pass", "放弃")


def open_window(board: Board, window: str, occurrences: tuple[Occurrence, ...]) -> None:
    """Plans nothing where no ability waits."""
    found: list[UseAbility] = []
    awaited = board.recalled[waiting.awaited]
    for each in occurrences:
        if window in awaited.get(type(each), ()):
            found += waiting.set_off(board, window, each)
    if found:
        _plan_window(board, window, occurrences, found)


def _plan_window(
    board: Board, window: str, occurrences: tuple[Occurrence, ...], found: list[UseAbility]
) -> None:
    forced = tuple([task for task in found if task.ability.forced])
    if len(forced) == 1 and not (board.planned or board.occurrences[forced[0].trigger].cancelled):
        board.then(*forced)  # it has no rival, and nothing can come between
    elif forced:
        board.then(ResolveForced(NOBODY, window, forced))
    if any(waiting.is_left_to_choice(board, window, each) for each in occurrences):
        board.then(GoRound(window, tuple([each.id for each in occurrences])))


def in_peril(board: Board, seat: int) -> bool:
    """Whether another player is resolving a card with which nobody may help."""
    for piece in board.cards("resolving"):
        if piece.seat not in (seat, NOBODY) and keyword(board, piece, "peril"):
            return True
    return False


class ResolveForced(Decision, frozen=True):
    """The first player orders them, where the order could matter."""

    window: str
    uses: tuple[UseAbility, ...]

    def ask(self, board: Board) -> Ask | None:
        uses = [task for task in self.uses if self._still_applies(board, task)]
        if not uses:
            return None
        at_once = next((task for task in uses if _goes_unasked(task)), None)
        rivals = {} if at_once or not uses[1:] else self._rivals(board, uses)
        if len(rivals) < 2:
            first = at_once or next(iter(rivals.values()), uses[0])
            board.then(*self._resolving(first, uses))
            return None
        if self.seat != (first_player := board.seats()[0]):
            board.then(replace(self, seat=first_player))
            return None
        options = [
            option(
                (
                    "choose",
                    task.card,
                    offers.number_of(board, board.pieces[task.card], task.ability),
                ),
                board.words(GOES_FIRST, card=board.pieces[task.card]),
                *self._resolving(task, uses),
            )
            for task in rivals.values()
        ]
        return Ask(
            WHICH_FIRST.format(happening=happenings.told(board, uses[0], self.seat)), options
        )

    def _still_applies(self, board: Board, task: UseAbility) -> bool:
        occurrence = board.occurrences[task.trigger]
        return not occurrence.cancelled and task in waiting.set_off(board, self.window, occurrence)

    @staticmethod
    def _rivals(board: Board, uses: list[UseAbility]) -> dict[object, UseAbility]:
        """Those that could be used now. Copies are alike, unless one will shut the rest out."""
        rivals: dict[object, UseAbility] = {}
        for task in uses:
            scene = scene_of(board, task)
            if is_set_off(scene, task.ability) and can_start(scene, task.ability):
                replaces = nodes_in(task.ability, Instead)
                rivals.setdefault((task.card if replaces else scene.card.code, task.ability), task)
        return rivals

    def _resolving(self, task: UseAbility, uses: list[UseAbility]) -> tuple[Task, ...]:
        rest = tuple(other for other in uses if other is not task)
        return (task, replace(self, seat=NOBODY, uses=rest)) if rest else (task,)


def _goes_unasked(task: UseAbility) -> bool:
    return isinstance(task, UseLasting) or _is_orderless(task.ability)


@lru_cache(maxsize=4096)
def _is_orderless(ability: Ability) -> bool:
    """Those that only change an attack's numbers do the same in any order."""

    def is_so(effect: Effect) -> bool:
        inner = [part for part in effect.parts() if isinstance(part, Effect)]
        return getattr(effect, "ORDERLESS", False) or (bool(inner) and all(map(is_so, inner)))

    return not ability.cost and is_so(ability.effect)


class GoRound(Task, frozen=True):
    """Each player in turn may use optional abilities."""

    window: str
    occurrences: tuple[int, ...]

    def run(self, board: Board) -> None:
        for seat in board.seats():
            board.then(OfferAbilities(seat, self.window, self.occurrences))


class OfferAbilities(Decision, frozen=True):
    window: str
    occurrences: tuple[int, ...]
    used: tuple[UseAbility, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        options, tasks = {}, []
        for task, found in self._open(board):
            usually = habit(board, self.seat, board.pieces[task.card], task.ability)
            then = (*found.then, replace(self, used=(*self.used, task)))
            if usually:
                board.then(*then)
                return None
            if found.choice.move not in options and (usually is None or self._is_needed(board)):
                options[found.choice.move] = Option(found.choice, then, found.wording)
                tasks.append(task)
        if not tasks:
            return None
        passing = [] if self._is_needed(board) else [ending("pass", PASS)]
        source = NOBODY if tasks[1:] else tasks[0].card
        return Ask(lambda: happenings.offered(board, tasks), [*options.values(), *passing], source)

    def _open(self, board: Board) -> Iterator[tuple[UseAbility, Option]]:
        for number in () if in_peril(board, self.seat) else self.occurrences:
            occurrence = board.occurrences[number]
            for task in (
                () if occurrence.cancelled else waiting.set_off(board, self.window, occurrence)
            ):
                is_open = task.seat == self.seat and not task.ability.forced
                if is_open and task not in self.used and (found := offers.offer_of(board, task)):
                    yield task, found

    def _is_needed(self, board: Board) -> bool:
        """A card that is affordable only with a discount cannot be played without it."""
        playing = board.occurrences[self.occurrences[0]]
        if self.window != "pricing" or not isinstance(playing, Playing):
            return False
        return playing.seat == self.seat and not permissions.is_affordable(board, playing)
