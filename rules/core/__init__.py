"""What a game must provide, and everything that works on any game that does."""
