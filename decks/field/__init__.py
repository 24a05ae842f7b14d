"""The field: the decks that placed at events.

- `placings` is how one deck did, and `recording` keeps a deck's own true.
- `entries` lists the field, and `survey` counts what it plays.
"""
