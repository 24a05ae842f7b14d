"""One network and one trainer, for every game. Only `features` and `words` load without NumPy.

What a game gives
    `features` has the `Encoder` that it implements, and `words` makes a card's out of its trees.
Play
    `layers` is the network's shape. `network` runs the shipped weights, in whole numbers.
Training
    `training` is the loop. In each `arena`, `dealing` varies the decks and `selfplay` turns games
    into `lessons`. `gradients` and `optimizer` learn from those.
"""
