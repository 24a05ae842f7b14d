"""The typed tree that card text compiles to, and what each node means.

A tree is unambiguous: "that character" is a `Ref` to a name that an earlier `Select` binds, and
every X carries its definition. Only a `Pick` asks a player to choose cards, and picks occur only
in the cards that an action works on, never inside a filter, a quantity, a condition or an event.
"""

from rules.hero_rush.text.tree.abilities import *  # noqa: F403
from rules.hero_rush.text.tree.actions import *  # noqa: F403
from rules.hero_rush.text.tree.events import *  # noqa: F403
from rules.hero_rush.text.tree.expressions import *  # noqa: F403
from rules.hero_rush.text.tree.grants import *  # noqa: F403
from rules.hero_rush.text.tree.nodes import *  # noqa: F403
