"""The scenarios topic."""
