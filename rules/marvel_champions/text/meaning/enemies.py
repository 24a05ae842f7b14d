"""The meanings of the enemies' grammar that are more than one node, or that may be nonsense."""

from typing import Any, Literal

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import is_definite, kinds_of
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Number,
    Players,
    Value,
    You,
)
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.constants.spans import During, Lasts
from rules.marvel_champions.tree.enemies import encounters
from rules.marvel_champions.tree.enemies.activations import (
    Activate,
    Activates,
    ActivationKind,
    AttackAnotherEnemy,
    Escalates,
    IsActivating,
    NoneActivated,
    TakesStep,
)
from rules.marvel_champions.tree.enemies.boosts import (
    BoostIcons,
    BoostTurnsUp,
    GiveBoost,
    GiveStatusAndBoost,
    IconsNumber,
)
from rules.marvel_champions.tree.enemies.defending import (
    Defends,
    MakesDefender,
    MustDefend,
    WasDefended,
)
from rules.marvel_champions.tree.enemies.personal import RestOfNemesisSet
from rules.marvel_champions.tree.harm.effects import GiveStatus
from rules.marvel_champions.tree.harm.events import IsDefeated
from rules.marvel_champions.tree.logic.counters import Counter, CountersChange
from rules.marvel_champions.tree.logic.flow import If
from rules.marvel_champions.tree.logic.values import Varying
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import (
    EngagedWith,
    Filter,
    Holding,
    InPlace,
    OfKind,
    Other,
    Quality,
    Titled,
)
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.places import CommonPile
from rules.marvel_champions.tree.nouns.players import EngagedPlayer, NamedPlayer
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.events import LeavesPlay
from rules.marvel_champions.tree.script import Trigger

FROM_DECK = InPlace("from", CommonPile("encounter"))


def _may_be_enemy(phrase: Cards) -> bool:
    return isinstance(phrase, Itself) or bool(kinds_of(phrase, "") & COVERS["enemy"])


@means
def make_activate(
    enemy: Cards,
    kind: ActivationKind,
    against: Cards | None = None,
    engaged: Literal["", "player", "hero"] = "",
    bonus: Value | None = None,
    again: bool = False,
) -> Effect | None:
    if against and kinds_of(against, "") <= COVERS["enemy"]:
        is_plain = kind == "attack" and not bonus and isinstance(enemy, Pronoun) and enemy.noun
        return AttackAnotherEnemy(enemy, against) if is_plain and _may_be_enemy(enemy) else None
    if not _may_be_enemy(enemy) or (against and not _may_be_attacked(against)):
        return None
    if against and (own := _its_own_player(enemy, against)):
        against, engaged = None, own
    return Activate(enemy, kind, against, engaged, bonus, again)


def _may_be_attacked(phrase: Cards) -> bool:
    friends = COVERS["identity"] | COVERS["ally"]
    return not isinstance(phrase, Itself) and bool(kinds_of(phrase, "") & friends)


def _its_own_player(enemy: Cards, against: Cards) -> Literal["", "player", "hero"]:
    """In "each minion engaged with a hero attacks that hero", the hero differs between minions."""
    player = against.players if isinstance(against, Identity) else None
    if isinstance(player, EngagedPlayer) and isinstance(player.minion, Pronoun):
        return "player"
    if not any(isinstance(node, EngagedWith) for node in enemy.walk()):
        return ""
    if isinstance(player, PlayerPronoun):
        return "player"
    return "hero" if against == Pronoun("that", OfKind("hero")) else ""


@means
def activating(against: Cards | None = None, step: int = 0, would: bool = False) -> Event:
    return Activates(against=against, step=step, would=would)


@means
def scheming(against: Cards | None = None, would: bool = False) -> Event:
    return Activates(kind="scheme", against=against, would=would)


@means
def initiating(kind: ActivationKind, against: Cards | None = None) -> Event:
    return Activates(kind=kind, against=against, initiates=True)


@means
def attacking_undefended(against: Cards | None = None) -> Event:
    return Activates(kind="attack", against=against, undefended=True)


@means
def engaging(other: Cards, would: bool = False) -> Event:
    return encounters.Engages(None, other, would=would)


@means
def defending(enemy: Cards | None = None, unharmed: bool = False, survives: bool = False) -> Event:
    return Defends(None, enemy, unharmed, survives)


@means
def attack_is_undefended(enemy: Cards | None = None) -> IsActivating:
    return IsActivating(enemy, "attack", undefended=True)


@means
def a_single() -> Value:
    return Number(1)


@means
def give_status_and_boost(
    target: Cards,
    status: Literal["stunned", "confused", "tough"],
    amount: Value,
    other: Cards | None = None,
    now: bool = False,
) -> Effect | None:
    if not is_definite(target):
        return None
    boost = GiveBoost(other or target, amount, now)
    return GiveStatusAndBoost(GiveStatus((status,), target), boost)


@means
def during_activation(kind: ActivationKind, against: Cards | None = None) -> Event:
    return Activates(kind=kind, against=against)


@means
def while_attacking(enemy: Cards) -> Event:
    return Activates(enemy, "attack")


@means
def boost_turns_up(card: Cards, during: Activates = Activates(), would: bool = False) -> Event:  # noqa: B008
    return BoostTurnsUp(card, during.source, during.kind, during.against, would=would)


