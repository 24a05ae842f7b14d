"""Compiles a card's syntax trees, once, into closures and flat steps.

`selectors`, `filters`, `quantities` and `conditions` read the state, and call one another as the
trees nest. `events` and `grants` build on them. `actions` lays a one-shot effect out as `steps`,
with `choices` to choose its cards and `verbs` to move them. `abilities` puts it all together.
"""
