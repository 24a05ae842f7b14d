"""Finding decks.

- `library` is all that a user may read, and `shipped` has the files of the ready decks.
- `filters` narrows stored decks, `choosing` lays out menus and ready decks, and `sharing` indexes
  public ones.
"""
