"""Damage, threat and statuses, and the attacks and thwarts that bring them.

What happens: `damage` (with `toll` for what lasting text does to it), `healing`, `threat`,
`statuses` and `defeat`. `characters` says who can be harmed, and `volleys` hit several at once.

Instructions: `dealing`, `indirect`, `transfers` and `dividing`, with `amounts` and the `sharing`
prompt. `changes` alters what is under way, and `looking_back` what an earlier sentence does.

Attacks and thwarts: `powers` are the basic ones and `labels` those of abilities. They pass the
`obstacles`, and go on to `aiming`, `spreading`, `hits` and an ally's `consequences`. `striking`
has an enemy's blow, and retaliate. A `goldfish` only keeps the score.

What text asks: `events` and `results`.
"""
