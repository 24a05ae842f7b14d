"""The REST API for decks, lists and collections."""
