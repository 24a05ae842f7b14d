"""The logic topic."""
