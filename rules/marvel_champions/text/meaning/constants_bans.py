"""What follows "cannot", as the event that is then forbidden."""

from typing import Final, Literal

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Event,
    Itself,
    Name,
    Node,
    Players,
    Rule,
    Value,
    You,
)
from rules.marvel_champions.tree.constants import bans
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.compounds import Subject, swapped
from rules.marvel_champions.tree.enemies.encounters import CannotBeCancelled
from rules.marvel_champions.tree.harm import events as harm
from rules.marvel_champions.tree.harm.effects import Status
from rules.marvel_champions.tree.harm.rules import TakesAtMost
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import ControlledBy, OfKind, Other
from rules.marvel_champions.tree.nouns.players import NamedPlayer, SomePlayers
from rules.marvel_champions.tree.piles import events as piles
from rules.marvel_champions.tree.piles.table import Flips
from rules.marvel_champions.tree.playing.forms import ChangesForm, Form
from rules.marvel_champions.tree.playing.plays import Plays
from rules.marvel_champions.tree.script import Timing

IT: Final = Subject()
DEEDS: Final = (harm.Acts, harm.DealsDamage, harm.LosesThreat)


class ThePlayer(Players, frozen=True):
    """As `Subject`, for what only a player can do."""


def for_players(rule: Rule, subject: Cards) -> Rule | None:
    """A player who cannot attack cannot do so with any card. "You" are only your identity."""
    players = subject.players if isinstance(subject, Identity) and not subject.form else None
    if not isinstance(rule, Cannot):
        return rule
    if players is None:
        return None if ThePlayer() in rule.walk() else rule
    theirs = Described(OfKind("card"), qualifiers=(ControlledBy(players),))
    with_any_card = players != You() and isinstance(rule.event, DEEDS)
    with_any_card &= not getattr(rule.event, "passive", False)

    def meant(node: Node) -> Node | None:
        if isinstance(node, ThePlayer):
            return players
        return theirs if with_any_card and isinstance(node, Subject) else None

    found: Rule = swapped(rule, meant)
    return found


@means
def players_but_named(players: SomePlayers, name: Name) -> Players:
    return replace(players, but=NamedPlayer(name))


@means
def ban(event: Event, by_player_card: bool = False) -> Rule:
    return Cannot(event, by_player_card)


@means
def ban_deed(deed: Event) -> tuple[Rule, ...] | None:
    if any(getattr(deed, field, None) for field in ("would", "outcome", "unharmed", "survives")):
        return None
    deed = replace(deed, source=IT)
    if not isinstance(deed, harm.Acts):
        return (Cannot(deed),)
    return tuple(Cannot(replace(deed, powers=(power,))) for power in deed.powers)


@means
def ban_cancelling() -> Rule:
    return CannotBeCancelled(IT)


@means
def barred_damage(by: harm.Means | None = None) -> Event:
    return harm.TakesDamage(IT, means=by)


@means
def barred_defeat() -> Event:
    return harm.IsDefeated(IT)


@means
def barred_status(statuses: tuple[Status, ...]) -> Event:
    return harm.GainsStatus(IT, statuses)


@means
def barred_undergoing(power: harm.Power, by: Cards | None = None) -> Event:
    return harm.Acts(by, (power,), IT, passive=by is None)


@means
def barred_healing() -> Event:
    return harm.IsHealed(IT)


@means
def barred_dealing(target: Cards) -> Event:
    return harm.DealsDamage(harm.Means(IT), target)


@means
def barred_power(power: harm.Power, basic: bool, enemy: Cards | None = None) -> Event:
    return harm.Acts(IT, (power,), enemy, basic)


@means
def barred_being_readied() -> Event:
    return piles.IsReadied(target=IT)


@means
def barred_readying(target: Cards) -> Event:
    return piles.IsReadied(ThePlayer(), target)


@means
def barred_leaving() -> Event:
    return piles.LeavesPlay(IT)


@means
def barred_being_discarded() -> Event:
    return piles.IsDiscarded(target=IT)


@means
def barred_discarding(target: Cards) -> Event:
    return piles.IsDiscarded(ThePlayer(), target)


@means
def barred_attaching(cards: Cards) -> Event:
    return piles.IsAttached(target=cards, host=IT)


@means
def barred_playing(target: Cards) -> Event | None:
    return None if isinstance(target, Itself) else Plays(player=ThePlayer(), target=target)


@means
def barred_change(form: Form) -> Event:
    return ChangesForm(IT, form)


@means
def barred_flipping(target: Cards) -> Event:
    return Flips(ThePlayer(), target)


@means
def barred_triggering(
    target: Cards, timing: Timing | None = None, form: Literal["", "hero", "alter_ego"] = ""
) -> Event:
    return bans.TriggersAbility(ThePlayer(), target, timing, form)


@means
def acts_only_on(power: harm.Power, allowed: Cards) -> Rule:
    return Cannot(harm.Acts(IT, (power,), Described(OfKind("card"), qualifiers=(Other(allowed),))))


@means
def damage_capped(most: Value, period: Literal["", "turn", "phase", "round"] = "") -> Rule:
    return TakesAtMost(IT, bans.DamageAllowed(IT, most, period))


@means
def stays_in_play(target: Cards) -> Rule:
    return Cannot(piles.LeavesPlay(target), by_ability=True)
