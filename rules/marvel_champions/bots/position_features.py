"""The game as one seat sees it, in numbers and piles of cards for the network."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from rules.core.learning.features import Features, at_least, one_of
from rules.marvel_champions.bots import turn
from rules.marvel_champions.bots.outlook import GAME_ITSELF, Outlook
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import hit_points, icons, keyword, stat
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack
from rules.marvel_champions.engine.playing.player_phase import RenewHand
from rules.marvel_champions.engine.state import NOBODY, Piece

ICONS: Final = ("crisis", "hazard", "acceleration", "amplify")
STATUSES: Final = ("stunned", "confused", "tough")
QUESTIONS: Final = one_of(
    (
        *("Turn", "Defend", "Brace", "RenewHand", "OfferAbilities", "BasicPower"),
        *("PickCards", "AskWhich", "AskWhether", "ShareIndirectDamage", "ChooseFound"),
    )
)


def position(outlook: Outlook) -> Features:
    board, seat = outlook.board, outlook.seat
    in_play = board.in_play()
    theirs = [p for p in in_play if p.owner == NOBODY and p.zone not in ("villain", "main_scheme")]
    own = [p for p in in_play if p.owner == seat and p is not outlook.identity]
    numbers = (
        *_moment(outlook),
        *_hero(outlook),
        *_help(outlook, own),
        *_villain(outlook),
        *_threat(outlook),
        *_troubles(outlook, theirs),
        *_team(outlook),
        *_coming_phase(outlook),
    )
    piles = (
        [outlook.identity],
        board.cards("hand", seat),
        own,
        outlook.villains,
        board.cards("main_scheme"),
        theirs,
    )
    return Features(numbers, [keys(board, pile) for pile in piles])


def keys(board: Board, pieces: Iterable[Piece]) -> list[str]:
    return [board.printed(piece).code for piece in pieces if not piece.down]


def question(board: Board) -> tuple[int, ...]:
    return QUESTIONS.get(type(board.agenda[-1]).__name__, QUESTIONS[""])


def pending_blow(outlook: Outlook) -> float:
    attack = outlook.board.innermost(EnemyAttack)
    return outlook.blow(attack) if attack else 0


def _moment(outlook: Outlook) -> Iterator[float]:
    """Where the round stands, and what this turn can still do."""
    board, state = outlook.board, outlook.board.state
    is_acting = outlook.is_own_turn and not isinstance(board.agenda[-1], RenewHand)
    yield from question(board)
    yield from (is_acting, state.phase == "villain", state.phase == "setup", state.expert)
    yield from (min(state.round, 16) / 6, *at_least(state.round, 2, 4), pending_blow(outlook) / 4)
    yield len(board.pile("dealt", outlook.seat))
    if not is_acting:
        yield from (0,) * 8
        return
    plan = turn.plan(outlook)
    spent = sum(plan.buys[card].takes for card in plan.basket)
    yield from (min(plan.worth, 30) / 10, plan.resources / 5, (plan.resources - spent) / 3)
    yield from (outlook.is_lethal, not state.players[outlook.seat].flipped)
    ready = [p for p in (outlook.identity, *board.cards("allies", outlook.seat)) if not p.exhausted]
    yield from (sum(stat(board, p, power) for p in ready) / 4 for power in turn.POWERS)
    yield sum(p.exhausted for p in board.cards("play", outlook.seat)) / 2


def _hero(outlook: Outlook) -> Iterator[float]:
    board, identity, life, it = outlook.board, outlook.identity, outlook.life, outlook.forecast
    is_spent = identity.exhausted and board.state.phase != "refresh"  # it is about to be readied
    yield from (board.is_hero(outlook.seat), is_spent, board.is_out(outlook.seat))
    yield from (life / 8, identity.damage / 8, *at_least(life, 2, 4, 6, 9))
    yield from (identity.statuses.get(status, 0) for status in STATUSES)
    for key in ("attack", "thwart", "defense", "recover", "hand_size"):
        yield max(stat(board, identity, key), outlook.best_printed(key) * (key != "hand_size")) / 3
    yield min(sum(identity.counters.values()), 8) / 4
    yield from (max(min(cost, 40), -20) / 15 for cost in (it.as_hero(), it.as_alter_ego()))


def _help(outlook: Outlook, own: list[Piece]) -> Iterator[float]:
    board, seat = outlook.board, outlook.seat
    hand, allies = board.cards("hand", seat), board.cards("allies", seat)
    built = [piece for piece in own if piece not in allies]
    for cards in (allies, built):
        yield from (len(cards) / 3, sum(map(outlook.standing, cards)) / 12)
    yield from (sum(hit_points(board, ally) for ally in allies) / 6, bool(allies))
    yield min(sum(n for piece in built for n in piece.counters.values()), 12) / 6
    yield from (len(hand) / 4, sum(len(board.printed(p).resources) for p in hand) / 5)
    yield sum(map(outlook.card_worth, hand)) / 20
    yield from (len(deck := board.pile("deck", seat)) / 25, len(deck) < 6)


def _villain(outlook: Outlook) -> Iterator[float]:
    board, villains, it = outlook.board, outlook.villains, outlook.forecast
    life = outlook.villain_life // board.heroes
    yield from (min(life, 60) / 20, *at_least(life, 5, 9, 14, 20, 28))
    yield min((hit_points(board, piece) for piece in villains), default=0) / 12 / board.heroes
    yield from (len(villains) / 2, min(len(board.pile("villain_stages")), 3))
    yield from (it.attack / 4, it.scheme / 4, sum(it.blows) / 5, it.plots / 5, len(it.blows) / 2)
    statuses = Counter(status for villain in villains for status in villain.statuses)
    yield from (statuses[status] for status in STATUSES)
    yield from (
        max((keyword(board, piece, word) for piece in villains), default=0)
        for word in ("retaliate", "stalwart", "steady")
    )


def _threat(outlook: Outlook) -> Iterator[float]:
    board, room, it = outlook.board, outlook.room, outlook.forecast
    yield from (min(room, 16) / 6, *at_least(int(room), 1, 3, 5, 8))
    yield from (max(min(room - it.plots, 6), -3) / 3, outlook.threat_cost(3) / 8)
    yield min(sum(scheme.threat for scheme in board.cards("main_scheme")), 20) / 6 / board.heroes
    yield from (min(len(board.pile("scheme_stages")), 3), it.completion >= GAME_ITSELF)
    yield from (icons(board, icon) for icon in ICONS)
    yield from (board.state.acceleration, min(len(board.pile("encounter")), 40) / 20)


def _troubles(outlook: Outlook, theirs: list[Piece]) -> Iterator[float]:
    """Minions, side schemes, and whatever else a scenario counts."""
    board = outlook.board
    minions, schemes = board.cards("minions", outlook.seat), board.cards("side_schemes")
    wards = [piece for piece in theirs if outlook.is_ours(piece)]
    rest = [piece for piece in theirs if piece not in (*minions, *schemes, *wards)]
    for cards in (minions, schemes, rest):
        yield from (len(cards) / 3, sum(map(outlook.standing, cards)) / 12)
    yield from (sum(hit_points(board, piece) for piece in cards) / 6 for cards in (minions, wards))
    yield sum(scheme.threat for scheme in schemes) / 6
    yield any(keyword(board, piece, "guard") for piece in minions)
    for cards in (outlook.villains, board.cards("main_scheme"), theirs):
        yield min(sum(n for piece in cards for n in piece.counters.values()), 16) / 4
    yield from (len(board.pile(zone)) / 3 for zone in ("victory", "collection", "tucked"))


def _team(outlook: Outlook) -> Iterator[float]:
    board = outlook.board
    others = [seat for seat in board.seats() if seat != outlook.seat]
    share = max(len(others), 1)
    yield from ((board.heroes - 1) / 2, len(others) / 2)
    yield sum(hit_points(board, board.identity(seat)) for seat in others) / 8 / share
    yield sum(len(board.pile("allies", seat)) for seat in others) / 3 / share


def _coming_phase(outlook: Outlook) -> Iterator[float]:
    """How the villain phase would go in the present form, and what could answer it."""
    board, it = outlook.board, outlook.forecast
    is_hero, allies = board.is_hero(outlook.seat), board.cards("allies", outlook.seat)
    life, room = it.left(is_hero)
    yield max(min(it.as_hero() if is_hero else it.as_alter_ego(), 40), -20) / 15
    yield from (max(min(life, 10), -4) / 4, max(min(life - is_hero * it.attack, 4), -4) / 4)
    yield from (max(min(room, 8), -3) / 3, max(min(room - it.scheme, 3), -3) / 3)
    yield sum([ally.statuses.get("tough", 0) for ally in allies])
    yield from (sum([stat(board, ally, power) for ally in allies]) / 4 for power in turn.POWERS)
    odd = [piece for piece in board.in_play() if piece.zone in ("attached", "environments")]
    yield min(sum([piece.damage for piece in odd]), 12) / 4
    yield min(sum([piece.threat for piece in odd]), 12) / 4
