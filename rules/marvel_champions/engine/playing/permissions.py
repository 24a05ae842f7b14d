"""Whether a card may be played, from where, and under whose control."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import forbidden, keyword_details
from rules.marvel_champions.engine.handlers import enforces, supports
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.nouns.filters import FRIENDS
from rules.marvel_champions.engine.occurrences.playing import Payment, Playing
from rules.marvel_champions.engine.piles.attaching import hosts_for
from rules.marvel_champions.engine.piles.limits import double_of
from rules.marvel_champions.engine.playing import prices, sources
from rules.marvel_champions.engine.playing.holdings import own_rules
from rules.marvel_champions.engine.playing.limits import Allowance
from rules.marvel_champions.engine.playing.using import COST_UNPAYABLE, FORBIDDEN, why_barred
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import worded
from rules.marvel_champions.terms import ALTER_EGO, DECK_KINDS, HERO, RESOURCE, plain_name
from rules.marvel_champions.tree.base import Rule
from rules.marvel_champions.tree.piles.in_play import AttachesTo
from rules.marvel_champions.tree.playing.exceptions import MayInclude
from rules.marvel_champions.tree.playing.limits import (
    MaxPerDeck,
    MaxPerPlayer,
    MaxPlays,
    PlayOnlyIf,
    PlayUnderAnyone,
    PlayUnlessSo,
)
from rules.marvel_champions.tree.playing.plays import CostToPlay, Discount, MayPlay
from rules.marvel_champions.tree.playing.resources import BoughtOnlyWith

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


@supports(MayInclude)
@enforces(MayInclude)
def is_on_identity(rule: Rule, kind: str) -> bool:
    return kind in (HERO, ALTER_EGO)


@supports(MaxPerDeck, MaxPerPlayer, MaxPlays, PlayOnlyIf, PlayUnderAnyone, PlayUnlessSo)
def is_on_player_card(rule: Rule, kind: str) -> bool:
    return kind in DECK_KINDS


class Permit(NamedTuple):
    """Leave to play a card that is not in hand."""

    scene: Scene
    rule: MayPlay
    piece: Piece

    def allowance(self) -> Allowance:
        return Allowance(self.scene.card.used, "may play", 1, self.rule.per)


@enforces(MayPlay)
def _permits(board: Board) -> Iterator[Permit]:
    rules = list(in_force(board, MayPlay))
    for piece in board.pieces_with(MayPlay):
        if zones.name_of(piece.zone) == "discard":
            own = own_rules(board, piece, piece.seat, MayPlay)
            rules += (pair for pair in own if pair[1].from_discard_pile)
    state = board.state
    for scene, rule in rules:
        is_turn = state.phase == "player" and state.active == scene.seat
        if rule.from_discard_pile and (board.is_in_play(scene.card) or not is_turn):
            continue
        for piece in scene.cards(rule.cards):
            permit = Permit(scene, rule, piece)
            if not permit.allowance().is_spent():
                yield permit


def permit_for(board: Board, piece: Piece) -> Permit | None:
    if MayPlay not in board.census.kinds or zones.name_of(piece.zone) == "hand":
        return None
    return next((permit for permit in _permits(board) if permit.piece is piece), None)


def playable_cards(board: Board, seat: int) -> list[Piece]:
    if MayPlay not in board.census.kinds:
        return board.cards("hand", seat)
    kept = (permit.piece for permit in _permits(board) if permit.scene.seat == seat)
    return [*board.cards("hand", seat), *dict.fromkeys(kept)]


def player_of(board: Board, piece: Piece) -> int:
    """Who could play a card from where it is."""
    if zones.name_of(piece.zone) == "hand":
        return piece.seat
    return permit.scene.seat if (permit := permit_for(board, piece)) else NOBODY


def playing_of(board: Board, piece: Piece, seat: int) -> Playing:
    """A card as the player would play it of their own accord."""
    playing = Playing(seat=seat, source=board.identity(seat).id, target=piece.id)
    if permit := permit_for(board, piece):
        playing.from_hand = not permit.rule.from_discard_pile
        playing.discount = permit.scene.number(permit.rule.discount) if permit.rule.discount else 0
    return playing


@enforces(MaxPlays)
def allowances(board: Board, playing: Playing) -> Iterator[Allowance]:
    piece = board.pieces[playing.target]
    face = board.printed(piece)
    for rule in face.script.rules:
        if isinstance(rule, MaxPlays):
            yield Allowance(board.state.used, f"{face.name} played", rule.n, rule.per)
    if playing.use == NOBODY and (permit := permit_for(board, piece)) and permit.rule.per:
        yield permit.allowance()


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


def can_play(board: Board, piece: Piece, seat: int) -> bool:
    return obstacle(board, playing_of(board, piece, seat)) is None


def why_unplayable(board: Board, piece: Piece, seat: int) -> Text | None:
    playing = playing_of(board, piece, seat)
    why = obstacle(board, playing)
    if why is IS_UNIQUE:
        return board.words(why, card=double_of(board, piece))
    return worded(why, cost=prices.price(board, playing)) if why is TOO_DEAR else why


@enforces(MaxPerDeck, PlayOnlyIf, PlayUnlessSo)
def obstacle(board: Board, playing: Playing) -> Text | None:
    """What stands in the way of a play, as a sentence whose blanks are not yet filled."""
    piece, seat = board.pieces[playing.target], playing.seat
    face = board.printed(piece)
    kinds = face.node_kinds
    if face.kind == RESOURCE or face.kind not in DECK_KINDS or "cost" not in face.stats:
        return ONLY_PAYS
    if (PlayOnlyIf in kinds or PlayUnlessSo in kinds) and not _are_met(board, playing):
        return CONDITION_UNMET
    if face.title and double_of(board, piece):
        return IS_UNIQUE
    if (team := keyword_details(board, piece, "team-up")) and not _is_in_play(board, team):
        return NO_TEAM
    if MaxPlays in kinds and any(each.is_spent() for each in allowances(board, playing)):
        return PLAYED_ENOUGH
    if forbidden(board, playing):
        return FORBIDDEN
    if MaxPerPlayer in kinds and not recipients(board, piece, seat):
        return AT_MOST
    if AttachesTo in kinds and hosts_for(board, piece, seat) == []:
        return NO_HOST
    for scene, cost in prices.other_costs(board, playing) if CostToPlay in kinds else ():
        if not can_do(scene, cost, in_full=True):
            return COST_UNPAYABLE
    return None if is_affordable(board, playing) else TOO_DEAR


def _are_met(board: Board, playing: Playing) -> bool:
    piece = board.pieces[playing.target]
    for rule in board.printed(piece).script.rules:
        if isinstance(rule, (PlayOnlyIf, PlayUnlessSo)):
            holds = Scene.of(board, piece, playing.seat).holds(rule.condition)
            if holds != isinstance(rule, PlayOnlyIf):
                return False
    return True


def _is_in_play(board: Board, team: tuple[str, ...]) -> bool:
    """Each member is a character of its own. One written "A/B" goes by either name."""
    friends = [each for each in board.of_kinds(board.in_play(), FRIENDS) if each.seat != NOBODY]
    members = ([each for each in friends if _goes_by(board, each, names)] for names in team)
    return any(len(set(lineup)) == len(team) for lineup in product(*members))


def _goes_by(board: Board, piece: Piece, names: str) -> bool:
    faces = board.definitions[piece.code]
    own = {name for face in faces for name in (face.name, plain_name(face.subtitle.en))}
    return not own.isdisjoint(map(plain_name, names.split("/")))


@enforces(BoughtOnlyWith)
def bill(board: Board, playing: Playing) -> Payment:
    piece, price = board.pieces[playing.target], prices.price(board, playing)
    tag = board.printed(piece).recalled[prices.tag_of]
    it = Payment(seat=playing.seat, target=piece.id, card=piece.id, amount=max(0, price))
    it.needs = keyword_details(board, piece, "requirement")
    it.variable, it.rewards_surplus = tag.is_variable and not playing.free, tag.rewards_surplus
    if BoughtOnlyWith in board.census.kinds:
        for _, rule in own_rules(board, piece, playing.seat, BoughtOnlyWith):
            it.only = rule.icons.resources[0]
    if it.variable or it.rewards_surplus:
        it.most = NO_END
    return it


def is_affordable(board: Board, playing: Playing) -> bool:
    """With the discounts that the player may yet take, if it is only being considered."""
    it = bill(board, playing)
    if playing.id == NOBODY and Discount in board.census.kinds:
        it.amount -= sum(_discounts_to_come(board, playing))
    return sources.can_pay(board, it)


def _discounts_to_come(board: Board, playing: Playing) -> Iterator[int]:
    for piece in board.in_play():
        for ability in board.script(piece).abilities if piece.seat == playing.seat else ():
            if (discount := prices.discount_of(ability)) and ability.trigger:
                scene = Scene.of(board, piece, piece.seat)
                is_wanted = any(scene.matches(event, playing) for event in ability.trigger.events)
                if is_wanted and not why_barred(scene, ability):
                    yield scene.number(discount.amount)
