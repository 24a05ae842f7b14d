"""The playing topic."""
