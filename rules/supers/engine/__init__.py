"""Supers at the table: `match` has the state, and `turn` and `combat` the tasks."""
