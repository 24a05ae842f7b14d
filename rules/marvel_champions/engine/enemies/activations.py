"""An enemy attacks or schemes."""

from collections import Counter
from functools import partial
from typing import cast

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, stat, strength_of
from rules.marvel_champions.engine.decisions import Ask, Pause, ending
from rules.marvel_champions.engine.enemies import boosts
from rules.marvel_champions.engine.enemies.choosing_defender import Defend
from rules.marvel_champions.engine.enemies.under_way import activation_at, is_still_on, victim
from rules.marvel_champions.engine.handlers import before_window, can_happen, happens
from rules.marvel_champions.engine.harm.statuses import stopped_by_status
from rules.marvel_champions.engine.harm.striking import Retaliation, strike
from rules.marvel_champions.engine.occurrences.enemies import Activation, EnemyAttack, Scheming
from rules.marvel_champions.engine.occurrences.harm import ThreatPlacing, ThreatRemoval
from rules.marvel_champions.engine.playing.offers import reactions
from rules.marvel_champions.engine.scenarios.several import encounter_schemes
from rules.marvel_champions.engine.scene import Do
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import GO_ON

ATTACKS = Text("is attacked by {card}.", "受到{card}的攻击。")
ATTACKS_ALLY = Text("{card} attacks {target}.", "{card}攻击{target}。")
SCHEMES = Text("{card} schemes.", "{card}进行密谋。")
WILL_HIT = Text(
    "{card}'s attack deals {n} damage to {target}.", "{card}的攻击将对{target}造成{n}点伤害。"
)
WILL_SCHEME = Text("{card} schemes for {n} threat.", "{card}的密谋将放置{n}点威胁。")
WILL_UNDO = Text("{card}'s scheme removes {n} threat.", "{card}的密谋将移除{n}点威胁。")


def activation(board: Board, enemy: Piece, seat: int, kind: str = "") -> Activation:
    """One for the caller to cause. Without a `kind`, the player's form decides."""
    if kind == "attack" or (not kind and board.is_hero(seat)):
        target = board.identity(seat).id
        return EnemyAttack(source=enemy.id, seat=seat, target=target, by_form=not kind)
    return Scheming(source=enemy.id, seat=seat, by_form=not kind)


def _power(it: Activation) -> str:
    return "attack" if type(it) is EnemyAttack else "scheme"


@can_happen(EnemyAttack, Scheming)
def can_activate(board: Board, it: Activation) -> bool:
    enemy, power = board.pieces[it.source], _power(it)
    # Text may replace what an enemy would do with a dash, so that is looked at only afterwards.
    is_unprinted = it.stage and power not in board.definition(enemy).stats
    has_dash = is_unprinted and not stat(board, enemy, power)
    return is_still_on(board, it) and not has_dash and not forbidden(board, it)


@before_window(EnemyAttack, Scheming)
def initiate(board: Board, it: Activation, window: str) -> None:
    enemy = board.pieces[it.source]
    if window == "would":
        it.cancelled = stopped_by_status(board, enemy, _power(it))
    elif window == "when" and it.by_form and board.is_hero(it.seat) != isinstance(it, EnemyAttack):
        _decide_again(board, it)
    elif window == "when":
        _announce(board, it, enemy)
        board.then(*(Do(it.seat, it.use, rider) for rider in it.riders))


def _decide_again(board: Board, it: Activation) -> None:
    """The player changed form while the enemy only would activate."""
    other = board.cause(activation(board, board.pieces[it.source], it.seat))
    other.riders, other.card, other.use, other.redecided = it.riders, it.card, it.use, True
    if use := board.uses.get(it.use):
        use.caused += (other.id,)
    it.cancelled, it.use = True, NOBODY


def _announce(board: Board, it: Activation, enemy: Piece) -> None:
    if isinstance(it, Scheming):
        board.say(SCHEMES, card=enemy)
    elif it.target == board.identity(it.seat).id:
        board.say(ATTACKS, it.seat, card=enemy)
    else:
        board.say(ATTACKS_ALLY, card=enemy, target=board.pieces[it.target])


@happens(EnemyAttack, Scheming)
def activate(board: Board, it: Activation) -> None:
    if isinstance(it, EnemyAttack) and it.extension:
        _announce(board, it, board.pieces[it.source])
    boosts.give_usual_boost(board, it)
    if isinstance(it, EnemyAttack):
        board.then(Defend(it.seat, activation=it.id))
    board.then(boosts.TurnBoosts(it.id), FollowThrough(it.id))


def strength(board: Board, it: Activation) -> int:
    n = strength_of(board, it, _power(it))
    if isinstance(it, EnemyAttack) and it.basic_defense:
        n -= stat(board, board.pieces[it.defender], "defense", it.added_defense)
    return max(0, n)


class FollowThrough(Task, frozen=True):
    """The rest is aimed at whoever defended, who may not be the player first attacked."""

    activation: int

    def run(self, board: Board) -> None:
        it = activation_at(board, self.activation)
        if it.boosts:
            board.then(Brace(it.seat, activation=it.id))
        board.then(Land(it.id))


class Brace(Pause, frozen=True, kw_only=True):
    """A pause to see the boost cards, and what they have made of the activation."""

    activation: int

    def ask(self, board: Board) -> Ask | None:
        it = activation_at(board, self.activation)
        if not is_still_on(board, it):
            return None
        text = partial(_forecast, board, it)
        shown = [card for card in it.boosts if board.pieces[card].zone.endswith("discard")]
        return Ask(text, [*reactions(board, self), ending("go", GO_ON)], shown=shown, pauses=True)


def _forecast(board: Board, it: Activation) -> Text:
    enemy, n = board.pieces[it.source], strength(board, it)
    if isinstance(it, EnemyAttack):
        n = max(0, n - it.prevented)
        return board.words(WILL_HIT, card=enemy, n=n, target=victim(board, it))
    return board.words(WILL_UNDO if cast(Scheming, it).removes else WILL_SCHEME, card=enemy, n=n)


class Land(Task, frozen=True):
    activation: int

    def run(self, board: Board) -> None:
        it = activation_at(board, self.activation)
        if not is_still_on(board, it):
            it.short = True
        elif isinstance(it, EnemyAttack):
            it.target = (target := victim(board, it)).id
            it.defense_met = stat(board, target, "defense", it.added_defense)
            strike(board, it, target, strength(board, it))
        else:
            _place_threat(board, cast(Scheming, it))
        board.then(Retaliation(it.id))


def _place_threat(board: Board, it: Scheming) -> None:
    schemes = (
        encounter_schemes(board, it.seat) if it.target == NOBODY else [board.pieces[it.target]]
    )
    n = strength(board, it)
    shares = Counter(() if it.removes else it.threat_onto[:n])
    if schemes and n > shares.total():
        shares[schemes[0].id] += n - shares.total()
    change = ThreatRemoval if it.removes else ThreatPlacing
    for card, amount in shares.items():
        hit = change(seat=it.seat, source=it.source, target=card, amount=amount)
        it.hits += (board.cause(hit).id,)
