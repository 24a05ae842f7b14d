"""The rules of play. A match is a `State` and an agenda of small tasks, run until one must ask."""
