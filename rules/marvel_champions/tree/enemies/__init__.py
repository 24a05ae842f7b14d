"""What enemies and the encounter deck do.

`activations` has attacks and schemes, `defending` who stands against them, `boosts` the boost
cards and their icons, and `encounters` the dealing, revealing and engaging of encounter cards.
`personal` has what a hero brings to the encounter deck: an obligation and a nemesis set.
"""
