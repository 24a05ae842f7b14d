"""Sending cards to a hand, a deck, the victory display, under a card, or out of the game."""

from typing import Final

from rules.core.agenda import Task
from rules.core.views import zone_key
from rules.core.wording import Text, mention
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    finds_piles,
    happens,
    is_possible,
    supports,
)
from rules.marvel_champions.engine.nouns.filters import gathers
from rules.marvel_champions.engine.occurrences.piles import Leaving, Moving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.leaving import can_leave, take_out
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALTER_EGO, DECK_KINDS, HERO
from rules.marvel_champions.tree.piles.decks import RemovedCards, Shuffle
from rules.marvel_champions.tree.piles.moves import (
    AddTo,
    FaceDownHere,
    OwnersPile,
    RemoveFromGame,
    ReturnTo,
    SetAside,
    ShuffleInto,
    StrikeFromLog,
    TheDiscardPile,
    Tuck,
)

GOES: Final = {
    "hand": Text("{card} goes into the hand.", "{card}加入手牌。"),
    "aside": Text("{card} is set aside.", "{card}被放在一旁。"),
    "removed": Text("{card} is removed from the game.", "{card}被移出游戏。"),
    "victory": Text("{card} goes to the victory display.", "{card}进入胜利区。"),
    zones.TUCKED: Text("{card} is tucked under {host}.", "{card}被压在{host}下。"),
    zones.ATTACHED: Text("{card} is attached to {host}.", "{card}附加于{host}。"),
}
GOES_TO = Text("{card} goes to: {zone}.", "{card}移至：{zone}。")
GOES_BELOW = Text("{card} goes to the bottom of: {zone}.", "{card}移至{zone}底部。")
SHUFFLED = Text("{zone}: shuffled.", "{zone}已洗混。")
STRUCK = Text("{card} is used up for the rest of the campaign.", "{card}在本次战役中已用尽。")
A_CARD = Text("A card", "一张牌")

Sending = AddTo | ReturnTo | ShuffleInto | SetAside | RemoveFromGame | Tuck


def _leaving(it: Moving) -> Leaving:
    return Leaving(
        seat=it.seat,
        source=it.source,
        target=it.target,
        card=it.card,
        zone=it.zone,
        bottom=it.bottom,
        host=it.host,
        down=it.down,
    )


def _is_on_the_table(board: Board, piece: Piece) -> bool:
    return board.is_in_play(piece) or piece.zone in ("resolving", "scheme_stages")


@can_happen(Moving)
def can_move(board: Board, it: Moving) -> bool:
    piece = board.pieces[it.target]
    it.origin = it.origin or piece.zone
    if piece.zone != it.origin or it.host == piece.id or forbidden(board, it):
        return False
    if it.host != NOBODY and not _is_on_the_table(board, board.pieces[it.host]):
        return False
    if (piece.zone, piece.host) == (it.zone, it.host) and zones.name_of(
        it.zone
    ) not in zones.FACE_DOWN:
        return False
    return not moving.is_live(board, piece) or can_leave(board, _leaving(it))


@happens(Moving)
def be_moved(board: Board, it: Moving) -> None:
    piece = board.pieces[it.target]
    _tell(board, piece, it)
    if (seat := zones.seat_of(it.zone)) is not None and zones.name_of(it.zone) in ("hand", "deck"):
        moving.adopt(board, piece, seat)
    if moving.is_live(board, piece):
        take_out(board, _leaving(it))
    else:
        moving.send(board, piece, it)


def _is_hidden(zone: str, down: bool) -> bool:
    return down or zones.name_of(zone) in (*zones.FACE_DOWN, "hand")


def _tell(board: Board, piece: Piece, it: Moving) -> None:
    """A card that is seen at neither end is named only to the player whose hand it passes."""
    if board.log is None:
        return
    name = zones.name_of(it.zone)
    text = GOES.get(name, GOES_BELOW if it.bottom else GOES_TO)
    where: dict[str, object] = (
        {"host": board.pieces[it.host]} if it.host != NOBODY else {"zone": zones.label_of(it.zone)}
    )
    seats = [zones.seat_of(zone) for zone in (it.zone, it.origin) if zones.name_of(zone) == "hand"]
    holder = seats[0] if seats else None
    named = board.words(text, card=mention(board.shown_code(piece)), **where)
    if not (_is_hidden(it.origin, piece.down) and _is_hidden(it.zone, it.down)):
        board.say(named)
    elif holder is None:
        board.say(board.words(text, card=A_CARD, **where))
    else:
        board.whisper(board.words(text, card=A_CARD, **where), named, holder)


