"""Which abilities and rules a card has at present, and whose they are."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board, faces_in_play
from rules.marvel_champions.engine.census import Census
from rules.marvel_champions.engine.constants.in_force import (
    AnyRule,
    filed,
    holds,
    unfolded,
)
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT, OBLIGATION
from rules.marvel_champions.tree.base import Condition, Itself, Node
from rules.marvel_champions.tree.nouns.places import PlayersPile
from rules.marvel_champions.tree.piles.in_play import PutIntoPlay
from rules.marvel_champions.tree.playing.limits import OpenToAll
from rules.marvel_champions.tree.playing.plays import Play
from rules.marvel_champions.tree.script import Ability, Grants


def controller(board: Board, piece: Piece) -> int:
    """The one player to whom a card's "you" can refer, if there is only one."""
    if piece.owner != NOBODY or board.kind(piece) == OBLIGATION:
        return piece.seat
    if piece.host != NOBODY and (host := board.pieces[piece.host]).owner != NOBODY:
        return host.seat
    is_held = zones.name_of(piece.zone) in ("allies", "play", "hand")
    return piece.seat if is_held else NOBODY


def may_trigger(board: Board, piece: Piece, ability: Ability, seat: int) -> bool:
    return controller(board, piece) in (seat, NOBODY) or _is_open_to(board, piece, ability, seat)


def _is_open_to(board: Board, piece: Piece, ability: Ability, seat: int) -> bool:
    return any(
        isinstance(limit, OpenToAll)
        and Scene.of(board, piece, seat).fits_player(limit.players, seat)
        for limit in ability.limits
    )


def _is_untriggered(ability: Ability) -> bool:
    return not ability.trigger and (ability.timing in ("action", "resource") or ability.by_hand)


def abilities_in_play(board: Board) -> list[tuple[Piece, Ability]]:
    """Those that wait for no trigger, printed or gained."""
    printed = board.recalled[_printed_in_play]
    return [*printed, *gained(board, _is_untriggered)] if Grants in board.census.kinds else printed


def _printed_in_play(board: Board) -> list[tuple[Piece, Ability]]:
    found = []
    for piece, face in board.recalled[faces_in_play]:
        for ability in face.recalled[_used_in_play]:
            found.append((piece, ability))
    return found


def _used_in_play(face: Definition) -> list[Ability]:
    abilities = () if face.kind == EVENT else face.script.abilities
    return [each for each in abilities if _is_untriggered(each) and not _enters_from_hand(each)]


def abilities_in_hand(board: Board, seat: int) -> list[tuple[Piece, Ability]]:
    """Those that wait for no trigger and put their own card into play from there."""
    found = []
    for card in board.census.recalled[_entering_from_hand]:
        if card in board.pile("hand", seat):
            piece = board.pieces[card]
            for ability in board.definition(piece).recalled[_used_in_hand]:
                found.append((piece, ability))
    return found


def _entering_from_hand(census: Census) -> list[int]:
    return census.cards_of({face for face in census.faces if face.recalled[_used_in_hand]})


def _used_in_hand(face: Definition) -> list[Ability]:
    abilities = face.script.abilities
    return [each for each in abilities if _is_untriggered(each) and _enters_from_hand(each)]


@enforces(Grants)
def gained(board: Board, is_wanted: Callable[[Ability], object]) -> Iterator[tuple[Piece, Ability]]:
    """The abilities that cards have been given, and those that a card in hand gives itself."""
    for entry in filed(board, Grants):
        rule = entry.rule
        if rule.target and is_wanted(rule.ability) and holds(board, entry):
            yield from ((piece, rule.ability) for piece in entry.scene.cards(rule.target))
    for card in board.census.recalled[_granting_in_hand]:
        piece = board.pieces[card]
        if piece.zone.endswith("hand") and works_in_hand(board.printed(piece).script):
            rules = (rule for _, rule in own_rules(board, piece, piece.seat, Grants))
            yield from ((piece, rule.ability) for rule in rules if is_wanted(rule.ability))


def _granting_in_hand(census: Census) -> list[int]:
    cards = census.cards_with(Grants)
    return [n for n in cards if any(works_in_hand(face.script) for face in census.cards[n])]


def _is_hand(node: Node | None) -> bool:
    return isinstance(node, PlayersPile) and node.name == "hand"


@lru_cache(maxsize=4096)
def _enters_from_hand(text: Node) -> bool:
    return any(
        isinstance(node, PutIntoPlay) and is_about_itself(node.target) and _is_hand(node.origin)
        for node in text.walk()
    )


@lru_cache(maxsize=4096)
def works_in_hand(text: Node) -> bool:
    """Whether it plays its own card or puts it into play from hand, or asks if it is in hand."""
    return _enters_from_hand(text) or any(
        isinstance(node, Play) or (isinstance(node, Condition) and any(map(_is_hand, node.walk())))
        for node in text.walk()
        if any(isinstance(part, Itself) for part in node.parts())
    )


def own_rules(
    board: Board, piece: Piece, seat: int, kind: type[AnyRule]
) -> Iterable[tuple[Scene, AnyRule]]:
    """A card's rules of this kind, though it is out of play. `seat` is "you"."""
    if kind not in board.census.kinds or kind not in (face := board.printed(piece)).node_kinds:
        return ()
    scene = Scene.of(board, piece, seat)
    return (each for rule in face.script.rules for each in unfolded(scene, rule, kind))


def is_about_itself(phrase: Node) -> bool:
    return isinstance(phrase, Itself)
