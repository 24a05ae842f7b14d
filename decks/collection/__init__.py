"""The cards that a user owns.

- `counts` keeps them, by printing.
- `products` knows what a box holds.
- `progress` sets them against a set, and `stock` against decks.
"""
