"""A club's own ways to play: its formats, and sealed pools. (File formats are `decks.formats`.)

- A format is stored in `models`, by `defining`. `searches` finds its cards, and `bans` reads its
  bans and limits.
- What a deck is held to: `club_formats` and `sealed`, each a `decks.judging.restrictions` option.
  `receivers` enters both, which see a deck in `parts`. `assumptions` says what a pool assumes.
- Showing: `views` with `forms`, and `api`. They share `shapes`.
"""
