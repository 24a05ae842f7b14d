"""Deciding whether something is so."""

import operator
from typing import Final

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.handlers import tests
from rules.marvel_champions.engine.nouns.filters import answers_to, sieve_for
from rules.marvel_champions.engine.occurrences import piles
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.occurrences.harm import StatusGiving
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Node
from rules.marvel_champions.tree.logic import conditions as c
from rules.marvel_champions.tree.nouns import filters as f

BOUNDS: Final = {
    "equal to": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
}
# What brings about each state that "already" can be said of.
BROUGHT_ABOUT_BY: Final[dict[type, type[Occurrence]]] = {
    f.WithStatus: StatusGiving,
    f.BeingInPlay: piles.Entering,
    f.AttachedOn: piles.Attaching,
    f.EngagedWith: Engaging,
}


def _answering(scene: Scene, condition: c.Is | c.Exists) -> list[Piece]:
    if isinstance(condition, c.Exists):
        return scene.candidates(condition.cards)
    pieces = scene.candidates(condition.subject)
    for word in condition.words:
        pieces = pieces and sieve_for(word)(scene, word, pieces)
    return pieces


@tests(c.Is, c.Exists)
def is_so(scene: Scene, condition: c.Is | c.Exists) -> bool:
    """Afterwards "it" means the cards of which it is so or, failing that, all that it might."""
    found = _answering(scene, condition)
    phrase = condition.cards if isinstance(condition, c.Exists) else condition.subject
    if phrase.binding and (meant := found or scene.candidates(phrase)):
        scene.bind(phrase.binding, *(piece.id for piece in meant))
    if isinstance(condition, c.Is) and condition.each:
        return len(found) == len(scene.candidates(phrase))
    return bool(found)


@tests(c.Already)
def already(scene: Scene, condition: c.Already) -> bool:
    inner = condition.condition
    assert isinstance(inner, c.Is | c.Exists)
    words = inner.words if isinstance(inner, c.Is) else tuple(inner.cards.parts())
    return scene.holds(inner) and any(
        all(_was_so(scene, word, piece) for word in words) for piece in _answering(scene, inner)
    )


def _was_so(scene: Scene, word: Node, piece: Piece) -> bool:
    """Whether a word that holds of a card held before this ability."""
    if isinstance(word, f.AnyOf):
        holding = (each for each in word.options if answers_to(scene, each, piece))
        return any(_was_so(scene, each, piece) for each in holding)
    return not any(
        it.target == piece.id and _status_in(part) in ("", getattr(it, "status", ""))
        for part in word.walk()
        for it in scene.this_way(_cause_of(part))
        if not getattr(it, "again", False)
    )


class _Never(Occurrence):
    pass


def _cause_of(word: object) -> type[Occurrence]:
    if isinstance(word, f.Quality):
        return piles.Exhausting if word.word == "exhausted" else StatusGiving
    return BROUGHT_ABOUT_BY.get(type(word), _Never)


def _status_in(word: object) -> str:
    if isinstance(word, f.Quality) and word.word != "exhausted":
        return word.word
    return word.status if isinstance(word, f.WithStatus) else ""


@handlers.supports(c.Already)
def is_about_cards(condition: c.Already, kind: str) -> bool:
    return isinstance(condition.condition, c.Is | c.Exists)


@tests(c.Compare)
def compare(scene: Scene, condition: c.Compare) -> bool:
    value, other = scene.number(condition.value), scene.number(condition.other)
    return bool(BOUNDS[condition.bound](value, other))


@tests(c.IsPlayer)
def is_player(scene: Scene, condition: c.IsPlayer) -> bool:
    return not set(scene.players(condition.player)).isdisjoint(scene.players(condition.other))


@tests(c.Happened)
def happened(scene: Scene, condition: c.Happened) -> bool:
    within = condition.within
    past = scene.this_way(Occurrence) if within == "way" else scene.board.since(within)
    return any(scene.matches(condition.event, each) for each in past)


@tests(c.IsFirst)
def is_first(scene: Scene, condition: c.IsFirst) -> bool:
    under_way = scene.board.under_way
    past = (each for each in scene.board.since(condition.within) if each.id not in under_way)
    return not any(scene.matches(condition.event, each) for each in past)


@tests(c.InPhase)
def in_phase(scene: Scene, condition: c.InPhase) -> bool:
    return (scene.board.state.phase == "villain") == (condition.phase == "villain")


@tests(c.Not)
def is_not(scene: Scene, condition: c.Not) -> bool:
    return not scene.holds(condition.condition)


@tests(c.AllHold)
def all_hold(scene: Scene, condition: c.AllHold) -> bool:
    return all(map(scene.holds, condition.conditions))


@tests(c.AnyHolds)
def any_holds(scene: Scene, condition: c.AnyHolds) -> bool:
    return any(map(scene.holds, condition.conditions))
