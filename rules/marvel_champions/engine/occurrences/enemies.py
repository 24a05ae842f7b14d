"""What enemies and the encounter deck do."""

from rules.marvel_champions.engine.occurrences.harm import Attack
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY


class EnemyAttack(Attack, kw_only=True):
    """`source` attacks the player in `seat`. `target` is the character who will be hit."""

    defender: int = NOBODY
    boosts: tuple[int, ...] = ()


class Scheming(Occurrence, kw_only=True):
    boosts: tuple[int, ...] = ()


class Revealing(Occurrence, kw_only=True):
    def gathers(self, part: Occurrence) -> bool:
        return True


class Engaging(Occurrence, kw_only=True):
    """The minion `target` engages the player in `seat`."""


class Dealing(Occurrence, kw_only=True):
    """An encounter card is dealt to `seat`: `target`, or else the top one."""
