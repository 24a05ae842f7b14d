"""The piles topic."""
