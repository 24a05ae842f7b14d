"""Text that holds for a time, or for good.

`keywords` are printed on their own. `changes` say what a card has, or cannot do, with the help
of `bans`. `compounds` join those up and make them depend on something, and
`spans` make them last.
"""

from rules.marvel_champions.tree.constants.compounds import Subject

__all__ = ["Subject"]
