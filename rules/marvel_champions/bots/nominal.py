"""What text is worth on an ordinary turn, from its tree alone. A point of damage is 1."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Final, TypeVar

from rules.marvel_champions import terms
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.tree.base import Effect, Itself, Node, Number, Rule, Value
from rules.marvel_champions.tree.constants.changes import Gets
from rules.marvel_champions.tree.constants.spans import Lasts, Later
from rules.marvel_champions.tree.enemies.defending import Defends
from rules.marvel_champions.tree.harm.effects import DealDamage
from rules.marvel_champions.tree.logic import flow
from rules.marvel_champions.tree.logic.counters import RemoveCounters
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.piles.in_play import PutIntoPlay
from rules.marvel_champions.tree.script import Ability

T = TypeVar("T")

CARD: Final = 1.4  # in hand, or one resource
UNKNOWN_NUMBER: Final = 2
USES_A_ROUND: Final = {"action": 1.0, "resource": 1.0, "special": 0.5}
# Of what a Response or an Interrupt waits for, these come about in most rounds.
FREQUENT: Final = frozenset({"Acts", "Activates", "Begins", "Ends", "TakesDamage", "Escalates"})

# By the node's name: what it is worth to the players, for each point of its number if it has one.
WORTHS: Final = {
    "DealDamage": 1, "AddToAttack": 1, "AddToThwart": 1, "AddToPower": 1, "AddToEvent": 1,
    "IncreaseDamage": 1, "GiveAttack": 0.7, "Resolve": 4.5, "DefeatCard": 4, "MoveTokens": 1.4,
    "TakeDamage": -0.7, "TakeIndirectDamage": -0.6, "DealIndirectDamage": -0.6,
    "Heal": 0.7, "Prevent": 0.8, "SetHitPoints": 4, "GiveStatus": 2.8, "GiveChosenStatus": 2.8,
    "RemoveThreat": 1, "PlaceThreat": -1, "LessenScheming": 1, "ReverseScheming": 5,
    "Draw": CARD, "DrawUpToHandSize": 3 * CARD, "DrawThese": CARD, "AddTo": 1.3 * CARD,
    "ReturnTo": CARD, "Generate": CARD, "Discount": CARD, "ChangeNextCost": 0.9 * CARD,
    "Spend": -CARD, "DiscardResources": -CARD, "PayCostOf": -1.7 * CARD, "Discard": -CARD,
    "Ready": 2.2, "Exhaust": -1.5, "PutIntoPlay": 5.5, "Play": 1.1, "TakeControl": 5,
    "PlaceCounters": 0.8, "RemoveCounters": -0.4, "ChangeForm": 0.5, "MakeDefender": 1.5,
    "CancelRevealed": 4, "CancelBoost": 1.5, "CancelActivation": 4, "Instead": 3,
    "DealEncounter": -4.5, "Reveal": -5, "RevealNext": -4, "GainSurge": -4, "Activate": -4,
    "GiveBoost": -1.3, "Accelerate": -3, "LoseGame": -100, "WinGame": 100, "ByHand": 0,
    "Swap": 1, "ShuffleInto": 0.1,
    "Shuffle": 0, "Choose": 0, "Nothing": 0, "LookAt": 0.2, "Search": 0.5, "DiscardUntil": 0,
}  # fmt: skip
DEEDS: Final = tuple(
    frozenset(names.split())
    for names in (
        "DealDamage AddToAttack IncreaseDamage DefeatCard",
        "RemoveThreat AddToThwart LessenScheming ReverseScheming",
        "Draw DrawUpToHandSize AddTo ReturnTo",
        "Generate Discount ChangeNextCost",
        "Heal Prevent SetHitPoints",
        "GiveStatus GiveChosenStatus CancelRevealed CancelActivation",
        "Ready",
        "PutIntoPlay Play",
        "Gets",
        "TakeDamage TakeIndirectDamage DealIndirectDamage",
        "PlaceThreat Accelerate",
        "Spend Discard DiscardResources Exhaust",
        "DealEncounter Reveal RevealNext GainSurge Activate",
        "Cannot WinGame LoseGame",
    )
)
OTHERWISE: Final = 0.4
STATS_A_ROUND: Final = {
    "attack": 1.0,
    "thwart": 0.8,
    "defense": 0.5,
    "hand_size": CARD,
    "recover": 0.2,
    "health": 0.2,
}


def by_face(work_out: Callable[[Definition], T]) -> Callable[[Definition], T]:
    """Keeps the result with the face."""
    return wraps(work_out)(lambda face: face.recalled[work_out])


def number_in(node: Node) -> float:
    amount = getattr(node, "amount", None)
    if isinstance(amount, Number):
        return min(amount.n, 10)
    if isinstance(amount, Value):
        return UNKNOWN_NUMBER + 1
    icons = getattr(node, "icons", ())
    return max(len(icons), 1) if isinstance(icons, tuple) else 1


@lru_cache(maxsize=2048)
def worth(effect: Effect) -> float:
    inner = [part for part in effect.parts() if isinstance(part, Effect)]
    name, target = type(effect).__name__, getattr(effect, "target", None)
    if isinstance(effect, flow.ChooseOption):
        return max(map(worth, inner))
    if isinstance(effect, flow.If | flow.Provided | flow.Unless):
        return sum(map(worth, inner)) * (0.5 if inner[1:] else 0.6)
    if isinstance(effect, flow.Repeat | flow.ForEachCard):
        return UNKNOWN_NUMBER * worth(effect.effect)
    if isinstance(effect, Lasts):
        return _rule_worth(effect.rule)
    if inner:
        return WORTHS.get(name, 0) + sum(map(worth, inner))
    if isinstance(target, Itself) and name in (
        "Exhaust",
        "Discard",
        "RemoveFromGame",
        "RemoveCounters",
    ):
        return 0  # how often it can be used is counted instead
    if name == "Discard" and isinstance(target, Described) and _is_hostile(target):
        return 4
    if isinstance(effect, PutIntoPlay) and effect.engaged:
        return -WORTHS[name]
    if name in ("Generate", "ChangeNextCost") and _is_narrow(effect):
        return 0.6 * WORTHS[name] * number_in(effect)
    several = isinstance(target, Described) and target.quantity == "each"
    return WORTHS.get(name, OTHERWISE) * number_in(effect) * (1.6 if several else 1)


@lru_cache(maxsize=2048)
def profile(part: Node) -> tuple[float, ...]:
    """How much of each of `DEEDS` a tree speaks of, on the network's scale."""
    said = [(type(node).__name__, number_in(node)) for node in part.walk()]
    return tuple(min(sum(n for name, n in said if name in names), 8) / 3 for names in DEEDS)


