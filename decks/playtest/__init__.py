"""Saved tables: one framework on which every game is played."""
