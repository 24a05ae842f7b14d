"""What text asks about harm that is done, or about to be."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Value
from rules.marvel_champions.tree.harm.effects import Token


class ThatMuch(Value, frozen=True):
    """What this ability has prevented or removed so far, or else what set it off."""

    SAYS = Text("that much (an equal amount)", "等量的")
    what: Token
