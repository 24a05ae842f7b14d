"""What a game must provide, and everything that works on any game that does.

- Declaring a game: `game`, in the words of `vocabulary` and `wording`.
- Its cards: `cards` and `markup`; `reader` and `parsing/` for their text.
- Its decks: `decks`.
- Its play: `table`, `match`, `views`, `free_moves`, `positions` and `saving`; `agenda` and
  `chance` to write an engine with.
- Built on those: `odds`, `bots/`, `simulation/`, `scenarios/` and `effects/`.
"""
