"""Finding decks: the `library` that a user may read, its `filters`, and public `sharing`."""