def _is_narrow(effect: Effect) -> bool:
    """It pays only for some cards."""
    return any(isinstance(node, Described) and node.adjectives for node in effect.walk())


def _is_hostile(cards: Described) -> bool:
    return cards.noun.kinds() <= {
        terms.MINION,
        terms.ATTACHMENT,
        terms.SIDE_SCHEME,
        terms.TREACHERY,
    }


def use_worth(ability: Ability) -> float:
    return worth(ability.effect) + (min(worth(ability.cost), 0) if ability.cost else 0)


@by_face
def event_worth(face: Definition) -> float:
    """An event that waits for its moment often waits in vain."""
    worths = (use_worth(each) * (0.5 if each.trigger else 1) for each in face.script.abilities)
    return max(worths, default=0)


@by_face
def on_defense(face: Definition) -> float:
    """What its abilities give when somebody defends."""
    waiting = (each for each in face.script.abilities if each.trigger)
    return sum(
        use_worth(each) for each in waiting if any(isinstance(e, Defends) for e in each.walk())
    )


@by_face
def damage_of(face: Definition) -> float:
    """What an event's Action, or an ally's attack, is sure to deal."""
    if face.kind != terms.EVENT:
        return face.number("attack") if face.kind == terms.ALLY else 0
    nodes = (n for each in face.script.abilities if not each.trigger for n in each.effect.walk())
    return next((number_in(node) for node in nodes if isinstance(node, DealDamage)), 0)


@by_face
def extra_life(face: Definition) -> float:
    """The hit points that an upgrade adds to its player's identity."""
    if face.kind != terms.UPGRADE or any(kind.__name__ == "AttachesTo" for kind in face.node_kinds):
        return 0
    changes = (node for rule in face.script.rules for node in rule.walk() if isinstance(node, Gets))
    return sum(number_in(each) for each in changes if each.key == "health" and not each.less)


@by_face
def is_fleeting(face: Definition) -> bool:
    """It discards itself when the round ends."""
    delayed = (n for each in face.script.abilities for n in each.walk() if isinstance(n, Later))
    return any(_gives_itself(node) for node in delayed)


def _gives_itself(part: Node) -> bool:
    return any(
        type(node).__name__ in ("Discard", "RemoveFromGame")
        and getattr(node, "target", None) == Itself()
        for node in part.walk()
    )


def _uses_a_round(ability: Ability) -> float:
    uses = USES_A_ROUND.get(ability.timing, 0)
    if ability.trigger:
        is_frequent = any(type(event).__name__ in FREQUENT for event in ability.trigger.events)
        uses = 0.6 if is_frequent else 0.3
    costs = ability.cost.walk() if ability.cost else ()
    uses /= max([1, *(number_in(node) for node in costs if isinstance(node, RemoveCounters))])
    return uses * (0.35 if ability.form == "alter_ego" else 1)


@by_face
def frequency(face: Definition) -> float:
    """How often in a round the card is used."""
    return max([0.1, *map(_uses_a_round, face.script.abilities)])


def is_once(ability: Ability) -> bool:
    """It goes with its card, or waits for that card's coming or going."""
    events = ability.trigger.events if ability.trigger else ()
    names = ("EntersPlay", "Plays", "IsDefeated", "LeavesPlay")
    is_own = any(
        type(e).__name__ in names and any(isinstance(p, Itself) for p in e.parts()) for e in events
    )
    return _gives_itself(ability) or is_own or ability.timing == "defeated"


@by_face
def yields(face: Definition) -> tuple[float, float]:
    """What a card in play gives once, and what it gives each round."""
    once = each = 0.0
    for ability in face.script.abilities:
        gain = use_worth(ability) if ability.forced else max(use_worth(ability), 0.3)
        if is_once(ability):
            once += gain
        else:
            each += gain * _uses_a_round(ability)
    return once, each + sum(map(_rule_worth, face.script.rules))


def _rule_worth(rule: Rule) -> float:
    said = {type(node).__name__ for node in rule.walk()}
    if changes := [node for node in rule.walk() if isinstance(node, Gets)]:
        return sum(_change_worth(change) for change in changes)
    is_upkeep = said & {"Keyword", "AttachesTo", "MostPerHost", "PlayOnlyIf", "PlayUnderAnyone"}
    return 0 if is_upkeep or any(name.startswith("Max") for name in said) else 0.15


def _change_worth(change: Gets) -> float:
    size = STATS_A_ROUND.get(change.key, 0.2) * number_in(change)
    is_loss = change.less and change.key not in ("attack", "scheme")  # those are taken from enemies
    return -size if is_loss else size
