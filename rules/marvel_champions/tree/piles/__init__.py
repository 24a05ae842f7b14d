"""Where cards go.

decks     drawing, searching, looking, shuffling
moves     sending cards out of play or between piles
in_play   entering play, attaching, control, exhausting and readying
events    what text can wait for among these
"""
