"""Many games of one deck, and what they say about it.

Playing
    `checking` refuses a `plan` that cannot be played, and `stages` cuts it into shards for `local`
    or for a queue. A game's `lab` plays each game from a seed of its own, with two versions of a
    deck in matching `lineups`. `counting` adds whole numbers to a `tally`, so the sum is the same
    however the work was divided.
Reading
    A `report` of the tally, with its `verdicts` and its `advice` on single cards.
Improving
    `tuning` searches for a better deck.
"""
