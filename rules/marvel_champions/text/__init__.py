"""Reads a card's English text into a `tree`.

`cleaning` leaves the paragraphs, and `lists` spells out their bullets. `words` cuts them up, with
`names` for titles and `further_words` for words that depend on their neighbours. `parser` reads
them by the `grammar/`, with `spelling` for slips, and `building` and `meaning/` make the nodes.
`binding` settles the pronouns by `agreement`, `riders` ties sentences to an activation, and `faces`
asks the engine whether it can run the result. `reader` sums up a card, after any `rewordings`, and
`tagging` makes it searchable.
"""

from rules.marvel_champions.text.reader import ChampionsReader

READER = ChampionsReader()
