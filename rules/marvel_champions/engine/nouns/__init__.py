"""The nouns topic."""
