"""Where cards go.

decks     drawing, searching, looking, shuffling
moves     sending cards out of play or between piles
in_play   entering play, attaching, control, exhausting and readying
table     two-sided cards, a scenario's own decks, the active counter, modes
events    what text can wait for among these
"""
