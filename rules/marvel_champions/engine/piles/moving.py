"""Moving cards between zones, and what follows when a deck runs out.

Nothing here opens a window before the move: the occurrences are built on this.
"""

from typing import Final

from rules.core.views import zone_key
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.lasting import release
from rules.marvel_champions.engine.constants.queries import stat
from rules.marvel_champions.engine.occurrences.enemies import Accelerating, Dealing
from rules.marvel_champions.engine.occurrences.piles import CardDrawn, DeckReset, Leaving, Moving
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import DECK_KINDS, OBLIGATION
from rules.marvel_champions.tree.piles.events import EntersPile, IsDrawn

DISCARDED = Text("{card} is discarded.", "{card}被弃置。")
DRAWS = Text("draws {n}.", "抽{n}张牌。")
DRAWS_THESE = Text("draws {cards}.", "抽到{cards}。")
DRAWS_OBLIGATION = Text("draws {card}, which enters play.", "抽到{card}，该牌直接进场。")
NEW_DECK = Text("shuffles the discard pile into a new deck.", "将弃牌堆洗成新的牌库。")
NEW_ENCOUNTER_DECK = Text(
    "The encounter deck is reshuffled, which adds an acceleration token.",
    "遭遇牌库重洗，并增加一个加速标记。",
)
NO_ENCOUNTERS = Text(
    "The encounter deck and its discard pile are both empty: the heroes lose.",
    "遭遇牌库及其弃牌堆均已耗尽：英雄落败。",
)


HELD: Final = (zones.ATTACHED, zones.TUCKED, "boosts")  # where cards lie on other cards


def is_live(board: Board, piece: Piece) -> bool:
    """In play, and not just lying face down on a card that is."""
    return piece.zone in zones.KEYS_IN_PLAY and not (piece.down and piece.zone == zones.ATTACHED)


def move(board: Board, piece: Piece, zone: str, host: int = NOBODY, down: bool = False) -> None:
    """Move a card. Out of play it forgets all that happened to it, and drops what it held."""
    source = piece.zone
    source_name = zones.name_of(source)
    if piece.down or source_name in zones.FACE_DOWN:
        board.state.nothing_revealed = False
    board.place(piece, zone, host)
    piece.down = down
    if not is_live(board, piece) and zone != "resolving":
        _forget(board, piece)
    if source in zones.KEYS_IN_PLAY:
        board.then(CheckLimits())
    piles = board.state.zones
    if (deck := zones.deck_refilled_from(zone)) and not piles.get(deck):
        _refill(board, deck)
    if source_name in zones.REFILLS and not piles[source]:
        _refill(board, source)


def _forget(board: Board, piece: Piece) -> None:
    piece.exhausted, piece.acts_as, piece.paid = False, "", ()
    piece.seat = piece.owner if zones.seat_of(piece.zone) is None else piece.seat
    strip(board, piece)
    if board.lasting:
        release(board, piece)


def strip(board: Board, piece: Piece, but: str = "") -> None:
    """Take off all that is on a card, but for the cards of one zone."""
    piece.damage = piece.threat = 0
    if piece.counters or piece.statuses or piece.used:
        piece.counters, piece.statuses, piece.used = {}, {}, {}
    for zone in filter(board.state.zones.get, HELD):
        for held in board.on(piece, zone) if zone != but else ():
            if is_live(board, held):
                board.cause(Leaving(target=held.id, with_host=piece.id))
            else:
                discard(board, held, quietly=True)


def send(board: Board, piece: Piece, way: Moving | Leaving) -> None:
    """Move a card to where an occurrence says."""
    if way.zone == "encounter":
        piece.home = "encounter_discard"  # even for a player's card, while it is one of these
    move(board, piece, way.zone, way.host, way.down)
    if way.bottom:
        _sink(board, piece)


def _sink(board: Board, piece: Piece) -> None:
    pile = board.state.zones[piece.zone]
    pile.insert(0, pile.pop(pile.index(piece.id)))


def discard(board: Board, piece: Piece, quietly: bool = False) -> None:
    piece.down, piece.acts_as = False, ""
    if not quietly:
        board.say(DISCARDED, card=piece)
    move(board, piece, piece.home)
    if piece.home in zones.SIDE_DECKS:  # one that has no discard pile
        _sink(board, piece)


def shuffle_into(board: Board, deck: str, pieces: list[Piece]) -> None:
    for piece in pieces:
        board.place(piece, deck)
        piece.down = False
        _forget(board, piece)
    board.shuffle(deck)


def _refill(board: Board, deck: str) -> None:
    """One that has run out."""
    if deck == "encounter" and not board.state.scenario:
        return
    name, seat = zones.name_of(deck), zones.seat_of(deck)
    discards = board.cards(zones.REFILLS[name], seat)
    if discards:
        shuffle_into(board, deck, discards)
    if name == "encounter" and not discards:
        board.end(NO_ENCOUNTERS)
    elif name == "encounter":
        board.say(NEW_ENCOUNTER_DECK)
        board.cause(Accelerating())
    elif name == "deck" and discards and seat is not None:
        board.say(NEW_DECK, seat)
        board.cause(Dealing(seat=seat))
    if discards:
        board.cause(DeckReset(zone=deck, seat=NOBODY if seat is None else seat))


def top(board: Board, deck: str) -> Piece | None:
    piles = board.state.zones
    if not piles.get(deck) and zones.name_of(deck) in zones.REFILLS:
        _refill(board, deck)
    return board.pieces[pile[-1]] if (pile := piles.get(deck)) else None


def draw(board: Board, seat: int, n: int | None = None) -> list[Piece]:
    """Draw `n` cards, or up to the hand size. Only the latter makes up for an obligation."""

    def wants_more() -> bool:
        if n is None:
            return len(board.pile("hand", seat)) < stat(board, board.identity(seat), "hand_size")
        return taken < n

    drawn, taken = [], 0
    while wants_more() and (piece := top(board, zone_key(seat, "deck"))):
        taken += 1
        reveals_itself = EntersPile in board.printed(piece).node_kinds
        if board.kind(piece) == OBLIGATION and not reveals_itself:
            board.say(DRAWS_OBLIGATION, seat, card=piece)
            move(board, piece, zone_key(seat, "play"))
        else:
            drawn.append(piece)
            move(board, piece, zone_key(seat, "hand"))
    for piece in () if board.census.kinds.isdisjoint((IsDrawn, EntersPile)) else drawn:
        board.cause(CardDrawn(seat=seat, target=piece.id))
    if drawn and board.log is not None:
        names = listed([mention(piece.code) for piece in drawn])
        board.whisper(DRAWS, DRAWS_THESE, seat, n=len(drawn), cards=names)
    return drawn


def adopt(board: Board, piece: Piece, seat: int) -> None:
    """A player card with no owner, such as a rescued ally, becomes this player's."""
    if piece.owner == NOBODY and board.kind(piece) in DECK_KINDS:
        piece.owner, piece.home = seat, zone_key(seat, "discard")
        board.state.players[seat].rescued.append(board.definition(piece).code)


def to_hand(board: Board, piece: Piece, seat: int) -> None:
    """Its owner's, if it has one."""
    adopt(board, piece, seat)
    move(board, piece, zone_key(seat if piece.owner == NOBODY else piece.owner, "hand"))
