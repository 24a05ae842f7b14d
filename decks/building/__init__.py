"""Changing a stored deck.

- What is asked: an edit (`edits`), and the `intents` in it, such as "move these".
- `editing` applies it, and `history` remembers.
- `reversals` has the edits that take back another, or only what it wrote over.
"""