@finds_piles(OwnersPile)
def owners_pile(scene: Scene, place: OwnersPile) -> list[str]:
    """`own_pile` turns this into the owner's."""
    return [zone_key(scene.actor, place.pile)]


@finds_piles(TheDiscardPile)
def the_discard_pile(scene: Scene, place: TheDiscardPile) -> list[str]:
    return ["encounter_discard"]


@finds_piles(RemovedCards)
def removed_cards(scene: Scene, place: RemovedCards) -> list[str]:
    return ["removed"]


@supports(TheDiscardPile)
def is_on_encounter_card(place: TheDiscardPile, kind: str) -> bool:
    return kind not in (*DECK_KINDS, HERO, ALTER_EGO)


@gathers(FaceDownHere)
def face_down_here(scene: Scene, word: FaceDownHere) -> list[Piece]:
    held = (*scene.board.on(scene.card), *scene.board.on(scene.card, zones.TUCKED))
    return [piece for piece in held if piece.down]


def own_pile(piece: Piece, zone: str) -> str:
    """A card that is bound for another player's hand or deck goes to its owner's."""
    if piece.owner == NOBODY or zones.seat_of(zone) is None:
        return zone
    return zone_key(piece.owner, zones.name_of(zone))


def room_on(scene: Scene, host: Piece, zone: str, most: int) -> int:
    """How many more cards may lie there. Only face-down ones count among the attached."""
    held = [each for each in scene.board.on(host, zone) if not moving.is_live(scene.board, each)]
    return most - len(held) if most else len(scene.board.pieces)


def _way(scene: Scene, effect: Sending, piece: Piece) -> Moving | None:
    it = Moving(seat=scene.actor, target=piece.id, card=scene.card.id, origin=piece.zone)
    origin = effect.origin if isinstance(effect, ReturnTo | Tuck) else None
    if origin and piece.zone not in scene.piles(origin):
        return None
    if isinstance(effect, SetAside):
        it.zone = "aside" if piece.owner == NOBODY else zone_key(piece.owner, "aside")
    elif isinstance(effect, RemoveFromGame):
        it.zone = "removed"
    elif isinstance(effect, Tuck):
        hosts = scene.cards(effect.host)
        if not hosts or room_on(scene, hosts[0], zones.TUCKED, effect.most) <= 0:
            return None
        it.zone, it.host, it.down = zones.TUCKED, hosts[0].id, effect.facing == "facedown"
    elif piles := scene.piles(effect.place):
        it.zone = own_pile(piece, piles[0])
    return it if it.zone else None


@affects(AddTo, ReturnTo, ShuffleInto, SetAside, RemoveFromGame, Tuck)
def may_send(scene: Scene, effect: Sending, piece: Piece) -> bool:
    if isinstance(effect, Tuck) and not scene.cards(effect.host):
        return True  # it is yet to be chosen
    it = _way(scene, effect, piece)
    return it is not None and can_move(scene.board, it)


@carries_out(AddTo, ReturnTo, ShuffleInto, SetAside, RemoveFromGame, Tuck)
def send(scene: Scene, effect: Sending) -> None:
    ways = [_way(scene, effect, piece) for piece in scene.cards(effect.target)]
    decks = {scene.cause(way).zone: None for way in ways if way}
    if None in ways:
        scene.fall_short()
    if isinstance(effect, ShuffleInto):
        scene.board.then(*map(ShuffleDeck, decks))


@carries_out(StrikeFromLog)
def strike_from_log(scene: Scene, effect: StrikeFromLog) -> None:
    board = scene.board
    for piece in scene.cards(effect.target):
        board.state.players[scene.actor].struck.append(board.printed(piece).code)
        board.say(STRUCK, card=piece)
        moving.move(board, piece, "removed")


class ShuffleDeck(Task, frozen=True):
    deck: str

    def run(self, board: Board) -> None:
        board.shuffle(self.deck)
        board.say(SHUFFLED, zone=zones.label_of(self.deck))


@carries_out(Shuffle)
def shuffle(scene: Scene, effect: Shuffle) -> None:
    """A deck that was searched has been shuffled already."""
    for deck in () if effect.searched else scene.piles(effect.deck):
        scene.board.shuffle(deck)


@is_possible(Shuffle)
def may_shuffle(scene: Scene, effect: Shuffle, in_full: bool) -> bool:
    """It only tidies up, so it is no reason to use an ability."""
    return in_full
