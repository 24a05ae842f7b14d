"""The rules of Hero Rush.

`state` holds a game as flat lists indexed by card id, and `board` moves cards about in it.
`flow` runs the steps of `turn`, `summoning`, `battle` and `responses` until a player must decide.
After every change `checks` brings `values` up to date and lets `triggers` notice what happened.
`effects` compiles syntax trees into the steps that `resolution` carries out.
"""
