"""Deck lists in and out.

- `base` is what a format provides, `registry` lists them, and `reading` finds the one for a text.
- Our own formats: `deck_file`, `typed` and `table`. `collection_file` is a collection's table.
- What they share: `lines` and `rows` say which card is meant, `headings` and `options` read the
  other lines, and `placing` adds a card or asks about it. `uploads` takes in what users send.
- Many at once: `archives` unpacks files, `splitting` cuts a text into lists, `batches` reads them.
- Other tools' formats: `hero_rush/` and `marvel_champions/`.
"""
