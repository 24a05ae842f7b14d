from django.dispatch import Signal

# Sent with `table` and `match` once a move that ends the game is stored. An ending can be undone.
ended = Signal()

# Sent with `table` and `now`, a Moment, when a step is reached at which that moment's game has
# ended or has stopped being over: by a move, by undo or by redo.
outcome_changed = Signal()
