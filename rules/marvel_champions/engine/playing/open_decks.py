"""Side decks, and decks whose top card lies face up."""

from copy import copy

from rules.core.views import zone_key
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import carries_out, enforces, finds_piles, supports
from rules.marvel_champions.engine.records import Lasting
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALTER_EGO, EVENT, plain_name
from rules.marvel_champions.tree.base import Rule
from rules.marvel_champions.tree.playing.decks import (
    BeginsWithAside,
    BeginsWithDeck,
    KeepLooking,
    TopCardFaceup,
    TraitDeck,
)


@finds_piles(TraitDeck)
@enforces(BeginsWithDeck)
def trait_deck(scene: Scene, place: TraitDeck) -> list[str]:
    board, trait = scene.board, plain_name(place.trait.word)
    shared = (*board.cards("special"), *board.cards("special_discard"))
    is_shared = any(trait in board.printed(piece).traits for piece in shared)
    if deck := board.state.decks.get(trait, "special" if is_shared else ""):
        return [zones.REFILLS.get(deck, deck) if place.discard_pile else deck]
    cards = [p for p in board.pieces if p.seat != NOBODY and trait in board.printed(p).traits]
    owners = [piece.seat if piece.owner == NOBODY else piece.owner for piece in cards]
    seat = scene.seat if scene.seat in owners or not owners else owners[0]
    top = board.cards("side_deck", seat)[-1:]
    name = "side_deck" if not top or top[0] in cards else "second_deck"
    if any(piece.zone == zone_key(seat, "second_deck") for piece in cards):
        name = "second_deck"
    return [zone_key(seat, "side_discard" if place.discard_pile else name)]


@enforces(BeginsWithAside)
def starts_aside(board: Board, piece: Piece) -> bool:
    rules = in_force(board, BeginsWithAside)
    return any(scene.fits(rule.cards, piece.id) for scene, rule in rules)


@supports(BeginsWithAside, BeginsWithDeck)
def is_on_alter_ego(rule: Rule, kind: str) -> bool:
    return kind == ALTER_EGO


@enforces(TopCardFaceup)
def faceup_tops(board: Board, seat: int = NOBODY) -> list[int]:
    """The cards that a seat may see although they lie on a deck, as on a side deck of events."""
    now = "villain phase" if board.state.phase == "villain" else "player phase"
    decks = [
        deck
        for scene, rule in in_force(board, TopCardFaceup)
        if rule.during in ("", now) and rule.only_for in (None, seat)
        for deck in scene.piles(rule.deck)
    ]
    tops = [card for deck in decks for card in board.state.zones.get(deck, [])[-1:]]
    for hero in board.pieces_with(BeginsWithDeck):
        top = board.cards("side_deck", hero.owner)[-1:]
        tops += (piece.id for piece in top if board.kind(piece) == EVENT)
    return tops


@carries_out(KeepLooking)
def keep_looking(scene: Scene, effect: KeepLooking) -> None:
    rule, seat = TopCardFaceup(effect.deck, only_for=scene.actor), scene.actor
    scene.board.make_lasting(
        Lasting(rule=rule, use=copy(scene.use), actor=seat, until=effect.until)
    )
    scene.board.state.nothing_revealed = False
