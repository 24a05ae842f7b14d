"""The search for a better deck within a few swaps and a budget of games.

A swap moves the win rate by a point or two, and showing that takes thousands of games. So every
game tries many swaps at once, and each card's worth is told from the games that drew it.

- `limits` checks what was asked, and `schedule` shares out the budget.
- `searching` does the work: it learns `beliefs` about each card, and `swapping` builds on them.
- `outcome` reports the proposal, by its result on shuffles that the search never saw.
"""
