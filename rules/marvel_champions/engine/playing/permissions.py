"""Whether a card may be played, from where, and under whose control."""

from collections.abc import Iterator

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, keyword_details
from rules.marvel_champions.engine.handlers import enforces, supports
from rules.marvel_champions.engine.occurrences.playing import Payment, Playing
from rules.marvel_champions.engine.piles.attaching import hosts_for
from rules.marvel_champions.engine.piles.limits import double_of
from rules.marvel_champions.engine.playing import prices, sources
from rules.marvel_champions.engine.playing.limits import Allowance
from rules.marvel_champions.engine.playing.using import FORBIDDEN
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import DECK_KINDS, RESOURCE, plain_name
from rules.marvel_champions.tree.base import Rule
from rules.marvel_champions.tree.playing.limits import (
    MaxPerDeck,
    MaxPerPlayer,
    MaxPlays,
    PlayOnlyIf,
    PlayUnderAnyone,
    PlayUnlessSo,
)

ONLY_PAYS = Text(
    "This card is not played: discard it to pay for another.",
    "这张牌不能打出，只能弃置来支付费用。",
)
TOO_DEAR = Text(
    "It costs {cost}, and your resources do not cover that.",
    "其费用为{cost}，你的资源不足或类型不符。",
)
IS_UNIQUE = Text("It is unique, and {card} is in play.", "这是独有牌，而{card}已在场上。")
CONDITION_UNMET = Text("The condition for playing it is not met.", "未满足打出它的条件。")
PLAYED_ENOUGH = Text(
    "As many copies have been played as it allows for now.", "同名牌的打出次数暂时已达上限。"
)
NO_TEAM = Text("Team-Up needs both of its characters in play.", "组队需要两名指定角色都在场。")
AT_MOST = Text("You have as many copies in play as it allows.", "场上的同名牌已达上限。")
NO_HOST = Text("There is nothing to attach it to.", "没有可以附加的目标。")

NO_END = 99  # in place of a most, for a payment that has none


@supports(MaxPerDeck, MaxPerPlayer, MaxPlays, PlayOnlyIf, PlayUnderAnyone, PlayUnlessSo)
def is_on_player_card(rule: Rule, kind: str) -> bool:
    return kind in DECK_KINDS


def playable_cards(board: Board, seat: int) -> list[Piece]:
    return board.cards("hand", seat)


def players_of(board: Board, piece: Piece) -> list[int]:
    """Who could play a card from where it is."""
    return [piece.seat] if zones.name_of(piece.zone) == "hand" else []


@enforces(MaxPlays)
def allowances(board: Board, piece: Piece) -> Iterator[Allowance]:
    face = board.printed(piece)
    for rule in face.script.rules:
        if isinstance(rule, MaxPlays):
            yield Allowance(board.state.used, f"{face.name} played", rule.n, rule.per)


@enforces(MaxPerPlayer, PlayUnderAnyone)
def recipients(board: Board, piece: Piece, seat: int) -> list[int]:
    """The players under whose control a card may be played."""
    rules = board.printed(piece).script.rules
    seats = board.seats(seat) if PlayUnderAnyone() in rules else [seat]
    for rule in rules:
        if isinstance(rule, MaxPerPlayer):
            seats = [each for each in seats if _held(board, piece, rule, each) < rule.n]
    return seats


def _held(board: Board, piece: Piece, rule: MaxPerPlayer, seat: int) -> int:
    scene, name = Scene.of(board, piece, seat), board.printed(piece).name
    return sum(
        scene.fits(rule.like, other.id) if rule.like else board.definition(other).name == name
        for other in board.in_play()
        if other.seat == seat and other is not piece
    )


def why_unplayable(board: Board, piece: Piece, seat: int) -> Text | None:
    return why_not_so(board, Playing(seat=seat, target=piece.id, origin=piece.zone))


@enforces(MaxPerDeck, PlayOnlyIf, PlayUnlessSo)
def why_not_so(board: Board, playing: Playing) -> Text | None:
    piece, seat = board.pieces[playing.target], playing.seat
    face = board.printed(piece)
    if face.kind == RESOURCE or face.kind not in DECK_KINDS or "cost" not in face.stats:
        return ONLY_PAYS
    for rule in face.script.rules:
        if isinstance(rule, PlayOnlyIf | PlayUnlessSo):
            if Scene.of(board, piece, seat).holds(rule.condition) != isinstance(rule, PlayOnlyIf):
                return CONDITION_UNMET
    if double := double_of(board, piece):
        return board.words(IS_UNIQUE, card=double)
    if not _has_team(board, piece):
        return NO_TEAM
    if any(each.is_spent() for each in allowances(board, piece)):
        return PLAYED_ENOUGH
    if forbidden(board, playing):
        return FORBIDDEN
    if not recipients(board, piece, seat):
        return AT_MOST
    if hosts_for(board, piece, seat) == []:
        return NO_HOST
    if not is_affordable(board, playing):
        return TOO_DEAR.format(cost=prices.price(board, playing))
    return None


def _has_team(board: Board, piece: Piece) -> bool:
    if not (team := keyword_details(board, piece, "team-up")):
        return True
    friends = (each for each in board.in_play() if each.owner != NOBODY)
    faces = [face for friend in friends for face in board.definitions[friend.code]]
    names = {name for face in faces for name in (face.name, plain_name(face.subtitle.en))}
    return all(any(plain_name(name) in names for name in each.split("/")) for each in team)


def bill(board: Board, playing: Playing) -> Payment:
    piece = board.pieces[playing.target]
    variable = prices.is_variable(board, piece) and not playing.free
    return Payment(
        seat=playing.seat,
        target=piece.id,
        card=piece.id,
        amount=prices.price(board, playing),
        needs=keyword_details(board, piece, "requirement"),
        most=NO_END if variable else 0,
        variable=variable,
    )


def is_affordable(board: Board, playing: Playing) -> bool:
    return sources.can_pay(board, bill(board, playing))
