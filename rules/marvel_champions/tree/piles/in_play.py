"""Entering play, attaching, control, exhausting and readying."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Rule


class Exhaust(Effect, frozen=True):
    SAYS = Text("exhaust {target}", "横置{target}")
    target: Cards


class Ready(Effect, frozen=True):
    SAYS = Text("ready {target}", "重整{target}")
    target: Cards


class AttachesTo(Rule, frozen=True):
    """Where a card goes as it enters play."""

    SAYS = Text(
        "attach to {host}[ and {then}][. If you cannot, {otherwise}]",
        "附加于{host}[，并{then}][。若不能，{otherwise}]",
    )
    host: Cards
    then: Effect | None = None
    otherwise: Effect | None = None


class MostPerHost(Rule, frozen=True):
    """It counts copies of this card, unless it says what else."""

    SAYS = Text("max {n} [{like} ]per {host}", "每个{host}最多{n}张[{like}]")
    n: int
    host: str
    like: Cards | None = None
