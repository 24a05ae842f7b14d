"""Counters: placing, removing and counting them."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text, same
from rules.marvel_champions.counter_names import counter_name
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, keyword_details
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    counts,
    follows,
    happens,
    is_possible,
    matches,
    prepares,
)
from rules.marvel_champions.engine.nouns.choosing import valid_cards
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.occurrences.logic import CounterPlacing, CounterRemoval
from rules.marvel_champions.engine.occurrences.piles import Discarding
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Itself
from rules.marvel_champions.tree.logic import counters as c

ANY_KIND = ("", "all-purpose")

COUNTERS = Text("{card}'s {name} counters: {n}.", "{card}上的{name}指示物：{n}个。")
HOW_MANY = Text("{card}: remove how many counters?", "{card}：移除多少个指示物？")


def kind_meant(board: Board, piece: Piece, name: str) -> str:
    """An all-purpose counter is of whatever type the card that holds it uses."""
    if name not in ANY_KIND:
        return name
    return (*kinds_used(board, piece), "all-purpose")[0]


def kinds_used(board: Board, piece: Piece) -> tuple[str, ...]:
    """Of counter, the likeliest first. A face-down card's text is a secret."""
    if piece.down:
        return tuple(piece.counters)
    named = board.definition(piece).recalled[_named_for_itself]
    return *keyword_details(board, piece, "uses"), *piece.counters, *named


def _named_for_itself(face: Definition) -> list[str]:
    own = (node for node in face.nodes if any(isinstance(part, Itself) for part in node.parts()))
    counters = (part for node in own for part in node.parts() if isinstance(part, c.Counter))
    return [each.name for each in counters if each.name not in ANY_KIND]


def held(piece: Piece, counter: c.Counter) -> int:
    if counter.name in ANY_KIND:
        return sum(piece.counters.values())
    return piece.counters.get(counter.name, 0)


@can_happen(CounterPlacing, CounterRemoval)
def can_change(board: Board, it: CounterPlacing | CounterRemoval) -> bool:
    piece = board.pieces[it.target]
    is_there = board.is_in_play(piece) or piece.zone == "resolving"
    return it.amount > 0 and is_there and not forbidden(board, it)


@happens(CounterPlacing, CounterRemoval)
def change(board: Board, it: CounterPlacing | CounterRemoval) -> None:
    piece = board.pieces[it.target]
    before = piece.counters.pop(it.name, 0)
    if isinstance(it, CounterRemoval):
        it.short, it.amount = it.amount > before, min(it.amount, before)
    if left := before + (it.amount if isinstance(it, CounterPlacing) else -it.amount):
        piece.counters[it.name] = left
    board.say(COUNTERS, card=piece, n=left, name=counter_name(it.name))


@follows(CounterRemoval)
def use_up(board: Board, it: CounterRemoval) -> None:
    piece = board.pieces[it.target]
    is_empty = board.is_in_play(piece) and it.name not in piece.counters
    if is_empty and it.name in keyword_details(board, piece, "uses"):
        board.cause(Discarding(seat=it.seat, target=piece.id))


@matches(c.CountersChange, CounterPlacing, CounterRemoval)
def counters_change(
    scene: Scene, event: c.CountersChange, it: CounterPlacing | CounterRemoval
) -> bool:
    return (
        isinstance(it, CounterPlacing) == (event.how == "placed")
        and (event.counter.name in (*ANY_KIND, it.name))
        and (not event.yours or it.seat == scene.seat)
        and not (event.last and it.name in scene.board.pieces[it.target].counters)
        and scene.fits(event.target, it.target)
    )


@affects(c.PlaceCounters)
def has_room(scene: Scene, effect: c.PlaceCounters, piece: Piece) -> bool:
    return not effect.most or held(piece, effect.counter) < scene.number(effect.most)


@carries_out(c.PlaceCounters)
def place(scene: Scene, effect: c.PlaceCounters) -> None:
    for piece in scene.cards(effect.target):
        amount = scene.number(effect.amount)
        if effect.most:
            amount = min(amount, scene.number(effect.most) - held(piece, effect.counter))
        name = kind_meant(scene.board, piece, effect.counter.name)
        scene.cause(CounterPlacing(target=piece.id, name=name, amount=amount))


@affects(c.RemoveCounters, c.MoveCounters)
def has_some(scene: Scene, effect: c.RemoveCounters | c.MoveCounters, piece: Piece) -> bool:
    return held(piece, effect.counter) > 0


@is_possible(c.RemoveCounters)
def has_enough(scene: Scene, effect: c.RemoveCounters, in_full: bool) -> bool:
    if not in_full or not effect.amount or effect.up_to or is_open(scene, effect):
        return True
    needed, pieces = (
        scene.number(effect.amount),
        valid_cards(scene, effect, "target", effect.target),
    )
    return any(held(piece, effect.counter) >= needed for piece in pieces)


@carries_out(c.RemoveCounters)
def remove(scene: Scene, effect: c.RemoveCounters) -> None:
    for piece in scene.cards(effect.target):
        there = held(piece, effect.counter)
        amount = scene.number(effect.amount) if effect.amount else there
        name = kind_meant(scene.board, piece, effect.counter.name)
        if effect.up_to:
            most = min(amount, there)
            scene.board.then(AskHowMany(scene.actor, scene.use.id, piece.id, name, most))
        else:
            scene.cause(CounterRemoval(target=piece.id, name=name, amount=amount))


class AskHowMany(Decision, frozen=True):
    use: int
    card: int
    name: str
    most: int

    def ask(self, board: Board) -> Ask:
        options = [
            option(
                ("option", str(n)),
                same(str(n)),
                TakeOff(self.seat, self.use, self.card, self.name, n),
            )
            for n in range(1, self.most + 1)
        ]
        text = board.words(HOW_MANY, card=board.pieces[self.card])
        return Ask(text, options, board.uses[self.use].card, cancellable=True)


class TakeOff(SeatTask, frozen=True):
    use: int
    card: int
    name: str
    amount: int

    def run(self, board: Board) -> None:
        scene_for(board, self).cause(
            CounterRemoval(target=self.card, name=self.name, amount=self.amount)
        )


@carries_out(c.MoveCounters)
def move(scene: Scene, effect: c.MoveCounters) -> None:
    board, receiver = scene.board, scene.cards(effect.receiver)[0]
    for piece in scene.cards(effect.target):
        there = held(piece, effect.counter)
        amount = min(there, scene.number(effect.amount)) if effect.amount else there
        for kind, card in ((CounterRemoval, piece), (CounterPlacing, receiver)):
            name = kind_meant(board, card, effect.counter.name)
            scene.cause(kind(target=card.id, name=name, amount=amount))


@prepares(c.CountersOn)
def note_own_counters(scene: Scene, value: c.CountersOn) -> None:
    """A card that is discarded to pay for its ability still counts what it held."""
    if scene.board.is_in_play(scene.card):
        scene.note(f"own {value.counter.name} counters", held(scene.card, value.counter))


@counts(c.CountersOn)
def counters_on(scene: Scene, value: c.CountersOn) -> int:
    noted = scene.use.noted.get(f"own {value.counter.name} counters")
    if noted and isinstance(value.cards, Itself) and not scene.board.is_in_play(scene.card):
        return int(noted)
    return sum([held(piece, value.counter) for piece in scene.cards(value.cards)])


@passes(c.WithCounter)
def with_counter(scene: Scene, word: c.WithCounter, piece: Piece) -> bool:
    return held(piece, word.counter) > 0
