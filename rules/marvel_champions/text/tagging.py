"""The values of `does:` and `when:` that a card's trees earn. A cost earns none."""

from collections.abc import Iterable, Iterator
from typing import Final

from rules.marvel_champions.tags import WHEN
from rules.marvel_champions.tree.base import Event, Node
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.enemies.activations import Activates
from rules.marvel_champions.tree.harm.effects import GiveStatus
from rules.marvel_champions.tree.harm.events import Acts
from rules.marvel_champions.tree.logic.flow import Paying
from rules.marvel_champions.tree.script import Ability, Script

# The names of the nodes that earn each value.
DOES: Final = {
    "damage": "DealDamage DealIndirectDamage TakeDamage TakeIndirectDamage AddToAttack",
    "heal": "Heal",
    "prevent": "Prevent TakesLess TakesAtMost",
    "defeat": "DefeatCard",
    "thwart": "RemoveThreat AddToThwart",
    "threat": "PlaceThreat",
    "draw": "Draw DrawUpToHandSize DrawThese",
    "discard": "Discard DiscardUntil DiscardUpTo DiscardResources",
    "search": "Search Find",
    "look": "LookAt",
    "return": "AddTo ReturnTo",
    "shuffle": "ShuffleInto",
    "put": "PutIntoPlay",
    "play": "Play MayPlay",
    "attach": "Attach AttachesTo",
    "tuck": "Tuck",
    "ready": "Ready",
    "exhaust": "Exhaust",
    "counters": "PlaceCounters",
    "resource": "Generate Multiplies",
    "discount": "Discount ChangeNextCost CostChange",
    "form": "ChangeForm",
    "flip": "Flip",
    "modify": "Gets AddToPower",
    "restrict": "Cannot",
    "cancel": "CancelRevealed CancelBoost CancelActivation",
    "activate": "Activate",
    "encounter": "DealEncounter DealAsEncounter Reveal RevealNext",
    "surge": "GainSurge",
}
MOMENTS: Final = {
    "enters": "EntersPlay IsPutIntoPlay",
    "leaves": "LeavesPlay",
    "played": "Plays",
    "discarded": "IsDiscarded",
    "defeated": "IsDefeated Defeats",
    "defends": "Defends",
    "engages": "Engages",
    "damaged": "TakesDamage DealsDamage",
    "threat": "GainsThreat LosesThreat",
    "form": "ChangesForm",
    "begins": "Begins",
    "ends": "Ends",
}
STATUSES: Final = {"stunned": "stun", "confused": "confuse", "tough": "tough"}
POWERS: Final = {
    "attack": "attacks",
    "thwart": "thwarts",
    "defense": "defends",
    "scheme": "schemes",
}

_DOES_BY_NODE: Final = {name: tag for tag, names in DOES.items() for name in names.split()}
_WHEN_BY_NODE: Final = {name: tag for tag, names in MOMENTS.items() for name in names.split()}
_WHEN_KEYS: Final = frozenset(term.key for term in WHEN)


def tags_of(scripts: list[Script]) -> dict[str, tuple[str, ...]]:
    abilities = [n for script in scripts for n in script.walk() if isinstance(n, Ability)]
    found: dict[str, Iterable[str]] = {
        "keyword": (n.word for script in scripts for n in script.rules if isinstance(n, Keyword)),
        "does": (tag for script in scripts for tag in _does(script)),
        "when": (tag for ability in abilities for tag in _when(ability) if tag in _WHEN_KEYS),
    }
    tags = {field: tuple(dict.fromkeys(values)) for field, values in found.items()}
    if any(tag for script in scripts for rule in script.rules for tag in _does(rule)):
        tags["when"] += ("continuous",)
    return {field: values for field, values in tags.items() if values}


def _does(node: Node) -> Iterator[str]:
    if tag := _DOES_BY_NODE.get(type(node).__name__):
        yield tag
    if isinstance(node, GiveStatus):
        yield from (STATUSES[status] for status in node.statuses)
    for part in (node.effect,) if isinstance(node, Ability | Paying) else node.parts():
        yield from _does(part)


def _when(ability: Ability) -> Iterator[str]:
    yield ability.timing
    if ability.forced:
        yield "forced"
    for event in ability.trigger.events if ability.trigger else ():
        yield from _moments(event)


def _moments(event: Event) -> list[str]:
    if isinstance(event, Acts):
        return [POWERS.get(power, "") for power in event.powers]
    if isinstance(event, Activates):
        return [POWERS[event.kind]] if event.kind in POWERS else ["attacks", "schemes"]
    return [_WHEN_BY_NODE.get(type(event).__name__, "")]
