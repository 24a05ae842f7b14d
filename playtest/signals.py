from django.dispatch import Signal

# Sent with `table` and `match` once a move that ends the game is stored. An ending can be undone.
ended = Signal()
