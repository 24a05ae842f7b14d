"""Reads a card's English text into a `tree`.

`cleaning` leaves the paragraphs, `words` cuts them up, and `parser` reads them by the `grammar/`,
with `building` and `meaning/` to make the nodes. `binding` settles the pronouns, and `faces` asks
the engine whether it can run the result. `reader` sums up a card, after any `rewordings`.
"""

from rules.marvel_champions.text.reader import ChampionsReader

READER = ChampionsReader()
