"""What a deck amounts to: the validator's `reports`, and `charts`.

Besides its game's rules, a deck answers to outside `contexts` and to the `restrictions` it chose.
"""
