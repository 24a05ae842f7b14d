"""What holds without being used: keywords, constant text, and lasting and delayed effects.

`in_force` gathers the rules that hold now, and `queries` answers from them what a card's numbers,
keywords and traits are, and what cannot happen. `bans` has what only "cannot" speaks of, and
`meanwhile` what is under way. `blanking` takes a card's text away, and `upkeep` sees to what
follows when a card is changed. `guises` recalls what a card was as it left play.

`commencing` puts rules in force for a span, `powers` asks which power they are to raise, and
`lasting` keeps them on their cards, as it does the changes that a player makes `by_hand`.
`delaying` keeps effects for later. `scope` says in which forms all this can be played.
"""
