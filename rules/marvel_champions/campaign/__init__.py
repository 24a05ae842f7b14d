"""The Rise of Red Skull campaign: five scenarios, and a log of what carries over.

A `journal` of steps gives the `log`. `setup` before a game and `results` after it put `questions`,
and hand out `cards`, which `decks` adds to a seat's list.
"""
