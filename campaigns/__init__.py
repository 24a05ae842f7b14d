"""The Marvel Champions campaign log: stored, served, and joined to decks and tables."""
