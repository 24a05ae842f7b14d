"""Changing a stored deck: `edits` says what, `editing` applies it, and `history` remembers."""