@means
def attackers_boost_turns_up(card: Cards, against: Cards, would: bool) -> Event:
    return BoostTurnsUp(card, None, "attack", against, would=would)


@means
def both_icons() -> tuple[str, str]:
    return "boosts", "stars"


@means
def reveal_cards(target: Cards) -> Effect | None:
    """ "An encounter card", with no more said, is the next one."""
    if isinstance(target, Described) and target.quantity == "a" and not target.count:
        words = set(target.filters) - {OfKind("card"), Other()}
        if words and words <= {FROM_DECK, Quality("encounter")}:
            return encounters.RevealNext()
    return encounters.Reveal(target)


@means
def is_revealed(
    card: Cards, player: Players | None = None, from_deck: bool = False, would: bool = False
) -> Event:
    if isinstance(card, Described) and FROM_DECK in card.qualifiers:
        others = tuple(each for each in card.qualifiers if each != FROM_DECK)
        card, from_deck = replace(card, qualifiers=others), True
    return encounters.Reveals(player, card, from_deck, would=would)


def _is_this_one(card: Cards) -> bool:
    """Of other cards, "gains surge" is a lasting rule."""
    return isinstance(card, Itself | Pronoun)


@means
def gains_surge(card: Cards) -> Effect | None:
    return encounters.GainSurge(card) if _is_this_one(card) else None


@means
def gains_incite(card: Cards, amount: Value) -> Effect | None:
    return encounters.GainIncite(card, amount) if _is_this_one(card) else None


@means
def make_engage(minion: Cards, player: Cards) -> Effect | None:
    is_player = bool(kinds_of(player, "") & COVERS["identity"])
    return (
        encounters.Engage(minion, player)
        if is_player and not isinstance(minion, Identity)
        else None
    )


@means
def boost_row(icons: tuple[str, ...]) -> Value:
    return Number(len(icons))


@means
def icons_moved(how: Filter, boosts: bool = False, stars: bool = False) -> Value:
    return BoostIcons(Described(OfKind("card"), qualifiers=(how,)), boosts, stars)


@means
def has_icon(card: Cards, boosts: bool = False, stars: bool = False) -> Condition:
    return IconsNumber(BoostIcons(card, boosts, stars), Number(1), or_more=True)


@means
def no_icons_moved(how: Filter, boosts: bool = False, stars: bool = False) -> Condition:
    return IconsNumber(icons_moved(how, boosts, stars), Number(0))


@means
def so_many_icons_moved(
    n: Value, how: Filter, boosts: bool, or_more: bool = False, or_less: bool = False
) -> Condition:
    return IconsNumber(icons_moved(how, boosts), n, or_more, or_less)


@means
def no_attack() -> Condition:
    return NoneActivated(kind="attack")


@means
def if_an_attack(change: Effect) -> Effect:
    return If(IsActivating(kind="attack"), change)


@means
def not_dealt(least: int = 1) -> str | None:
    return "dealt" if least == 1 else None


@means
def an_enemy() -> Cards:
    return Described(OfKind("enemy"), quantity="a")


@means
def this_surges() -> Effect:
    return encounters.GainSurge(Itself())


@means
def threat_step(number: int) -> Event | None:
    return Escalates() if number == 1 else None


@means
def rest_of_that_set() -> Cards:
    return RestOfNemesisSet(You())


@means
def bar_defenders(barred: Cards) -> Effect:
    return Lasts(Cannot(Defends(_other_than_you(barred))), During("attack"))


def _other_than_you(node: Any) -> Any:
    """Of defenders, the "other" ones are those other than the hero who is attacked."""
    return Other(Identity(You())) if node == Other() else node.mapped(_other_than_you)


@means
def defended_by(defender: Cards, unharmed: bool = False, survives: bool = False) -> Condition:
    return WasDefended(Defends(_other_than_you(defender), None, unharmed, survives))


@means
def oblige_to_defend(enemy: Cards, defender: Cards) -> Effect:
    return Lasts(MustDefend(You(), enemy, defender), During("attack"))


@means
def does_or_goes(
    source: Cards, deed: Event, how: Literal["defeated", "leaves"]
) -> tuple[Event, ...]:
    going = IsDefeated(source) if how == "defeated" else LeavesPlay(source)
    return replace(deed, source=source), going


@means
def step_starts(number: int) -> Trigger:
    return Trigger("when", (TakesStep(number),))


@means
def player_of(hero: Filter) -> Players | None:
    return NamedPlayer(hero.name) if isinstance(hero, Titled) and hero.name else None


@means
def holding_attachment(trait: Filter) -> Filter:
    return Holding(Described(OfKind("attachment"), (trait,), quantity="a"))


@means
def made_defender(card: Cards, defender: Cards) -> Event:
    return MakesDefender(defender, card)


@means
def bonus_if(bonus: Value, condition: Condition) -> Value:
    return Varying(Number(0), bonus, condition)


@means
def counter_would_be_placed(counter: Counter, target: Cards, would: bool) -> Event:
    return CountersChange(counter, "placed", target, would=would)


@means
def linked_to_namesake(kind: OfKind) -> Keyword:
    return Keyword("linked", details=(kind.noun,))  # it comes with its own set
