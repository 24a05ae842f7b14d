"""The moments, conditions and numbers of text about what cannot happen."""

from rules.marvel_champions.engine.handlers import counts, matches, tests
from rules.marvel_champions.engine.occurrences.harm import Damage
from rules.marvel_champions.engine.occurrences.playing import AbilityUse
from rules.marvel_champions.engine.playing.history import RECALLS
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.constants import bans

RECALLS[bans.DamageAllowed] = (Damage,)


@matches(bans.TriggersAbility, AbilityUse)
def triggers(scene: Scene, event: bans.TriggersAbility, it: AbilityUse) -> bool:
    ability = it.ability
    is_named = event.timing in (None, ability.timing) and event.form in ("", ability.form)
    return (
        is_named
        and scene.fits_player(event.player, it.seat)
        and scene.fits(event.target, it.target)
    )


@tests(bans.InTurn)
def is_in_turn(scene: Scene, condition: bans.InTurn) -> bool:
    state = scene.board.state
    is_late_enough = not condition.next or state.began.get("turn", 0) > scene.use.id
    is_theirs = state.phase == "player" and scene.fits_player(condition.player, state.active)
    return is_theirs and is_late_enough


@counts(bans.DamageAllowed)
def damage_allowed(scene: Scene, value: bans.DamageAllowed) -> int:
    pieces = scene.cards(value.cards)
    if value.period:
        hits = (it for it in scene.board.since(value.period) if isinstance(it, Damage))
        taken = sum(it.taken for it in hits if scene.board.pieces[it.target] in pieces)
    else:
        taken = sum(piece.damage for piece in pieces)
    return max(0, scene.number(value.most) - taken)
