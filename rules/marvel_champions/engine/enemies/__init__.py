"""The enemies topic."""
