"""Text that holds for a time, or for good.

`keywords` are printed on their own. `changes` say what a card has, and `bans` what cannot happen.
`compounds` join those up and make them depend on something, and `spans` make them last.
"""
