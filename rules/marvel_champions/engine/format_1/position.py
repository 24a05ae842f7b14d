"""What format 1 kept on cards and players, and is now kept by the game."""

from typing import Any

from msgspec import Struct

from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.by_hand import change_by_hand
from rules.marvel_champions.engine.playing.habits import key_of
from rules.marvel_champions.engine.records import Lasting, Use
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.library import library
from rules.marvel_champions.tree.base import Itself, Number, Trait, You
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.nouns.filters import AnyOf, OfKind, WithTrait
from rules.marvel_champions.tree.piles.moves import Discard
from rules.marvel_champions.tree.playing.plays import CostChange, PlayedBy
from rules.marvel_champions.tree.playing.time import Ends
from rules.marvel_champions.tree.script import Ability, Grants, Trigger


class OldPiece(Struct):
    changes: list[tuple[str, int, str]] = []  # what, by how much, and until when


class OldPlayer(Struct):
    discounts: list[dict[str, Any]] = []


class OldState(Struct):
    pieces: list[OldPiece]
    players: list[OldPlayer]


def carry_over(board: Board, old: OldState) -> None:
    state = board.state
    state.expert = any(board.printed(piece).group == "expert" for piece in board.pieces)
    if state.special_deck:
        is_schemes = state.special_deck == terms.SIDE_SCHEME
        name = terms.plain_name(library(board.pool).group_name(state.special_deck).en)
        state.decks[terms.SIDE_SCHEME if is_schemes else name] = zones.EXTRA_DECKS[0]
    for piece, was in zip(board.pieces, old.pieces, strict=True):
        _keep_limits(board, piece)
        for key, amount, until in was.changes:
            if key == "expires":
                _discard_later(board, piece, until)
            else:
                change_by_hand(board, piece, key, amount, until)
    for seat, player in enumerate(old.players):
        for discount in player.discounts:
            _keep_discount(board, seat, discount)


def _keep_limits(board: Board, piece: Piece) -> None:
    """A use was known by its face's number, then its ability's, then perhaps an aspect."""
    used, piece.used = piece.used, {}
    for key, until in used.items():
        face, _, rest = key.partition(".")
        aspect, showing = rest.lstrip("0123456789"), piece.face
        piece.face = int(face)
        for ability in board.printed(piece).script.abilities:
            if ability.limits:
                piece.used[f"{key_of(board, piece, ability)}{aspect and '/'}{aspect}#0"] = until
        piece.face = showing


def _discard_later(board: Board, piece: Piece, period: Any) -> None:
    ends = Trigger("when", (Ends(period),))
    discarding = Ability(timing="interrupt", forced=True, trigger=ends, effect=Discard(Itself()))
    use = Use(seat=piece.seat, card=piece.id)
    board.make_lasting(
        Lasting(rule=Grants(discarding), use=use, actor=use.seat, tied_to=(piece.id,), once=True)
    )


def _keep_discount(board: Board, seat: int, discount: dict[str, Any]) -> None:
    wanted: dict[str, Any] = next((aim["target"] for aim in discount.get("steps", ())), {})
    kinds = tuple(OfKind(kind.replace("-", " ")) for kind in wanted.get("kinds", ()))
    traits = (WithTrait(Trait(wanted["trait"])),) if wanted.get("trait") else ()
    cards = Described(AnyOf(kinds) if kinds else OfKind("card"), traits, (PlayedBy(You()),))
    rule = CostChange("reduce", cards, Number(discount.get("amount", {}).get("n", 0)))
    use = Use(seat=seat, card=board.identity(seat).id)
    board.make_lasting(Lasting(rule=rule, use=use, actor=seat, until="phase", once=True))
