"""Decks: building, keeping, sharing, and reading and writing lists."""
