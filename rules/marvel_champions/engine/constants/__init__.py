"""What holds without being used: keywords, constant text, and lasting and delayed effects.

`in_force` gathers the rules that hold now, and `queries` answers from them what a card's numbers,
keywords and traits are, and what cannot happen. `blanking` and `recasting` change a card's text
and its kind. `lasting` puts rules in force for a span, as `by_hand` does for a player's own
changes, and `delaying` keeps effects for later. `scope` says which of all this can be played.
"""
