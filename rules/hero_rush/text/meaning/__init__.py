"""From a parse to a tree: one function for each rule of the grammar.

Importing a module registers its rules, through which the others reach them (`Scope.read`).
"""

from rules.hero_rush.text.meaning import (  # noqa: F401
    actions,
    bans,
    causes,
    comparisons,
    conditions,
    events,
    existence,
    filters,
    grants,
    multipliers,
    phrases,
    quantities,
)
