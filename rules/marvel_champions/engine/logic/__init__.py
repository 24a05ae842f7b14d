"""Sentences, and the numbers and conditions in them.

`flow` runs effects that are made of others, and `options` those that ask the player which.
`values`, `differences` and `conditions` work things out, `counters` places and removes them, and
`by_hand` stops the game for text that was not read.
"""
