"""Which occurrences answer to the moments of harm."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.guises import in_guise
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.handlers import matches
from rules.marvel_champions.engine.harm.hits import traits_of
from rules.marvel_champions.engine.harm.toll import comes_by, hits_of
from rules.marvel_champions.engine.occurrences.enemies import Defending, EnemyAttack
from rules.marvel_champions.engine.occurrences.harm import (
    Aiming,
    Attack,
    Damage,
    Deed,
    Defeat,
    Healing,
    Ignoring,
    Recovery,
    Resetting,
    StatusGiving,
    StatusLoss,
    ThreatPlacing,
    ThreatRemoval,
    Thwarting,
)
from rules.marvel_champions.engine.records import Guise, Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Cards
from rules.marvel_champions.tree.harm import events
from rules.marvel_champions.tree.nouns import Identity

POWER_OF: Final[dict[type, str]] = {
    Attack: "attack",
    EnemyAttack: "attack",
    Thwarting: "thwart",
    Defending: "defense",
    Recovery: "recovery",
}


def fitted(scene: Scene, phrase: Cards | None, card: int) -> bool:
    """As `Scene.fits`, but a card that has just been defeated is known by what it was."""
    if phrase is None or card == NOBODY or scene.board.is_in_play(scene.board.pieces[card]):
        return scene.fits(phrase, card)
    recent = reversed(scene.board.occurrences.values())
    defeat = next((it for it in recent if isinstance(it, Defeat) and it.target == card), None)
    if not defeat or not defeat.zone:
        return scene.fits(phrase, card)
    board, guise = scene.board, defeat.guise or Guise(defeat.acted_as, bool(defeat.acted_as))
    with in_guise(board, board.pieces[card], guise), _where_it_was(board, defeat):
        return scene.fits(phrase, card)


@contextmanager
def _where_it_was(board: Board, it: Defeat) -> Iterator[None]:
    piece, zones_now = board.pieces[it.target], board.state.zones
    held = [board.pieces[card] for card in it.attached]
    now = [(p, p.zone, p.seat, p.host, p.statuses) for p in (piece, *held)]
    board.state.zones = zones_now | {zones.ATTACHED: [*board.pile(zones.ATTACHED), *it.attached]}
    piece.zone, piece.seat, piece.statuses = it.zone, it.controller, dict.fromkeys(it.statuses, 1)
    for each in held:
        each.zone, each.host = zones.ATTACHED, piece.id
    try:
        yield
    finally:
        board.state.zones = zones_now
        for p, *state in now:
            p.zone, p.seat, p.host, p.statuses = state  # type: ignore[assignment]


@matches(events.Acts, *POWER_OF, Aiming)
def acts(scene: Scene, event: events.Acts, it: Occurrence) -> bool:
    board = scene.board
    deed = board.occurrences[it.deed] if isinstance(it, Aiming) else it
    if POWER_OF[type(deed)] not in event.powers:
        return False
    if event.basic and not getattr(deed, "basic", False):
        return False
    if event.basic and isinstance(deed, Defending) and deed.source != board.identity(deed.seat).id:
        return False  # an ally defends without a power
    if isinstance(it, Aiming) and not (it.stage == "when" and event.target):
        return False
    if not fitted(scene, event.source, it.source):
        return False
    if event.own_ability and not (getattr(deed, "effect", None) and deed.card == deed.source):
        return False
    if event.keywords and not _has_keyword(board, deed, event.keywords):
        return False
    if event.outcome:
        assert isinstance(deed, Deed)
        done = outcomes(board, deed, event.outcome, event.least)
        return any(fitted(scene, event.target, card) for card in done)
    if isinstance(it, EnemyAttack) and isinstance(event.target, Identity) and not event.passive:
        # A player is attacked even when an ally defends.
        return it.seat != NOBODY and scene.fits(event.target, board.identity(it.seat).id)
    reached = it.reached if isinstance(it, Deed) and it.reached else (it.target,)
    return any(fitted(scene, event.target, card) for card in reached)


def _has_keyword(board: Board, attack: Occurrence, words: tuple[str, ...]) -> bool:
    return isinstance(attack, Attack) and bool(
        traits_of(board, attack, attack.target)[0] & {*words}
    )


def outcomes(board: Board, deed: Deed, outcome: str, least: int = 0) -> list[int]:
    """The cards to which an attack or a thwart has done this."""
    hits = hits_of(board, deed)
    removals = [it for n in deed.hits if isinstance(it := board.occurrences.get(n), ThreatRemoval)]
    match outcome:
        case "damages":
            totals = {h.target: sum(o.taken for o in hits if o.target == h.target) for h in hits}
            return [card for card, taken in totals.items() if taken >= max(1, least)]
        case "defeats":
            blows: list[Damage | ThreatRemoval] = [*hits, *removals]
            return [it.target for it in blows if it.defeated]
    return [it.target for it in removals if it.happened and (it.cleared or outcome == "lessens")]


@matches(events.TakesDamage, Damage)
def takes_damage(scene: Scene, event: events.TakesDamage, it: Damage) -> bool:
    board = scene.board
    if it.suffered < max(1, event.least) or not comes_by(scene, event.means, it):
        return False
    if event.exactly_lethal and it.suffered != hit_points(board, board.pieces[it.target]):
        return False
    if event.defending and getattr(board.occurrences.get(it.attack), "defender", None) != it.target:
        return False
    return fitted(scene, event.target, it.target)


@matches(events.DealsDamage, Damage)
def deals_damage(scene: Scene, event: events.DealsDamage, it: Damage) -> bool:
    n = excess_of(scene.board, it) if event.excess else it.amount
    is_enough = n >= max(1, event.least) and (it.stage == "after" or it.suffered > 0)
    return is_enough and comes_by(scene, event.means, it) and fitted(scene, event.target, it.target)


def excess_of(board: Board, it: Damage) -> int:
    if it.taken:
        return it.excess
    return max(0, it.suffered - hit_points(board, board.pieces[it.target]))


@matches(events.IsHealed, Healing)
def is_healed(scene: Scene, event: events.IsHealed, it: Healing) -> bool:
    return scene.fits(event.target, it.target)


@matches(events.IsDefeated, Defeat)
@matches(events.Defeats, Defeat)
def is_defeated(scene: Scene, event: events.IsDefeated | events.Defeats, it: Defeat) -> bool:
    if isinstance(event, events.Defeats) and not scene.fits(event.source, it.source):
        return False
    blow = scene.board.occurrences.get(it.blow)
    is_so = comes_by(scene, event.means, blow if isinstance(blow, Damage) else None)
    return is_so and fitted(scene, event.target, it.target)


@matches(events.GainsThreat, ThreatPlacing)
def gains_threat(scene: Scene, event: events.GainsThreat, it: ThreatPlacing) -> bool:
    return it.amount > 0 and scene.fits(event.target, it.target)


@matches(events.LosesThreat, ThreatRemoval)
def loses_threat(scene: Scene, event: events.LosesThreat, it: ThreatRemoval) -> bool:
    is_last = (
        it.cleared if it.stage == "after" else it.amount >= scene.board.pieces[it.target].threat
    )
    if (event.last and not is_last) or (event.thwart and it.thwart == NOBODY):
        return False
    return scene.fits(event.source, it.source) and fitted(scene, event.target, it.target)


@matches(events.GainsStatus, StatusGiving)
@matches(events.LosesStatus, StatusLoss)
def status_changes(
    scene: Scene, event: events.GainsStatus | events.LosesStatus, it: StatusGiving | StatusLoss
) -> bool:
    return it.status in (event.statuses or (it.status,)) and scene.fits(event.target, it.target)


@matches(events.GetsPast, Ignoring)
def gets_past(scene: Scene, event: events.GetsPast, it: Ignoring) -> bool:
    is_so = it.obstacle in event.obstacles and scene.fits(event.source, it.source)
    return is_so and scene.fits(event.target, it.target)


@matches(events.IsReset, Resetting)
def is_reset(scene: Scene, event: events.IsReset, it: Resetting) -> bool:
    return scene.fits(event.target, it.target)


@matches(events.Prevents, Attack, EnemyAttack)
def prevents(scene: Scene, event: events.Prevents, it: Attack) -> bool:
    hits = hits_of(scene.board, it)
    stopped = (h for h in hits if any(scene.fits(event.card, card) for card in h.lessened_by))
    return sum(hit.amount - hit.taken for hit in stopped) >= event.least
