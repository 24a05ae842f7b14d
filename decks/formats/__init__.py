"""Deck lists in and out. A module here that has `FORMATS` is found by the registry.

- `registry` works out which format a text is in; `base` is what a format provides.
- Our own formats: `deck_file`, `typed` and `table`. `collection_file` is a collection's table.
- What they share: `lines` and `rows` say which card is meant, `headings` and `options` read the
  other lines, and `placing` adds a card or asks about it. `uploads` limits what users send.
- Other tools' formats: `hero_rush/` and `marvel_champions/`.
"""
