"""Damage, threat and statuses, and the attacks and thwarts that bring them.

`effects` are the instructions, and `changes` those that alter what is under way. `events` are what
text waits for, `results` what it asks afterwards, and `rules` what holds all the while.
"""
