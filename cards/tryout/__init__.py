"""Try a card: type any text, and see what the game makes of it."""
