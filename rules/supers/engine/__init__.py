"""Supers at the table: `match` has the state, and `champions`, `turn` and `combat` the tasks."""
