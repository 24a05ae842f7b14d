"""Realms at the table: `match` has the state, and `turn`, `actions` and `combat` the tasks."""
