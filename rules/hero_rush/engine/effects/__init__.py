"""Compiles a card's syntax trees, once, into closures and flat steps.

`selectors`, `filters`, `quantities` and `conditions` read the state, and call one another as the
trees nest, with `places` and `attributes` beneath them. `events` and `grants` build on them.
`actions` lays a one-shot effect out as `steps`, with `choices` and `budgets` to choose its cards,
`verbs` to move them, `operations` for the rest and `questions` to ask. `compiling` joins it all.
"""
