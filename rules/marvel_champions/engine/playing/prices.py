"""What a card costs to play, and the text that changes that."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache

from msgspec import Struct

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force, rules_filed
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import carries_out, enforces, is_possible
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.piles.attaching import hosts_for
from rules.marvel_champions.engine.playing.history import RECALLS
from rules.marvel_champions.engine.playing.holdings import is_about_itself, own_rules
from rules.marvel_champions.engine.records import Lasting
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import X
from rules.marvel_champions.tree.base import Effect, Number
from rules.marvel_champions.tree.nouns.cards import These
from rules.marvel_champions.tree.playing.plays import (
    ChangeNextCost,
    CostChange,
    CostsNothing,
    CostToPlay,
    Discount,
    LowerCostOf,
)
from rules.marvel_champions.tree.playing.resources import Paid
from rules.marvel_champions.tree.script import Ability

CHANGING = frozenset({CostChange, CostsNothing})
RECALLS[CostChange] = (Playing,)


class Tag(Struct, frozen=True):
    """What a face itself says of its price."""

    cost: int
    per_hero: bool
    is_variable: bool
    is_fixed: bool  # its own text does not change it
    rewards_surplus: bool

    def total(self, board: Board) -> int:
        return self.cost * board.heroes if self.per_hero else self.cost


def tag_of(face: Definition) -> Tag:
    return Tag(
        face.number("cost"),
        bool(face.data.get("cost_per_hero")),
        face.stats.get("cost") == X,
        CHANGING.isdisjoint(face.node_kinds),
        any(isinstance(node, Paid) and node.overpaid for node in face.nodes),
    )


def printed_cost(board: Board, piece: Piece) -> int:
    return board.printed(piece).recalled[tag_of].total(board)


def is_variable(board: Board, piece: Piece) -> bool:
    return board.printed(piece).recalled[tag_of].is_variable


@enforces(CostsNothing)
def price(board: Board, playing: Playing) -> int:
    """It is below 0 where a discount is left over for an X."""
    piece = board.pieces[playing.target]
    tag = board.printed(piece).recalled[tag_of]
    if playing.free or not (tag.is_fixed or _costs_anything(board, playing)):
        return 0
    cost = tag.total(board) - playing.discount
    if not tag.is_fixed or CostChange in board.recalled[rules_filed]:
        for scene, rule in changes(board, playing):
            cost += scene.number(rule.amount) * (1 if rule.change == "increase" else -1)
    return cost


def _costs_anything(board: Board, playing: Playing) -> bool:
    return not any(own_rules(board, board.pieces[playing.target], playing.seat, CostsNothing))


def shown(board: Board, playing: Playing) -> int | str:
    return X if is_variable(board, board.pieces[playing.target]) else max(0, price(board, playing))


@enforces(CostChange)
def changes(board: Board, playing: Playing) -> Iterator[tuple[Scene, CostChange]]:
    piece = board.pieces[playing.target]
    for scene, rule in own_rules(board, piece, playing.seat, CostChange):
        if is_about_itself(rule.cards):
            yield scene, rule
    for scene, rule in in_force(board, CostChange):
        if scene.fits(rule.cards, piece.id) and _applies(scene, rule, playing):
            yield scene, rule


def _applies(scene: Scene, rule: CostChange, playing: Playing) -> bool:
    board = scene.board
    if rule.from_hand and not playing.from_hand:
        return False
    if rule.first_each:
        earlier = (each for each in board.since(rule.first_each) if isinstance(each, Playing))
        return not any(scene.fits(rule.cards, each.target) for each in earlier)
    if rule.host and playing.host == NOBODY:  # at best, since the host is still to be chosen
        hosts = hosts_for(board, board.pieces[playing.target], playing.seat) or ()
        return any(scene.fits(rule.host, host.id) for host in hosts)
    return scene.fits(rule.host, playing.host)


def use_up_changes(board: Board, playing: Playing) -> None:
    """Those that were only for the next card."""
    if applied := [scene.use for scene, _ in changes(board, playing)] if board.lasting else []:
        board.end_lasting(
            lambda each: each.once and isinstance(each.rule, CostChange) and each.use in applied
        )


@carries_out(ChangeNextCost)
def change_next_cost(scene: Scene, effect: ChangeNextCost) -> None:
    amount = Number(scene.number(effect.amount))
    rule = CostChange(effect.change, effect.cards, amount, from_hand=effect.from_hand)
    scene.board.make_lasting(
        Lasting(rule=rule, use=copy(scene.use), actor=scene.actor, until=effect.period, once=True)
    )


@carries_out(LowerCostOf)
def lower_cost_of(scene: Scene, effect: LowerCostOf) -> None:
    cards = These(tuple(piece.id for piece in scene.cards(effect.cards)))
    rule = CostChange("reduce", cards, Number(scene.number(effect.amount)))
    scene.board.make_lasting(
        Lasting(rule=rule, use=copy(scene.use), actor=scene.actor, until=effect.until)
    )


@enforces(CostToPlay)
def other_costs(board: Board, playing: Playing) -> Iterator[tuple[Scene, Effect]]:
    """What a card asks for besides resources."""
    for scene, rule in own_rules(board, board.pieces[playing.target], playing.seat, CostToPlay):
        if scene.holds(rule.condition):
            yield scene, rule.cost


@lru_cache(maxsize=4096)
def discount_of(ability: Ability) -> Discount | None:
    """Such an ability is used before the card is paid for."""
    return next((node for node in ability.effect.walk() if isinstance(node, Discount)), None)


@is_possible(Discount)
def may_discount(scene: Scene, effect: Discount, in_full: bool) -> bool:
    playing = scene.trigger
    return isinstance(playing, Playing) and price(scene.board, playing) > 0


@carries_out(Discount)
def discount(scene: Scene, effect: Discount) -> None:
    if isinstance(playing := scene.trigger, Playing):
        playing.discount += scene.number(effect.amount)
