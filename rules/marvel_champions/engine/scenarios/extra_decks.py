"""The decks that a scenario or one of its sets makes for itself."""

from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import carries_out, enforces, finds_piles
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.library import library
from rules.marvel_champions.tree.piles.table import CreateDeck, NamedDeck
from rules.marvel_champions.tree.scenarios.sets import TopCardInPlay


def _key(deck: NamedDeck) -> str:
    return terms.plain_name(deck.name.say().en) if deck.name else terms.SIDE_SCHEME


@finds_piles(NamedDeck)
def named_deck(scene: Scene, deck: NamedDeck) -> list[str]:
    """In an arranged position nothing has created it, and it is the first of them."""
    return [scene.board.state.decks.get(_key(deck), zones.EXTRA_DECKS[0])]


def _members(scene: Scene, effect: CreateDeck) -> list[Piece]:
    board = scene.board
    spare = [*board.cards("encounter"), *board.cards("aside")]
    if effect.members:
        return [piece for piece in spare if scene.fits(effect.members, piece.id)]
    name = library(board.pool).group_name
    groups = {board.printed(piece).group for piece in spare}
    meant = {group for group in groups if terms.plain_name(name(group).en) == _key(effect.deck)}
    return [piece for piece in spare if board.printed(piece).group in meant]


@carries_out(CreateDeck)
def create_deck(scene: Scene, effect: CreateDeck) -> None:
    board, state, key = scene.board, scene.board.state, _key(effect.deck)
    free = [zone for zone in zones.EXTRA_DECKS if zone not in state.decks.values()]
    if not (members := _members(scene, effect)) or not (key in state.decks or free):
        scene.fall_short()
        return
    zone = state.decks[key] = state.decks.get(key) or free[0]
    moving.shuffle_into(board, zone, members)
    if zone == zones.EXTRA_DECKS[0]:
        state.special_deck = board.printed(members[0]).group if effect.deck.name else key
    _give_pile(scene, effect, zone)


def _give_pile(scene: Scene, effect: CreateDeck, deck: str) -> None:
    for piece in scene.board.pieces if effect.own_pile else ():
        if piece.owner == NOBODY and scene.fits(effect.members, piece.id):
            piece.home = zones.REFILLS[deck]


def restore_piles(board: Board) -> None:
    """In an arranged position, a deck that text would have made has its discard pile."""
    for piece in board.pieces_with(CreateDeck):
        scene = Scene.of(board, piece, board.state.first)
        nodes = (node for face in board.sides[piece.id] for node in face.nodes)
        for effect in (node for node in nodes if isinstance(node, CreateDeck)):
            for deck in zones.EXTRA_DECKS:
                if any(scene.fits(effect.members, card) for card in board.pile(deck)):
                    _give_pile(scene, effect, deck)


@enforces(TopCardInPlay)
def turn_up_top_cards(board: Board) -> None:
    """Such a card lies with the others in play, and the next follows once it has gone."""
    for scene, rule in in_force(board, TopCardInPlay):
        pile = board.pile(scene.piles(rule.deck)[0])
        is_up = any(board.printed(piece).name == _key(rule.deck) for piece in board.in_play())
        if pile and not is_up and not board.innermost(Entering):
            board.cause(Entering(seat=board.state.first, target=pile[-1]))
