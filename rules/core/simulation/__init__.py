"""Many games of one deck, and what they say about it.

A `plan` is cut into shards. A game's `lab` plays each game from a seed of its own and adds whole
numbers to a `tally`, so the sum is the same however the work was divided. A `report` reads it.
"""
