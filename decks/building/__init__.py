"""Changing a stored deck.

- What is asked: an edit (`edits`), and the `intents` in it, such as "move these".
- `applying` works out the deck that follows, `editing` stores that once, and `history` remembers.
- `reversals` has the edits that take back another, or only what it wrote over.
"""
