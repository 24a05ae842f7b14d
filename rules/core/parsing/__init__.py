"""What every reader of card text needs, whatever its language.

`earley` finds every parse of a sentence, as trees of `syntax`, and `chart` every meaning of a
paragraph, so that a reader can insist on exactly one. `descent` finds the first, more quickly.
`errors` says where reading stopped, and why.

Only the parsers import lark. Readings are stored with their cards, so most processes never do.
"""
