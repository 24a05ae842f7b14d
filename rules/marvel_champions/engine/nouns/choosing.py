"""Carrying out an effect: its cards and players are chosen, and then it is done.

An effect's class may name fields in `UNCHOSEN`, which it sees to itself, and in `FETCHES`, whose
cards are brought from out of play although the text does not say from where.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import Register, affects, carries_out, runs
from rules.marvel_champions.engine.harm.obstacles import is_shielded
from rules.marvel_champions.engine.nouns import cards
from rules.marvel_champions.engine.nouns.filters import adds_up
from rules.marvel_champions.engine.nouns.picking import pick, pick_player, total_of, wanted
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.scene import Do, Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Cards, Effect, Node, Place, Players
from rules.marvel_champions.tree.nouns.cards import (
    Choose,
    Described,
    EndOfPile,
    Identity,
    These,
    TheVillain,
    Together,
    is_chosen,
)
from rules.marvel_champions.tree.nouns.places import CommonPile
from rules.marvel_champions.tree.nouns.pronouns import Implied

__all__ = ["can_do", "does_without", "pick", "valid_cards"]

# (scene, effect): whether it does something even with no card to act on.
does_without: Final[Register[bool]] = Register()
# (scene, effect, piece): whether that card is worth choosing as the effect's `host`.
suits_as_host: Final[Register[bool]] = Register()


def can_do(scene: Scene, effect: Effect, in_full: bool = False) -> bool:
    """Whether it would change anything or, `in_full`, could be paid as a cost."""
    for field, phrase in _fields(effect):
        if not _is_there(scene, effect, field, phrase, in_full) and not _goes_on(scene, effect):
            return False
    test = handlers.is_possible.get(type(effect))
    return test is None or test(scene, effect, in_full)


def valid_cards(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    """Those that it could mean and, for a target, that some part of the ability could change."""
    found = _candidates(scene, effect, field, phrase)
    if field == "host" and is_chosen(phrase) and (suits := suits_as_host.get(type(effect))):
        return [piece for piece in found if suits(scene, effect, piece)]
    if field != "target":
        return found
    later = phrase.later if isinstance(phrase, Described) else ()
    effects = later if later and isinstance(effect, Choose) else (effect, *later)
    if len(effects) == 1:
        return _changed_by(scene, effects[0], found)
    return [piece for piece in found if _is_valid(scene, effects, piece)]


def _is_valid(scene: Scene, effects: tuple[Effect, ...], piece: Piece) -> bool:
    """Past guard or patrol, it is not enough that some other part could change it."""
    changes = (_changed_by(scene, each, [piece]) for each in effects)
    return all(changes) if is_shielded(scene, piece) else any(changes)


@runs(Do)
def do(scene: Scene, effect: Effect) -> None:
    _choose_from(scene, _with_bindings(effect), 0)


@lru_cache(maxsize=4096)
def _with_bindings(effect: Effect) -> Effect:
    for field, phrase in _fields(effect):
        if is_chosen(phrase) and not phrase.binding:  # the engine's own phrase, not a card's
            effect = replace(effect, **{field: replace(phrase, binding=field)})
    return effect


class ChooseOn(SeatTask, frozen=True):
    """Go on with an effect, of whose phrases so many are settled."""

    use: int
    effect: Effect
    settled: int

    def run(self, board: Board) -> None:
        _choose_from(scene_for(board, self), self.effect, self.settled)


@carries_out(Choose)
def choose(scene: Scene, effect: Choose) -> None:
    """By now it is done."""


@lru_cache(maxsize=4096)
def _fields(effect: Effect) -> tuple[tuple[str, Any], ...]:
    unchosen = getattr(effect, "UNCHOSEN", ())
    values = ((name, getattr(effect, name)) for name in effect.__struct_fields__)
    return tuple(
        (name, value)
        for name, value in values
        if isinstance(value, Cards | Players | Place)
        and name not in unchosen
        and not isinstance(value, Implied)
    )


def _named_in(phrase: Node) -> Iterator[Any]:
    """The phrases to settle, each after those on which it depends."""
    if isinstance(phrase, Together | Identity | EndOfPile | Place):
        for part in phrase.parts():
            yield from _named_in(part)
    if isinstance(phrase, Cards | Players) and phrase.binding:
        yield phrase


@lru_cache(maxsize=4096)
def _steps(effect: Effect) -> list[tuple[str, Any]]:
    return [(field, each) for field, phrase in _fields(effect) for each in _named_in(phrase)]


def _choose_from(scene: Scene, effect: Effect, settled: int) -> None:
    board = scene.board
    for number, (field, phrase) in enumerate(_steps(effect)[settled:], settled + 1):
        planned = len(board.planned)
        _settle(scene, effect, field, phrase)
        if len(board.planned) > planned:
            board.then(ChooseOn(scene.actor, scene.use.id, effect, number))
            return
    _carry_out(scene, effect)


def _settle(scene: Scene, effect: Effect, field: str, phrase: Cards | Players) -> None:
    if isinstance(phrase, Players):
        seats = handlers.finds_players[type(phrase)](scene, phrase)
        if is_chosen(phrase):
            pick_player(scene, phrase, seats, effect)
        else:
            scene.bind(phrase.binding, *seats)
        return
    is_picked = is_chosen(phrase) or isinstance(phrase, TheVillain)
    if not is_picked or (isinstance(phrase, Described) and cards.schemes_unasked(scene, phrase)):
        scene.bind(phrase.binding, *(p.id for p in _candidates(scene, effect, field, phrase)))
        return
    found = _left_by_others(scene, effect, field, phrase)
    if isinstance(phrase, TheVillain) or getattr(phrase, "quantity", "") == "the":
        # What cannot be changed is still what "it" means next.
        found = _narrowed(scene, phrase, found) or _candidates(scene, effect, field, phrase)[:1]
    if found or not _goes_on(scene, effect):
        pick(scene, phrase, found, effect)
    else:
        scene.bind(phrase.binding)


def _singles(phrase: Node) -> list[Described]:
    """In "an X and a Y", the parts, no two of which may be the same card."""
    parts = phrase.phrases if isinstance(phrase, Together) else ()
    return [p for p in parts if isinstance(p, Described) and p.quantity == "a" and not p.count]


def _left_by_others(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    """The valid cards, without those that another part has taken or cannot do without."""
    found, parts = valid_cards(scene, effect, field, phrase), _singles(getattr(effect, field))
    if not isinstance(phrase, Described) or phrase not in parts:
        return found
    place = parts.index(phrase)
    taken = {piece.id for part in parts[:place] for piece in scene.cards(part)}
    found = [piece for piece in found if piece.id not in taken]
    for part in parts[place + 1 :]:
        wants = {piece.id for piece in valid_cards(scene, effect, field, part)} - taken
        found = [piece for piece in found if wants != {piece.id}] or found
    return found


def _narrowed(scene: Scene, phrase: Cards, found: list[Piece]) -> list[Piece]:
    """Of several cards with one title a player means their own, and any spare copy will do."""
    if len(found) < 2 or not (isinstance(phrase, Described) and phrase.is_title):
        return found
    found = [piece for piece in found if piece.seat == scene.actor] or found
    return found if any(map(scene.board.is_in_play, found)) else found[:1]


def _carry_out(scene: Scene, effect: Effect) -> None:
    board, use = scene.board, scene.use
    for field, phrase in _fields(effect):
        if isinstance(phrase, Place):
            continue
        meant: list[Any] = (
            scene.players(phrase) if isinstance(phrase, Players) else scene.cards(phrase)
        )
        if isinstance(phrase, Cards):
            valid = meant if phrase.binding else _fetched(scene, effect, field, phrase) or meant
            if field == "target":
                valid = _changed_by(scene, effect, valid)
            if valid != meant:
                effect = replace(effect, **{field: These(tuple(piece.id for piece in valid))})
                meant = valid
        if not meant and not _goes_on(scene, effect):
            if not _may_be_none(phrase):
                scene.fall_short()
            return
    planned, missed = len(board.planned), use.missed
    carries_out[type(effect)](scene, effect)
    # What was planned counts for itself, once it has happened.
    use.done += len(board.planned) == planned and use.missed == missed


def _may_be_none(phrase: Node) -> bool:
    if not isinstance(phrase, Described):
        return False
    return phrase.quantity in ("up to", "any number of") and not phrase.at_least_one


def _candidates(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    if isinstance(phrase, TheVillain):
        return cards.villains_to_pick(scene, phrase)
    return _fetched(scene, effect, field, phrase) or scene.candidates(phrase)


def _fetched(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    if field not in getattr(effect, "FETCHES", ()):
        return []
    if isinstance(phrase, Together):
        return [p for each in phrase.phrases for p in _meant(scene, effect, field, each)]
    if not isinstance(phrase, Described) or cards.source_of(phrase):
        return []
    board = scene.board
    own = [
        piece for name in ("deck", "discard", "hand") for piece in board.cards(name, scene.actor)
    ]
    aside = [p for pile in scene.piles(CommonPile("aside")) for p in board.cards(pile)]
    spare = [*aside, *board.cards("encounter"), *board.cards("encounter_discard")]
    return cards.matching(scene, phrase, spare) or cards.matching(scene, phrase, own)


def _meant(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    return scene.cards(phrase) if phrase.binding else _candidates(scene, effect, field, phrase)


def _changed_by(scene: Scene, effect: Effect, pieces: list[Piece]) -> list[Piece]:
    test = affects.get(type(effect))
    return [piece for piece in pieces if test(scene, effect, piece)] if test else pieces


def _goes_on(scene: Scene, effect: Effect) -> bool:
    test = does_without.get(type(effect))
    return test is not None and test(scene, effect)


def _is_there(scene: Scene, effect: Effect, field: str, phrase: Node, in_full: bool) -> bool:
    if is_open(scene, phrase) or not isinstance(phrase, Cards | Players):
        return True
    if isinstance(phrase, Players):
        return bool(handlers.finds_players[type(phrase)](scene, phrase))
    if isinstance(phrase, Together):
        each = (_is_there(scene, effect, field, part, in_full) for part in phrase.phrases)
        if not in_full:
            return any(each)
        parts = [part for part in _singles(phrase) if not is_open(scene, part)]
        different = {p.id for part in parts for p in valid_cards(scene, effect, field, part)}
        return all(each) and len(different) >= len(parts)
    valid, total = valid_cards(scene, effect, field, phrase), total_of(phrase)
    if total and total.bound != "or_less" and not adds_up(scene, total, valid):
        return False
    found = len(valid)
    if in_full and field == "target" and isinstance(phrase, EndOfPile) and phrase.count:
        return found >= scene.number(phrase.count)
    least, most = wanted(scene, phrase, found) if in_full else (1, 1)
    return min(found, most) >= max(1, least)
