"""What a game must provide, and everything that works on any game that does.

- Declaring a game: `game`, in the words of `vocabulary`, `wording` and `synonyms`.
- Its cards: `cards` and `markup`; `reader` and `parsing/` for their text.
- Its decks: `decks`, and `boosters` for sealed play.
- Its play: `table`, `match`, `views`, `free_moves`, `positions` and `saving`; `agenda` and
  `chance` to write an engine with.
- Built on those: `odds`, `bots/`, `learning/`, `simulation/`, `scenarios/` and `effects/`.
"""
