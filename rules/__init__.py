"""The rules of every game, in plain Python. Nothing here imports Django."""
