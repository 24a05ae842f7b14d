"""What a game must provide, and everything that works on any game that does.

- Declaring a game: `game`, in the words of `vocabulary` and `wording`.
- Its cards: `cards` and `markup`; `reader` and `grammars` for their text.
- Its decks: `decks`.
- Its play: `table`, `match`, `views`, `positions` and `chance`.
- Built on those: `odds`, `bots/`, `simulation/`, `scenarios/` and `effects/`.
"""
